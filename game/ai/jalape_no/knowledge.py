"""Jalape-NO! as the search sees it: one round deep, with the totals in the payoff."""

from math import sqrt
from random import Random
from types import MappingProxyType

from game.ai.jalape_no.habits import Habits, Taste
from game.ai.jalape_no.worlds import Worlds
from game.ai.knowledge import Effort, Knowledge, Verdict
from game.ai.levels import Level
from game.ai.standings import shared_win, win_chances, with_margins
from game.rules import Step
from game.rules.jalape_no.cards import ROUNDS
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import PLAYS
from game.rules.jalape_no.view import JalapeNoView


class JalapeNoKnowledge(Knowledge[JalapeNoView, JalapeNoState]):
    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, whim=1.5),
            Level.MEDIUM: Effort(0, whim=0.3),
            Level.HARD: Effort(40),
            Level.EXPERT: Effort(1500),
        }
    )
    trust = 0.05
    taste = Taste()
    noise = 1.5
    spread = 4.5
    point = 0.01

    def __init__(self, view: JalapeNoView) -> None:
        super().__init__(view)
        self._worlds = Worlds(view)

    def guess(self, rng: Random) -> JalapeNoState:
        return self._worlds.guess(rng)

    def instinct(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        cards = world.playable()
        ratings = Habits(world, self.taste).ratings(cards)
        return {PLAYS[card]: rating for card, rating in zip(cards, ratings, strict=True)}

    def simulate(self, world: JalapeNoState, rng: Random) -> Verdict:
        Habits(world, self.taste).play_out(self.noise, rng)
        points = [-total for total in world.scores]
        if world.winners:
            chances = shared_win(world)
        else:
            chances = win_chances(points, self.spread * sqrt(ROUNDS - world.round))
        return Verdict(with_margins(chances, points, self.point), chances[self.seat])
