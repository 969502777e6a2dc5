"""What only a phone says of this game."""

from game.text import counted, text

TRICK = text("This trick", context="the cards that are being played")
OWN_PILES = text("Your piles")
RIVALS_CARDS = text("{name}’s piles and hand")
PILE = text("Pile {number}")
EMPTY_PILE = text("Pile {number} is empty.")
HAND = text("Hand", context="the cards that a rival holds")
CARDS = counted("{count} card", "{count} cards")
BLOCKED = text("Blocked", context="a card under a snake")
UNDER_WHICH = text("Now tap the pile to push it under.")
