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
RELATIVES = {
    "easy": ("Pia", "Peep", "Posy", "Puddle", "Pebble", "Pickle", "Poppy", "Pudding"),
    "medium": ("Mika", "Marlo", "Minnow", "Moss", "Maple", "Mango", "Muddle", "Misty"),
    "hard": ("Shadow", "Silver", "Slate", "Smoke", "Sorrel", "Spruce", "Storm", "Swift"),
    "expert": ("Tilda", "Toffee", "Thistle", "Truffle", "Tansy", "Teasel", "Tundra", "Trundle"),
}
"""They take the further seats when one level plays more than once."""
LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "expert": "Expert"}
