"""Each seat's chance to win LumberJerks, estimated at the start of a turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.ai.standings import win_chances
from game.rules.lumberjerks.cards import CARDS, Card
from game.rules.lumberjerks.state import LumberJerksState


@dataclass(frozen=True)
class Worth:
    """What things add to the log-odds of winning, fitted to the results of self-play."""

    chopped: tuple[float, ...]
    wildlife: tuple[float, ...]
    """By penalty, up to the one that forces a skip."""
    hippy: float
    waiting: float
    """A whole lap of turns before one's own."""
    hand: Mapping[Card, float]
    urgency: float
    """How much more all but the chopped cards count, for each card that the seat has chopped."""


# A card's worth against one rival, and against more. The Rubber Axe, Fertilizer and Rain Dance
# stand above their fitted worth, so that they are kept until a rival is well on its way.
_CARDS_IN_HAND = {
    "again": (-0.05, 0.03),
    "grow": (-0.03, -0.02),
    "squirrel": (-0.09, -0.03),
    "owl": (-0.09, -0.03),
    "fox": (0.0, -0.02),
    "bear": (0.15, -0.01),
    "hippy": (0.0, -0.02),
    "super-axe": (0.24, 0.13),
    "rubber-axe": (0.28, 0.05),
    "butterfingers": (0.22, 0.08),
    "back-at-ya": (0.41, 0.06),
    "fertilizer": (0.58, 0.06),
    "rain-dance": (0.28, 0.06),
    "stampede": (0.4, 0.08),
    "sticky-fingers": (0.03, 0.0),
    "chainsaw": (0.19, 0.07),
    "repellent": (0.0, 0.03),
}
DUEL = Worth(
    chopped=(0.0, 0.36, 0.78, 1.26, 1.84, 2.55, 3.41),
    wildlife=(0.0, -0.15, -0.32, -0.51, -0.54),
    hippy=0.0,
    waiting=-0.53,
    hand={CARDS[name]: worth for name, (worth, _) in _CARDS_IN_HAND.items()},
    urgency=0.24,
)
CROWD = Worth(
    chopped=(0.0, 0.14, 0.28, 0.5, 0.84, 1.26, 1.87),
    wildlife=(0.0, -0.025, -0.053, -0.093, -0.111),
    hippy=-0.066,
    waiting=-0.12,
    hand={CARDS[name]: worth for name, (_, worth) in _CARDS_IN_HAND.items()},
    urgency=0.91,
)


def chances(world: LumberJerksState) -> list[float]:
    worth = DUEL if world.players == 2 else CROWD
    odds = []
    for seat, chopped in enumerate(world.scores):
        lost = min(world.ruleset.penalty(world.wildlife[seat]), len(worth.wildlife) - 1)
        rest = worth.wildlife[lost] + worth.hippy * world.hippies[seat]
        rest += worth.waiting * ((seat - world.chopper) % world.players) / world.players
        rest += sum(map(worth.hand.__getitem__, world.hands[seat]))
        odds.append(worth.chopped[chopped] + rest * (1 + worth.urgency * chopped))
    return win_chances(odds, 1)
