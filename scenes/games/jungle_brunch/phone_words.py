"""What only a phone says of this game."""

from game.text import text

PLANTS = text("The food")
ANIMALS = text("Who comes to lunch")
FACE_UP = text("Tap the animal to play face up.")
FACE_DOWN = text("Now tap the animal to play face down.")
