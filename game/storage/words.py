"""What is said about the history's files."""

UNUSABLE = "{count} files in the history are damaged, unreadable or too new; all have been kept."
CANNOT_LIST = "The history’s folder cannot be read, and is left as it is."
