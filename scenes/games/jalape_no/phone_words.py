"""What only a phone says of this game."""

from game.text import text

TRICK = text("This trick", context="the cards that are being played")
PEPPERS = text("Your peppers")
OTHERS = text("The others’ peppers")
