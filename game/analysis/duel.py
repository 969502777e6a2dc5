"""Measures two steps of one decision against each other, with a standard error."""

from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from game.ai.catalogue import definition_of
from game.ai.search import Budget, search
from game.analysis.decisions import Decision
from game.coach.reasoner import Gap
from game.rules import Step

SMALLEST_COST = 0.02
"""A smaller loss of winning chances is not worth a player's attention, however certain."""
SMALLEST_POINTS = 2.0
POINT = 0.015
"""The chance to win that weighs as much as a point, when mistakes are ranked."""

_TRIALS = 8
_CERTAINTY = 3.5
"""In standard errors. By Student's t for 8 trials, luck alone gets this far once in 200 times."""
_NO_GAP = Gap()


@dataclass(frozen=True)
class Comparison:
    """A decision's step beside another, each with the seat's chance to win after it."""

    decision: Decision
    other: Step
    played_chance: float
    other_chance: float
    error: float
    """The standard error of `cost`."""
    points: Gap = _NO_GAP
    """What the other step would have gained in that round."""

    @property
    def cost(self) -> float:
        return self.other_chance - self.played_chance

    @property
    def costs_chances(self) -> bool:
        return self.cost >= max(SMALLEST_COST, _CERTAINTY * self.error)

    @property
    def costs_points(self) -> bool:
        """Points still count when the game is as good as lost, or won."""
        return self.points.reaches(SMALLEST_POINTS) and self.cost >= -self.error

    @property
    def is_mistake(self) -> bool:
        return self.costs_chances or self.costs_points

    @property
    def is_gain(self) -> bool:
        """Whether the step that was played is clearly the better one."""
        return -self.cost > _CERTAINTY * self.error

    @property
    def weight(self) -> float:
        return max(self.cost, POINT * self.points.mean * self.costs_points)


def compare(
    game: str, decision: Decision, other: Step, simulations: int, rng: Random, seconds: float = inf
) -> Comparison:
    """Tries both steps in the same guessed worlds, in several searches that share nothing.

    Within one search the results lean on each other, because its tree learns. So the error comes
    from how far whole searches disagree.
    """
    model, pairs = definition_of(game).model(decision.view), []
    for _ in range(_TRIALS):
        budget = Budget(simulations // _TRIALS, seconds / _TRIALS)
        ranking = search(model, {decision.played: 0, other: 0}, budget, rng)
        chances = {each.step: fmean(each.chances) for each in ranking}
        pairs.append((chances[decision.played], chances[other]))
    error = stdev(theirs - mine for mine, theirs in pairs) / sqrt(_TRIALS)
    played_chance, other_chance = map(fmean, zip(*pairs, strict=True))
    return Comparison(decision, other, played_chance, other_chance, error)
