"""Why the runner refuses an answer."""

from game.text import text

OUT_OF_TURN = text("It is somebody else’s turn.")
STALE = text("The game has moved on since that was chosen.")
