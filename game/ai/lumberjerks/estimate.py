"""Each seat's chance to win LumberJerks, estimated at the start of a turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.ai.network import read_weights
from game.ai.standings import win_chances
from game.rules.lumberjerks.cards import FERTILIZER, RAIN_DANCE, RUBBER_AXE
from game.rules.lumberjerks.state import LumberJerksState

_SAVED = (RUBBER_AXE, FERTILIZER, RAIN_DANCE)
_THRIFT = {"duel": 0.1, "crowd": 0.02}
"""Added to their fitted worth, so that they are kept until a rival is well on its way."""


@dataclass(frozen=True)
class Worth:
    """What things add to the log-odds of winning. `build/train/lumberjerks.py` fits it."""

    chopped: Sequence[float]
    wildlife: Sequence[float]
    """By penalty, up to the one that forces a skip."""
    hippy: float
    waiting: float
    """A whole lap of turns before one's own."""
    hand: Mapping[str, float]
    urgency: float
    """How much more all but the chopped cards count, for each card that the seat has chopped."""


def chances(world: LumberJerksState) -> list[float]:
    worth = _trained("duel" if world.players == 2 else "crowd")
    odds = []
    for seat, chopped in enumerate(world.scores):
        lost = min(world.ruleset.penalty(world.wildlife[seat]), len(worth.wildlife) - 1)
        rest = worth.wildlife[lost] + worth.hippy * world.hippies[seat]
        rest += worth.waiting * ((seat - world.chopper) % world.players) / world.players
        rest += sum(map(worth.hand.__getitem__, world.hands[seat]))
        odds.append(worth.chopped[chopped] + rest * (1 + worth.urgency * chopped))
    return win_chances(odds, 1)


@cache
def _trained(table: str) -> Worth:
    worth = Worth(**read_weights(__package__)[table])
    saved = {str(card): worth.hand[card] + _THRIFT[table] for card in _SAVED}
    return replace(worth, hand={**worth.hand, **saved})
