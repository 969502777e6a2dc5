"""Awimbawé as the search sees it: a tree within the round, and a judge at its leaves."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random
from types import MappingProxyType

from game.ai.awimbawe.foresight import Foresight, plausible
from game.ai.awimbawe.habits import rating
from game.ai.awimbawe.judge import Judge, Weights
from game.ai.awimbawe.worlds import Worlds
from game.ai.knowledge import Effort, Knowledge, Verdict
from game.ai.levels import Level
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import FATAL_HYENAS, ROUNDS_TO_WIN, crowns, hyenas
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.view import AwimbaweView

_GLANCES = 8
"""The guessed worlds in which a step must be fatal to be left out."""
_CROWN = 0.001
"""What a crown adds to a payoff, so that a settled round is still played well."""


class AwimbaweKnowledge(Knowledge[AwimbaweView, AwimbaweState]):
    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, whim=0.7),
            Level.MEDIUM: Effort(1, whim=0.7, stubbornness=45),
            Level.HARD: Effort(30),
            Level.EXPERT: Effort(1500),
        }
    )
    trust = 0.005
    curiosity = 0.15

    def __init__(self, view: AwimbaweView) -> None:
        super().__init__(view)
        self._worlds = Worlds(view)
        self._foresight = _trained_foresight()
        mine, theirs = view.scores[self.seat], view.scores[1 - self.seat]
        self._if_lost = _match_chance(mine, theirs + 1)
        self._if_won = _match_chance(mine + 1, theirs)

    def guess(self, rng: Random) -> AwimbaweState:
        return self._worlds.guess(rng)

    def instinct(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        return {step: rating(world, step) for step in world.legal()}

    def sensible(self, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Leaves out what brings the fourth hyena with this trick, unless everything does."""
        if hyenas(self.view.taken[self.seat]) < FATAL_HYENAS - 1:
            return steps
        worlds = [self.guess(rng) for _ in range(_GLANCES)]
        safe = [step for step in steps if not all(self._fatal(w, step, rng) for w in worlds)]
        return safe or steps

    def branches(self, world: AwimbaweState) -> Sequence[Step]:
        return plausible(world)

    def simulate(self, world: AwimbaweState, rng: Random) -> Verdict:
        value = self._foresight.value(world, rng)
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
def _trained_foresight() -> Foresight:
    weights = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return Foresight(Judge(Weights(**weights)))


def _match_chance(mine: int, theirs: int) -> float:
    """The chance to win the match from these rounds won, if each further round is a toss-up."""
    if ROUNDS_TO_WIN in (mine, theirs):
        return float(mine > theirs)
    return (_match_chance(mine + 1, theirs) + _match_chance(mine, theirs + 1)) / 2
