"""Awimbawé as the search sees it: a tree within the round, and a value net at its leaves."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random
from types import MappingProxyType

from game.ai.awimbawe.rollout import rating
from game.ai.awimbawe.sampler import Sampler
from game.ai.awimbawe.trick_solver import TrickSolver, plausible
from game.ai.awimbawe.value_net import ValueNet, Weights
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import FATAL_HYENAS, crowns, hyenas
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.view import AwimbaweView

_SAMPLES = 8
"""The guessed worlds in which a step must be fatal to be left out."""
_CROWN = 0.001
"""What a crown adds to a payoff, so that a settled round is still played well."""


class AwimbaweModel(SearchModel[AwimbaweView, AwimbaweState]):
    """Guesses, rates and simulates for one decision of Awimbawé."""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, temperature=0.7),
            Level.MEDIUM: Effort(1, temperature=0.7, prior_scale=45),
            Level.HARD: Effort(30),
            Level.EXPERT: Effort(1500),
        }
    )
    prior_weight = 0.005
    exploration = 0.15

    def __init__(self, view: AwimbaweView) -> None:
        super().__init__(view)
        self._sampler = Sampler(view)
        self._trick_solver = _trained_trick_solver()
        mine, theirs = (view.ruleset.wins - view.scores[s] for s in (self.seat, 1 - self.seat))
        self._if_lost = _match_chance(mine, theirs - 1)
        self._if_won = _match_chance(mine - 1, theirs)

    def guess(self, rng: Random) -> AwimbaweState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        return {step: rating(world, step) for step in world.legal()}

    def sensible(self, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Leaves out what brings the fourth hyena with this trick, unless everything does."""
        if hyenas(self.view.taken[self.seat]) < FATAL_HYENAS - 1:
            return steps
        worlds = [self.guess(rng) for _ in range(_SAMPLES)]
        safe = [step for step in steps if not all(self._fatal(w, step, rng) for w in worlds)]
        return safe or steps

    def branches(self, world: AwimbaweState) -> Sequence[Step]:
        return plausible(world)

    def simulate(self, world: AwimbaweState, rng: Random) -> Verdict:
        value = self._trick_solver.value(world, rng)
        winning = 1 - value if self.seat else value
        first, second = world.sides
        payoff = value + _CROWN * (crowns(first.taken) - crowns(second.taken))
        chance = self._if_lost + winning * (self._if_won - self._if_lost)
        return Verdict((payoff, 1 - payoff), chance)

    def _fatal(self, world: AwimbaweState, step: Step, rng: Random) -> bool:
        """Whether, after the step, the rival can force the fourth hyena before the next trick."""
        after = world.copy()
        after.advance(step)
        if not after.trick:
            return hyenas(after.sides[self.seat].taken) == FATAL_HYENAS
        if after.actor == CHANCE:
            return self._fatal(after, after.draw(rng), rng)
        quantifier = all if after.actor == self.seat else any
        return quantifier(self._fatal(after, each, rng) for each in after.legal())


@cache
def _trained_trick_solver() -> TrickSolver:
    weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return TrickSolver(ValueNet(Weights(**weights)))


def _match_chance(mine: int, theirs: int) -> float:
    """The chance to win the match with these rounds still to win, if each is a toss-up."""
    if 0 in (mine, theirs):
        return float(mine < theirs)
    return (_match_chance(mine - 1, theirs) + _match_chance(mine, theirs - 1)) / 2
