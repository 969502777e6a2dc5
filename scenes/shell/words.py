"""What the window itself says, and what is written down after an unexpected error."""

from game.text import text

CRASH_TITLE = text("Wildtable has stopped")
REPORTED = text(
    "Sorry, something went wrong and Wildtable has to close.\n"
    "Your saved games are as they were.\n\n"
    "A report for the people who make Wildtable is in this file:\n{path}"
)
NOT_REPORTED = text(
    "Sorry, something went wrong and Wildtable has to close.\n"
    "Your saved games are as they were.\n\n"
    "No report could be written in {folder}.\nThe error was: {error}"
)

# The report is for the makers, so it stays in English.
REPORT = """\
Wildtable {version} stopped at {time}.
It ran on {system} with Python {python}.

{traceback}
{game}
"""
RECORD = "The last line is the game's record. Saved as a file, it opens in Wildtable.\n{record}"
NO_RECORD = "No game was open."

TITLE = "Wildtable"
"""The same in every language."""
BACK = text("Back", context="button")
CLOSE = text("Close", context="button")
NOT_SAVED_SIGN = text("Your last moves are not saved yet ({cause}). Wildtable keeps trying.")
MUTED = text("Music and effects are off.")
PAD_IN = text("A gamepad is ready to play with.")
PAD_OUT = text("A gamepad has been unplugged or turned off.")
CAPITALS = text("Capitals", context="button: big letters")
SPACE = text("Space", context="button: the gap between words")
ERASE = text("Erase", context="button: takes the last letter away")
LETTERS_DONE = text("Done", context="button: the word is written")

NO_DISPLAY = text("Wildtable needs a screen to show its window on, and could not find one.")
