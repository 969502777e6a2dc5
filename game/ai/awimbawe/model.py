"""Awimbawé as the search sees it: a tree within the round, and a value net at its leaves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from operator import attrgetter
from random import Random
from types import MappingProxyType

from game.ai.awimbawe.priors import rating
from game.ai.awimbawe.sampler import Sampler, unseen
from game.ai.awimbawe.trick_solver import TrickSolver, plausible
from game.ai.awimbawe.value_net import ValueNet
from game.ai.beliefs import mixed_up
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.network import read_weights
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import (
    FATAL_HYENAS,
    HYENA,
    crowns,
    hyenas,
)
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import Block, Fight
from game.rules.awimbawe.view import AwimbaweView

_SAMPLES = 8
"""The guessed worlds in which a step must be fatal to be left out."""
_URGE = 2.0
"""In crowns: what a fight or a snake's block looks worth on impulse."""
_CROWN = 0.001
"""What a crown adds to a payoff, so that a settled round is still played well."""


class AwimbaweModel(SearchModel[AwimbaweView, AwimbaweState]):
    """Guesses, rates and simulates for one decision of Awimbawé."""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, memory=0, haste=1.0),
            Level.MEDIUM: Effort(1, memory=1, haste=0.25),
            Level.HARD: Effort(24, memory=3),
            Level.EXPERT: Effort(3000),
        }
    )
    prior_weight = 0.005
    exploration = 0.15
    patience = 3

    def __init__(self, view: AwimbaweView) -> None:
        super().__init__(view)
        self._sampler = Sampler(view, _trained_tells())
        self._trick_solver = trained_trick_solver()
        mine, theirs = (view.ruleset.wins - view.scores[s] for s in (self.seat, 1 - self.seat))
        self._if_lost = _match_chance(mine, theirs - 1)
        self._if_won = _match_chance(mine - 1, theirs)

    @classmethod
    def recall(cls, view: AwimbaweView, memory: int, rng: Random) -> AwimbaweView:
        """It forgets which ranks of a suit are gone, apart from the hyenas, which stay on show."""
        older = view.played[: max(0, len(view.played) - 2 * memory)]
        old = [laid.card for laid in older if laid.card.rank != HYENA]
        others = (card for card in unseen(view) if card.rank != HYENA)
        believed = dict(zip(old, mixed_up(old, others, attrgetter("suit"), rng), strict=True))
        played = (laid._replace(card=believed.get(laid.card, laid.card)) for laid in view.played)
        return replace(view, played=tuple(played))

    def guess(self, rng: Random) -> AwimbaweState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        return {step: rating(world, step) for step in world.legal()}

    def impulses(self, rng: Random) -> dict[Step, float]:
        """It thinks of this trick alone, likes a fight, and aims a snake at anything."""
        priors = self.priors(rng)
        urges = [step for step in priors if isinstance(step, Block | Fight)]
        return priors | dict.fromkeys(urges, _URGE)

    def sensible(self, priors: Mapping[Step, float], rng: Random) -> list[Step]:
        """Leaves out what brings the fourth hyena with this trick, unless everything does."""
        if hyenas(self.view.taken[self.seat]) < FATAL_HYENAS - 1:
            return list(priors)
        worlds = [self.guess(rng) for _ in range(_SAMPLES)]
        safe = [step for step in priors if not all(self._fatal(w, step, rng) for w in worlds)]
        return safe or list(priors)

    def branches(self, world: AwimbaweState) -> Sequence[Step]:
        return plausible(world)

    def simulate(self, world: AwimbaweState, rng: Random) -> Verdict:
        first, second = world.sides
        lead = crowns(first.taken) - crowns(second.taken)
        value = self._trick_solver.value(world, rng)
        winning, payoff = 1 - value if self.seat else value, value + _CROWN * lead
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
def trained_trick_solver() -> TrickSolver:
    return TrickSolver(ValueNet(read_weights(__package__)))


@cache
def _trained_tells() -> dict[str, float]:
    return read_weights(__package__, "tells")


def _match_chance(mine: int, theirs: int) -> float:
    """The chance to win the match with these rounds still to win, if each is a toss-up."""
    if 0 in (mine, theirs):
        return float(mine < theirs)
    return (_match_chance(mine - 1, theirs) + _match_chance(mine, theirs - 1)) / 2
