"""The cards, the deck for each player count, and what a pepper costs."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Final, NamedTuple

HAND_SIZE: Final = 12
PEPPER: Final = 1
"""The rank of each colour's pepper."""
PEPPER_POINTS: Final = 2

_COLOURS_AND_RANKS = {
    3: (4, 9),
    4: (4, 12),
    5: (5, 12),
    6: (6, 12),
    7: (6, 14),
    8: (6, 16),
    9: (6, 18),
}


class Colour(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PURPLE = "P"
    ORANGE = "O"


class Card(NamedTuple):
    colour: Colour
    rank: int

    def __str__(self) -> str:
        return f"{self.colour}{self.rank}"

    @property
    def is_pepper(self) -> bool:
        return self.rank == PEPPER


class Burn(NamedTuple):
    """What one pepper costs its owner."""

    pepper: Card
    cards: int
    """How many cards of its colour lie in the owner's pile."""

    @property
    def points(self) -> int:
        return PEPPER_POINTS + self.cards


COLOURS: Final = {
    players: tuple(Colour)[:colours] for players, (colours, _) in _COLOURS_AND_RANKS.items()
}
DECKS: Final = {
    players: tuple(Card(colour, rank) for colour in COLOURS[players] for rank in range(1, top + 1))
    for players, (_, top) in _COLOURS_AND_RANKS.items()
}
CARDS: Final = {str(card): card for card in DECKS[max(DECKS)]}
PEPPERS: Final = {colour: Card(colour, PEPPER) for colour in Colour}
_ORDER = {card: place for place, card in enumerate(CARDS.values())}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted by colour, then by rank."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def burns(peppers: Iterable[Card], pile: Iterable[Card]) -> tuple[Burn, ...]:
    colours = [card.colour for card in pile]
    return tuple(Burn(pepper, colours.count(pepper.colour)) for pepper in in_order(peppers))


def points(peppers: Sequence[Card], pile: Iterable[Card]) -> int:
    """The sum of the `burns`, without building them."""
    if not peppers:
        return 0
    colours = [card.colour for card in pile]
    return sum([PEPPER_POINTS + colours.count(pepper.colour) for pepper in peppers])
