"""Jalape-NO! as the search sees it: one round deep, with the totals in the payoff."""

from math import sqrt
from random import Random
from statistics import fmean
from types import MappingProxyType

from game.ai.jalape_no.rollout import Rollout
from game.ai.jalape_no.sampler import Sampler
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.standings import shared_win, win_chances, with_margins
from game.rules import Step
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import PLAYS
from game.rules.jalape_no.view import JalapeNoView

_SAMPLES = 4
"""The guessed worlds over which the priors are averaged."""
_SPREAD = 4.5
"""The points that make the odds of winning e times better, with one round to play."""
_POINT = 0.01
"""What a point takes off a payoff, so that a settled game is still played well."""
_USUAL_TABLE = 4


class JalapeNoModel(SearchModel[JalapeNoView, JalapeNoState]):
    """Guesses, rates and simulates for one decision of Jalape-NO!"""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, temperature=1.1),
            Level.MEDIUM: Effort(0, temperature=0.45),
            Level.HARD: Effort(10, temperature=0.35),
            Level.EXPERT: Effort(1400),
        }
    )
    prior_weight = 0.25

    def __init__(self, view: JalapeNoView) -> None:
        super().__init__(view)
        self._sampler = Sampler(view)
        if view.may_end_round:  # So near the end, even a few simulations are close to exact.
            self.prior_weight /= 20

    def effort(self, level: Level) -> Effort:
        """At a bigger table a simulation takes longer, and Expert makes do with fewer."""
        usual, players = self.efforts[level], self.view.players
        if level is Level.EXPERT and players > _USUAL_TABLE:
            return usual._replace(simulations=usual.simulations * _USUAL_TABLE // players)
        return usual

    def guess(self, rng: Random) -> JalapeNoState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        worlds = [self.guess(rng) for _ in range(_SAMPLES)]
        cards = worlds[0].playable()
        ratings = zip(*(Rollout(world).ratings(cards) for world in worlds), strict=True)
        # Among cards that are otherwise alike, a person would be rid of the highest.
        return {
            PLAYS[card]: fmean(each) + card.rank / 1000
            for card, each in zip(cards, ratings, strict=True)
        }

    def simulate(self, world: JalapeNoState, rng: Random) -> Verdict:
        Rollout(world).play_out(rng)
        points = [-total for total in world.scores]
        if world.winners:
            chances = shared_win(world)
        else:
            chances = win_chances(points, _SPREAD * sqrt(world.ruleset.rounds - world.round))
        return Verdict(with_margins(chances, points, _POINT), chances[self.seat])
