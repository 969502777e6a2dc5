"""The 28 cards, the numbers of the game, and which card beats which."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

HAND_SIZE: Final = 6
PILES: Final = 4
TRICKS: Final = 14
FATAL_HYENAS: Final = 4

MOUSE, RHINOCEROS, CHEETAH, HYENA, SNAKE, ELEPHANT = range(1, 7)
_CROWNS_BY_RANK = {1: 3, 2: 2, 3: 2, 4: 3, 5: 1, 6: 1, 7: 0, 8: 0, 9: -1, 10: -2}


class Suit(StrEnum):
    GRASSLAND = "G"
    DESERT = "D"
    MOUNTAIN = "M"
    PLAINS = "P"
    SKY = "E"


SKY: Final = Suit.SKY


class Card(NamedTuple):
    suit: Suit
    rank: int
    crowns: int

    def __str__(self) -> str:
        return f"{self.suit}{self.rank}"


DECK: Final = tuple(
    Card(suit, rank, crowns)
    for suit in Suit
    for rank, crowns in _CROWNS_BY_RANK.items()
    if (suit is SKY) == (rank > ELEPHANT)
)
CARDS: Final = {str(card): card for card in DECK}


def crowns(cards: Iterable[Card]) -> int:
    return sum(card.crowns for card in cards)


def hyenas(cards: Iterable[Card]) -> int:
    return sum(card.rank == HYENA for card in cards)


def beats(answer: Card, led: Card) -> bool:
    """Whether the answer wins the trick, taking an eagle to fight."""
    if answer.suit is not led.suit:
        return answer.suit is SKY
    if answer.rank == MOUSE:
        return led.rank == ELEPHANT
    if led.rank == MOUSE:
        return answer.rank != ELEPHANT
    return answer.rank > led.rank
