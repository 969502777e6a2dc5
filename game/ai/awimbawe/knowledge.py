"""Awimbawé as the search sees it: one round deep."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from game.ai.awimbawe.habits import Habits, Taste
from game.ai.awimbawe.worlds import Worlds
from game.ai.knowledge import Effort, Knowledge, Verdict
from game.ai.levels import Level
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import FATAL_HYENAS, crowns, hyenas
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import PLAYS
from game.rules.awimbawe.view import AwimbaweView, Phase

_GLANCES = 8
"""The guessed worlds on which instinct is based."""
_HABIT = 4.0
"""What instinct makes of a power's usual use, in crowns."""
_CROWN = 0.003


class AwimbaweKnowledge(Knowledge[AwimbaweView, AwimbaweState]):
    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, whim=4),
            Level.MEDIUM: Effort(0, whim=0.5),
            Level.HARD: Effort(40),
            Level.EXPERT: Effort(2000),
        }
    )
    trust = 0.1
    curiosity = 0.5
    habits = Habits(Taste(), noise=3.0)

    def __init__(self, view: AwimbaweView) -> None:
        super().__init__(view)
        self._worlds = Worlds(view)

    def guess(self, rng: Random) -> AwimbaweState:
        return self._worlds.guess(rng)

    def instinct(self, rng: Random) -> dict[Step, float]:
        worlds = [self.guess(rng) for _ in range(_GLANCES)]
        if self.view.phase is not Phase.PLAY:
            usual = [self.habits.step(world, rng) for world in worlds]
            return {step: _HABIT * usual.count(step) / _GLANCES for step in worlds[0].legal()}
        cards = worlds[0].playable()
        ratings = zip(*(self.habits.ratings(world, cards) for world in worlds), strict=True)
        return {PLAYS[c]: sum(each) / _GLANCES for c, each in zip(cards, ratings, strict=True)}

    def sensible(self, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Leaves out what brings the fourth hyena with this trick, unless everything does."""
        if hyenas(self.view.taken[self.seat]) < FATAL_HYENAS - 1:
            return steps
        worlds = [self.guess(rng) for _ in range(_GLANCES)]
        safe = [step for step in steps if not all(self._fatal(w, step, rng) for w in worlds)]
        return safe or steps

    def simulate(self, world: AwimbaweState, rng: Random) -> Verdict:
        self.habits.play_out(world, rng)
        first, second = world.sides
        payoff = float(world.round_loser == 1)
        if len(world.played) == 28:
            payoff += _CROWN * (crowns(first.taken) - crowns(second.taken))
        chance = 0.5 + 0.25 * (world.scores[self.seat] - world.scores[1 - self.seat])
        return Verdict(
            (payoff, 1 - payoff), float(self.seat in world.winners) if world.winners else chance
        )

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
