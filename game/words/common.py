"""Sentences that every game uses."""

STARTER = "{name} goes first."
WINNER = "{name} wins the game!"
SHARED_WIN = "{names} share the win!"
UNFINISHED = "The game is not over yet."
PAIR = "{first} and {last}"
LIST_SEPARATOR = ", "
PERSON = "Player {number}"
NAMESAKE = "{name} {number}"

CHARACTERS = {"easy": "Pip", "medium": "Momo", "hard": "Sable", "expert": "Tuck"}
LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "expert": "Expert"}
