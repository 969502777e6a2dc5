"""What is said about the computer players."""

from game.text import text

WORKER_DIED = text("The part of Wildtable that does the thinking keeps stopping.")
NO_ANSWER = text("The computer’s answer cannot be read: {cause}")
