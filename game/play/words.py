"""Why the runner refuses an answer."""

OUT_OF_TURN = "It is somebody else’s turn."
STALE = "The game has moved on since that was chosen."
