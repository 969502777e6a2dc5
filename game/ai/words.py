"""What is said about the computer players."""

from game.text import text

WORKER_DIED = text("The process in which the computer thinks keeps stopping.")
NO_ANSWER = text("The computer’s answer cannot be read: {cause}")
