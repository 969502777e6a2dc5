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
PERSON = text("Player {number}", context="in place of a name")

# Names are the same in every language.
NAMESAKE = "{name} {number}"

CHARACTERS = {"easy": "Pip", "medium": "Momo", "hard": "Sable", "expert": "Tuck"}
RELATIVES = {
    "easy": ("Pia", "Peep", "Posy", "Puddle", "Pebble", "Pickle", "Poppy", "Pudding"),
    "medium": ("Mika", "Marlo", "Minnow", "Moss", "Maple", "Mango", "Muddle", "Misty"),
    "hard": ("Shadow", "Silver", "Slate", "Smoke", "Sorrel", "Spruce", "Storm", "Swift"),
    "expert": ("Tilda", "Toffee", "Thistle", "Truffle", "Tansy", "Teasel", "Tundra", "Trundle"),
}
"""For a character whose own name is taken. Games of release 1.0 have them in their seats."""
