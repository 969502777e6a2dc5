"""The chance to win a round of Awimbawé, judged between two tricks with all cards open.

This is a small neural network that `build/train/awimbawe.py` fits by self-play. The four lands
go through the same first layer, so what it learns about hyenas, mice and elephants in one land
holds in all. The hidden layer then sums the lands, the eagles and the standing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from math import exp, sqrt
from operator import mul
from typing import Final, NamedTuple

from game.ai import network
from game.rules.awimbawe.cards import (
    DECK,
    ELEPHANT,
    FATAL_HYENAS,
    HYENA,
    SKY,
    TRICKS,
    Suit,
)
from game.rules.awimbawe.side import Side
from game.rules.awimbawe.state import AwimbaweState

Vector = Sequence[float]
Matrix = Sequence[Vector]

PLACES: Final = 4
"""A card is the leader's or the follower's, and either available or not."""
SUIT_INPUTS: Final = ELEPHANT * PLACES
STANDING_INPUTS: Final = TRICKS + 2 * FATAL_HYENAS + 2

_SUIT_MASK = (1 << SUIT_INPUTS) - 1
_SUIT_SHIFTS = range(0, len(Suit) * SUIT_INPUTS, SUIT_INPUTS)
_BITS = {
    card: 1 << SUIT_INPUTS * list(Suit).index(card.suit) + PLACES * ((card.rank - 1) % ELEPHANT)
    for card in DECK
}
_BIT = _BITS.__getitem__
_HYENA_TALLY, _NO_DEBT = 256, 64
_TALLY = {card: card.crowns + _HYENA_TALLY * (card.rank == HYENA) for card in DECK}.__getitem__
"""One sum counts hyenas and crowns. It starts at `_NO_DEBT`, since crowns can be below zero."""
assert list(Suit)[-1] is SKY


class Features(NamedTuple):
    """A position from the side of the seat that leads next."""

    suits: Sequence[int]
    """The four lands and then the sky, each with a bit for every rank in every place."""
    standing: tuple[int, int, int, int]
    """The tricks played, the lead in crowns, and the hyenas that either side has taken."""


def features(world: AwimbaweState) -> Features:
    leader, follower = world.sides[world.actor], world.sides[1 - world.actor]
    cards = _places(follower) << 2 | _places(leader)
    suits = [cards >> shift & _SUIT_MASK for shift in _SUIT_SHIFTS]
    mine, my_crowns = divmod(sum(map(_TALLY, leader.taken), _NO_DEBT), _HYENA_TALLY)
    theirs, their_crowns = divmod(sum(map(_TALLY, follower.taken), _NO_DEBT), _HYENA_TALLY)
    return Features(suits, (len(world.played) // 2, my_crowns - their_crowns, mine, theirs))


def _places(side: Side) -> int:
    """Each card's bit if it is available, and else the next one. No pile top is face down."""
    bits = _BITS
    held = free = sum(map(_BIT, side.hand))
    for pile in side.piles:
        if pile:
            free += bits[pile[-1]]
            for card in pile:
                held += bits[card]
    if side.blocked:
        free = sum(map(_BIT, side.usable()))
    return (held - free) << 1 | free


def suit_inputs(suit: int) -> list[float]:
    return [suit >> place & 1 for place in range(SUIT_INPUTS)]


def standing_inputs(tricks: int, lead: int, mine: int, theirs: int) -> list[float]:
    inputs = [0.0] * STANDING_INPUTS
    inputs[tricks] = 1
    # Once both sides have a hyena nobody can take all four, and the counts stop mattering.
    inputs[TRICKS + (0 if mine and theirs else FATAL_HYENAS + mine - theirs)] = 1
    inputs[-2:] = lead / 10, lead / 4 / sqrt(TRICKS - tricks)
    return inputs


@dataclass(frozen=True)
class Weights:
    """Each matrix has a row for each of its outputs."""

    land: Matrix
    """Its last column is the bias."""
    lands: Matrix
    sky: Matrix
    standing: Matrix
    output: Vector


class ValueNet:
    """Estimates the chance to win a round, and keeps what each suit adds to the hidden layer.

    A land can lie in 15,625 ways, so all that it keeps stays under 5 MB.
    """

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        lanes = count(0, 2), count(1, 2)
        self._lanes = [next(lanes[weight < 0]) for weight in weights.output]
        """`output` adds the even lanes, and takes off the odd ones."""
        self._land = cache(self._land_part)
        self._sky = cache(lambda suit: self._packed(weights.sky, suit_inputs(suit)))
        self._standing = cache(lambda key: self._packed(weights.standing, standing_inputs(*key)))

    def chance(self, world: AwimbaweState) -> float:
        """That the seat which leads next wins the round."""
        (*lands, sky), standing = features(world)
        hidden = sum(map(self._land, lands), self._sky(sky) + self._standing(standing))
        return 1 / (1 + exp(-network.output(hidden)))

    def _land_part(self, suit: int) -> int:
        units = _apply(self._weights.land, [*suit_inputs(suit), 1])
        return self._packed(self._weights.lands, [max(0.0, unit) for unit in units])

    def _packed(self, matrix: Matrix, inputs: Vector) -> int:
        units = zip(_apply(matrix, inputs), self._weights.output, self._lanes, strict=True)
        return sum(
            round(network.SCALE * unit * abs(weight)) << network.LANE * lane
            for unit, weight, lane in units
        )


def _apply(matrix: Matrix, inputs: Vector) -> Vector:
    return [sum(map(mul, row, inputs)) for row in matrix]
