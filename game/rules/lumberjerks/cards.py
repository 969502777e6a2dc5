"""The 17 kinds of card, and the numbers of the game.

The fox, the two axes and the count of each group are the published game's. The rest is ours.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final

TREE: Final = 7
DEALT_CARDS: Final = 2
HAND_SIZE: Final = 3
MOST_PLAYERS: Final = 5


class Card(StrEnum):
    AGAIN = "again"
    GROW = "grow"
    SQUIRREL = "squirrel"
    OWL = "owl"
    FOX = "fox"
    BEAR = "bear"
    HIPPY = "hippy"
    SUPER_AXE = "super-axe"
    RUBBER_AXE = "rubber-axe"
    BUTTERFINGERS = "butterfingers"
    BACK_AT_YA = "back-at-ya"
    FERTILIZER = "fertilizer"
    RAIN_DANCE = "rain-dance"
    STAMPEDE = "stampede"
    STICKY_FINGERS = "sticky-fingers"
    CHAINSAW = "chainsaw"
    REPELLENT = "repellent"


# Plain names, because looking a member up on its Enum is slow, and playouts do it all the time.
AGAIN, GROW, SQUIRREL, OWL, FOX, BEAR, HIPPY, SUPER_AXE, RUBBER_AXE = tuple(Card)[:9]
BUTTERFINGERS, BACK_AT_YA, FERTILIZER, RAIN_DANCE = tuple(Card)[9:13]
STAMPEDE, STICKY_FINGERS, CHAINSAW, REPELLENT = tuple(Card)[13:]

WILDLIFE: Final = (SQUIRREL, OWL, FOX, BEAR)
GROWTH: Final = {GROW: 1, FERTILIZER: 2, RAIN_DANCE: 1}
"""How many cards each turns back. A hippy at the tree adds one."""
FREE_JERKS: Final = frozenset(
    {FERTILIZER, RAIN_DANCE, STAMPEDE, STICKY_FINGERS, CHAINSAW, REPELLENT}
)
"""Those that can be played both in one's own turn and before another seat's roll."""
JERKS: Final = FREE_JERKS | {SUPER_AXE, RUBBER_AXE, BUTTERFINGERS, BACK_AT_YA}
BEFORE_ROLL_JERKS: Final = FREE_JERKS | {RUBBER_AXE}
TARGETED: Final = frozenset(
    {GROW, *WILDLIFE, HIPPY, FERTILIZER, STAMPEDE, STICKY_FINGERS, REPELLENT}
)

CARDS: Final = {str(card): card for card in Card}
_ORDER = {card: place for place, card in enumerate(Card)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))
