"""Jalape-NO! as the search sees it: one round deep, with the totals in the payoff."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from types import MappingProxyType

from game.ai.jalape_no.habits import Habits, Taste
from game.ai.jalape_no.worlds import Worlds
from game.ai.knowledge import Effort, Knowledge
from game.ai.levels import Level
from game.ai.standings import win_chances, with_margins
from game.rules import Step
from game.rules.jalape_no.cards import ROUNDS
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import PLAYS
from game.rules.jalape_no.view import JalapeNoView

_TASTE = Taste()
_NOISE = 0.5
_SPREAD = 4.5
"""Points that make the odds e times better, with one round to play."""
_POINT = 0.01


class JalapeNoKnowledge(Knowledge[JalapeNoView, JalapeNoState]):
    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, whim=1.5),
            Level.MEDIUM: Effort(0, whim=0.3),
            Level.HARD: Effort(40),
            Level.EXPERT: Effort(1500),
        }
    )
    trust = 0.3

    def __init__(self, view: JalapeNoView) -> None:
        super().__init__(view)
        self._worlds = Worlds(view)

    def guess(self, rng: Random) -> JalapeNoState:
        return self._worlds.guess(rng)

    def instinct(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        cards = world.playable()
        ratings = Habits(world, _TASTE).ratings(cards)
        return {PLAYS[card]: rating for card, rating in zip(cards, ratings, strict=True)}

    def settled(self, world: JalapeNoState) -> bool:
        return world.actor < 0

    def play_out(self, world: JalapeNoState, rng: Random) -> None:
        Habits(world, _TASTE).play_out(_NOISE, rng)

    def payoffs(self, world: JalapeNoState) -> Sequence[float]:
        points = [-total for total in world.scores]
        spread = _SPREAD * sqrt(ROUNDS - world.round + 0.1)
        return with_margins(win_chances(points, spread), points, _POINT)

    def chance(self, world: JalapeNoState) -> float:
        if world.winners:
            return (self.seat in world.winners) / len(world.winners)
        points = [-total for total in world.scores]
        return win_chances(points, _SPREAD * sqrt(ROUNDS - world.round))[self.seat]
