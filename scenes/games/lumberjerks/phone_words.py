"""What only a phone says of this game."""

from game.text import text

TREES = text("The trees")
TREE = text("{name}’s tree")
CHOPPED = text("{chopped} of {tree} chopped")
AIMED = text("On its way to {name}’s tree")
WHOSE_TREE = text("Now tap a tree.")
THROW = text("Flick the die, or tap it.")
