"""The chance to win a round of Awimbawé, judged between two tricks with all cards open.

This is a small neural network that `build/train/awimbawe.py` fits by self-play. The four lands
go through the same first layer, so what it learns about hyenas, mice and elephants in one land
holds in all. The hidden layer then sums the lands, the eagles and the standing.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, sqrt
from operator import mul
from typing import Final, NamedTuple

from game.rules.awimbawe.cards import (
    DECK,
    ELEPHANT,
    FATAL_HYENAS,
    HYENA,
    SKY,
    TRICKS,
    Suit,
)
from game.rules.awimbawe.state import AwimbaweState

Vector = Sequence[float]
Matrix = Sequence[Vector]

PLACES: Final = 4
"""A card is the leader's or the follower's, and either available or not."""
SUIT_INPUTS: Final = ELEPHANT * PLACES
STANDING_INPUTS: Final = TRICKS + 2 * FATAL_HYENAS + 2

_REMEMBERED = 4096
"""Parts of each kind. That covers a search, while all of them would take 20 MB."""
_SUIT_MASK = (1 << SUIT_INPUTS) - 1
_BITS = {
    card: 1 << SUIT_INPUTS * list(Suit).index(card.suit) + PLACES * ((card.rank - 1) % ELEPHANT)
    for card in DECK
}
_CROWNS = {card: card.crowns for card in DECK}
_HYENAS = frozenset(card for card in DECK if card.rank == HYENA)
assert list(Suit)[-1] is SKY


class Features(NamedTuple):
    """A position from the side of the seat that leads next."""

    suits: Sequence[int]
    """The four lands and then the sky, each with a bit for every rank in every place."""
    standing: tuple[int, int, int, int]
    """The tricks played, the lead in crowns, and the hyenas that either side has taken."""


def features(world: AwimbaweState) -> Features:
    leader, follower = world.sides[world.actor], world.sides[1 - world.actor]
    bit, crowns, cards = _BITS.__getitem__, _CROWNS.__getitem__, 0
    for side in (follower, leader):
        free = sum(map(bit, side.usable()))
        held = sum(map(bit, sum(side.piles, side.hand)))
        cards = cards << 2 | (held - free) << 1 | free
    suits = [cards >> shift & _SUIT_MASK for shift in range(0, 5 * SUIT_INPUTS, SUIT_INPUTS)]
    lead = sum(map(crowns, leader.taken)) - sum(map(crowns, follower.taken))
    hyenas = len(_HYENAS.intersection(leader.taken)), len(_HYENAS.intersection(follower.taken))
    return Features(suits, (len(world.played) // 2, lead, *hyenas))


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
    """Estimates the chance to win a round, caching what each suit adds to the hidden layer."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        cache = lru_cache(_REMEMBERED)
        self._land = cache(self._land_part)
        self._sky = cache(lambda suit: _apply(weights.sky, suit_inputs(suit)))
        self._standing = cache(lambda key: _apply(weights.standing, standing_inputs(*key)))

    def chance(self, world: AwimbaweState) -> float:
        """That the seat which leads next wins the round."""
        (*lands, sky), standing = features(world)
        parts = zip(*map(self._land, lands), self._sky(sky), self._standing(standing), strict=True)
        hidden = zip(map(sum, parts), self._weights.output, strict=True)
        return 1 / (1 + exp(-sum([unit * weight for unit, weight in hidden if unit > 0])))

    def _land_part(self, suit: int) -> Vector:
        units = _apply(self._weights.land, [*suit_inputs(suit), 1])
        return _apply(self._weights.lands, [max(0.0, unit) for unit in units])


def _apply(matrix: Matrix, inputs: Iterable[float]) -> Vector:
    return array("d", [sum(map(mul, row, inputs)) for row in matrix])
