"""What is said about a file that cannot be used."""

from game.text import text

UNREADABLE = text("The file cannot be read: {cause}.")
TOO_LARGE = text("The file is larger than 1 MB, which no game needs.")
EMPTY = text("The file is empty.")
NOT_TEXT = text("The file is not JSON: it does not hold readable text.")
NOT_JSON = text("The file is not JSON: {cause} (line {line}, column {column}).")
CUT_SHORT = text("The file is cut short: its JSON breaks off before the end.")
TOO_DEEP = text("The file is nested too deeply.")
WRONG_SHAPE = text("The file holds a wrong value: {cause}.")
NEWER_FORMAT = text("The file has format {format}, from a newer Wildtable; this one reads {known}.")
