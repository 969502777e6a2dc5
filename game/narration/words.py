"""Sentences that every game uses."""

from game.text import text

STARTER = text("{name} goes first.")
WINNER = text("{name} wins the game!")
SHARED_WIN = text("{names} share the win!")
UNFINISHED = text("The game is not over yet.")
LEVELS = {
    "easy": text("Easy", context="level"),
    "medium": text("Medium", context="level"),
    "hard": text("Hard", context="level"),
    "expert": text("Expert", context="level"),
}
