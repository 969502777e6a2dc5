"""The chance to win a round of Awimbawé, judged between two tricks with all cards open.

This is a small neural network that `build/train/awimbawe.py` fits by self-play. The four lands
go through the same first layer, so what it learns about hyenas, mice and elephants in one land
holds in all. The hidden layer then sums the lands, the eagles, the standing, and the ranks that
cover another card.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress
from math import exp, sqrt
from operator import mul
from typing import Final

from game.ai.network import SCALE, Vector, output, pack
from game.rules.awimbawe.cards import DECK, ELEPHANT, FATAL_HYENAS, HYENA, SKY, TRICKS, Card, Suit
from game.rules.awimbawe.side import Side
from game.rules.awimbawe.state import AwimbaweState

Matrix = Sequence[Sequence[int]]
"""A row for each input."""

PLACES: Final = 4
"""A card is the leader's or the follower's, and either available or not."""
SUIT_INPUTS: Final = ELEPHANT * PLACES

_SUIT_MASK = (1 << SUIT_INPUTS) - 1
_SUIT_SHIFTS = range(0, len(Suit) * SUIT_INPUTS, SUIT_INPUTS)
_AVAILABLE = {
    card: 1 << SUIT_INPUTS * list(Suit).index(card.suit) + PLACES * ((card.rank - 1) % ELEPHANT)
    for card in DECK
}
"""The bit of a leader's card. Twice that is the bit for when it is not available."""
_HYENA_TALLY, _NO_DEBT = 256, 64
_TALLY = {card: card.crowns + _HYENA_TALLY * (card.rank == HYENA) for card in DECK}.__getitem__
"""One sum counts hyenas and crowns. It starts at `_NO_DEBT`, since crowns can be below zero."""
assert list(Suit)[-1] is SKY


class ValueNet:
    """Estimates the chance to win a round, and keeps what each suit adds to the hidden layer.

    A land can lie in 15,625 ways, so all that it keeps stays under 5 MB.
    """

    def __init__(self, weights: Mapping[str, Matrix]) -> None:
        self._weights = weights
        self._land = cache(self._land_part)
        self._sky = cache(lambda suit: _packed(weights["sky"], _suit_inputs(suit)))
        self._standing = cache(lambda *key: _packed(weights["standing"], standing_inputs(*key)))
        self._covers = [
            {card: pack(weights["covers"][first + card.rank - 1]) for card in DECK}
            for first in (0, DECK[-1].rank)
        ]

    def chance(self, world: AwimbaweState) -> float:
        """That the seat which leads next wins the round."""
        leader, follower = world.sides[world.actor], world.sides[1 - world.actor]
        mine, my_crowns = divmod(sum(map(_TALLY, leader.taken), _NO_DEBT), _HYENA_TALLY)
        theirs, their_crowns = divmod(sum(map(_TALLY, follower.taken), _NO_DEBT), _HYENA_TALLY)
        hidden = self._standing(len(world.played) // 2, my_crowns - their_crowns, mine, theirs)
        my_cards, hidden = _places(leader, self._covers[0], hidden)
        their_cards, hidden = _places(follower, self._covers[1], hidden)
        cards = their_cards << 2 | my_cards
        *lands, sky = [cards >> shift & _SUIT_MASK for shift in _SUIT_SHIFTS]
        return 1 / (1 + exp(-output(sum(map(self._land, lands), hidden + self._sky(sky)))))

    def _land_part(self, suit: int) -> Vector:
        """The last row of the first layer is its bias."""
        rows = compress(self._weights["land"], [*_suit_inputs(suit), 1])
        units = [max(0, unit) / SCALE for unit in map(sum, zip(*rows, strict=True))]
        return _packed(self._weights["lands"], units)


def standing_inputs(tricks: int, lead: int, mine: int, theirs: int) -> list[float]:
    """From the tricks played, the lead in crowns, and the hyenas that either side has taken."""
    inputs = [0.0] * (TRICKS + 2 * FATAL_HYENAS)
    inputs[tricks] = 1
    # Once both sides have a hyena nobody can take all four, and the counts stop mattering.
    inputs[TRICKS + (0 if mine and theirs else FATAL_HYENAS + mine - theirs)] = 1
    return [*inputs, lead / 10, lead / 4 / sqrt(TRICKS - tricks)]


def _places(side: Side, covers: Mapping[Card, Vector], hidden: Vector) -> tuple[int, Vector]:
    """The bit of each card, and the hidden layer with the covering ones. No top is face down."""
    bit, bits = _AVAILABLE, 0
    for card in side.hand:
        bits += bit[card]
    for card in side.blocked:
        bits += bit[card]
    for pile in side.piles:
        if pile:
            bits += bit[pile[-1]]
            if len(pile) > 1:
                hidden += covers[pile[-1]]
                for card in pile[:-1]:
                    bits += 2 * bit[card]
    return bits, hidden


def _suit_inputs(suit: int) -> list[int]:
    return [suit >> place & 1 for place in range(SUIT_INPUTS)]


def _packed(matrix: Matrix, inputs: Sequence[float]) -> Vector:
    """Most inputs are 0, and are left out for speed."""
    columns = zip(*compress(matrix, inputs), strict=True)
    amounts = [amount for amount in inputs if amount]
    return pack([round(sum(map(mul, column, amounts))) for column in columns])
