"""What is said about a file that cannot be used."""

from game.text import counted, text

UNREADABLE = text("The file cannot be read: {cause}.")
TOO_LARGE = text("The file is larger than 1 MB, which no game needs.")
EMPTY = text("The file is empty.")
NOT_TEXT = text("The file is not JSON: it does not hold readable text.")
NOT_JSON = text("The file is not JSON: {cause} (line {line}, column {column}).")
CUT_SHORT = text("The file is cut short: its JSON breaks off before the end.")
TOO_DEEP = text("The file is nested too deeply.")
WRONG_SHAPE = text("The file holds a wrong value: {cause}.")
NEWER_FORMAT = text("The file has format {format}, from a newer Wildtable; this one reads {known}.")
UNKNOWN_GAME = text("{game} is an unknown game; the games are {games}.")
SEAT_COUNT = counted(
    "The record names {count} seat for {players}.", "The record names {count} seats for {players}."
)
PLAYERS = counted("{count} player", "{count} players", context="whom seats are for")
BAD_STEP = text("step {number} ({step}): {cause}")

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

NO_DEAL = text("{text} is not a deal number. Check each letter and digit.")

IN_FILE = text("{file}: {cause}")
