"""What is said about saves and the history."""

from game.text import counted, text

UNUSABLE = counted(
    "{count} file in the history is damaged, unreadable or too new; it has been kept.",
    "{count} files in the history are damaged, unreadable or too new; all have been kept.",
)
CANNOT_LIST = text("The history’s folder cannot be read, and is left as it is.")
STILL_SECRET = text("Another game with these cards is not over yet. Finish that one first.")
