"""What is said about the files in the data folder."""

from game.text import counted, text

UNUSABLE = counted(
    "{count} file in the history is damaged, unreadable or too new; it has been kept.",
    "{count} files in the history are damaged, unreadable or too new; all have been kept.",
)
CANNOT_LIST = text("The history’s folder cannot be read, and is left as it is.")
STILL_SECRET = text("Another game with these cards is not over yet. Finish that one first.")

SET_ASIDE = text("{file} was damaged, and has been set aside as {kept}.")
LEFT_ALONE = text("{file} comes from a newer Wildtable, and is left as it is.")
CANNOT_READ = text("{file} cannot be read, and is left as it is.")
OF_UNKNOWN_GAME = text(
    "{file} is of a game that this Wildtable does not know, and is left as it is."
)
SETTINGS_NOT_SAVED = text("The settings cannot be saved ({cause}). Wildtable keeps trying.")
BAD_SETTINGS = text("Wildtable cannot use {names} in {file}. All other settings are kept.")
PARTED = text(
    "Another window has played this game too, so yours goes on as a practice game of its own."
)
