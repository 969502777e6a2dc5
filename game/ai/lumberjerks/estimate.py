"""Each seat's chance to win LumberJerks, estimated at the start of a turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.ai.standings import win_chances
from game.rules.lumberjerks.cards import Card, penalty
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


def _hand(**worth: float) -> dict[Card, float]:
    return {card: worth.get(card.name.lower(), 0.0) for card in Card}


DUEL = Worth((0, 0.3, 0.6, 0.9, 1.3, 1.8, 2.3), (0, -0.1, -0.2, -0.3, -0.3), 0, -0.5, _hand(), 0.1)
CROWD = DUEL


def chances(world: LumberJerksState) -> list[float]:
    worth = DUEL if world.players == 2 else CROWD
    odds = []
    for seat, chopped in enumerate(world.scores):
        lost = min(penalty(world.wildlife[seat]), len(worth.wildlife) - 1)
        rest = worth.wildlife[lost] + worth.hippy * world.hippies[seat]
        rest += worth.waiting * ((seat - world.chopper) % world.players) / world.players
        rest += sum(map(worth.hand.__getitem__, world.hands[seat]))
        odds.append(worth.chopped[chopped] + rest * (1 + worth.urgency * chopped))
    return win_chances(odds, 1)
