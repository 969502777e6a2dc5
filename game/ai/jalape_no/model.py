"""Jalape-NO! as the search sees it: one round deep, with the totals in the payoff."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import ceil, sqrt
from operator import attrgetter
from random import Random
from types import MappingProxyType

from game.ai.beliefs import mixed_up
from game.ai.jalape_no.impulses import urge
from game.ai.jalape_no.rollout import Policy, Rollout
from game.ai.jalape_no.sampler import Sampler
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.network import network, output, read_weights
from game.ai.standings import shared_win, win_chances, with_margins, worth_of_point
from game.rules import Step
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import PLAYS, Play
from game.rules.jalape_no.view import JalapeNoView

_POINT = 0.01
"""What a point takes off a payoff, so that a settled game is still played well."""
_MOST_PRIOR_WEIGHT = 60
"""The simulations that a prior is worth early in a round, when they are mostly luck."""
_HOPELESS = 2.5
"""In points: a card that is rated this far below the best is not searched, until the end nears."""
_SMALLEST_TABLE = 3


class JalapeNoModel(SearchModel[JalapeNoView, JalapeNoState]):
    """Guesses, rates and simulates for one decision of Jalape-NO!"""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, memory=0, haste=0.48),
            Level.MEDIUM: Effort(0, memory=1, haste=0.2),
            Level.HARD: Effort(6, memory=3, haste=0.05),
            Level.EXPERT: Effort(1300),
        }
    )

    def __init__(self, view: JalapeNoView) -> None:
        super().__init__(view)
        self._policy, tells, self._spread = _trained()
        self._sampler = Sampler(view, tells)
        self._left = min(map(len, view.hands))
        spread = self._spread * sqrt(view.ruleset.rounds - view.round + 1)
        point = _POINT + worth_of_point([-total for total in view.scores], self.seat, spread)
        self.prior_weight = point * min(_MOST_PRIOR_WEIGHT, 0.1 + self._left**2)

    @classmethod
    def recall(cls, view: JalapeNoView, memory: int, rng: Random) -> JalapeNoView:
        """It forgets who did not follow, and which ranks of a colour are gone."""
        tricks = view.tricks[max(0, len(view.tricks) - memory) :]
        recent = {card for trick in tricks for card in trick.cards}
        old = [card for pile in view.piles for card in pile if card not in recent]
        believed = dict(
            zip(old, mixed_up(old, view.unseen, attrgetter("colour"), rng), strict=True)
        )
        piles = tuple(tuple(believed.get(card, card) for card in pile) for pile in view.piles)
        return replace(view, tricks=tricks, piles=piles)

    def effort(self, level: Level) -> Effort:
        """At a bigger table a simulation takes longer, and Expert makes do with fewer."""
        usual, cost = self.efforts[level], (self.view.players / _SMALLEST_TABLE) ** 1.5
        if level is Level.EXPERT:
            return usual._replace(simulations=ceil(usual.simulations / cost))
        return usual

    def guess(self, rng: Random) -> JalapeNoState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        world = self._sampler.any_world()
        cards = world.playable()
        options = Rollout(world, self._policy).options(cards)
        return {PLAYS[card]: output(option) for card, option in zip(cards, options, strict=True)}

    def impulses(self, rng: Random) -> dict[Step, float]:
        return {PLAYS[card]: urge(self.view, card) for card in self._sampler.any_world().playable()}

    def sensible(self, priors: Mapping[Step, float], rng: Random) -> list[Step]:
        """The best of each run of cards that no other comes between, and none that is hopeless."""
        others = [*self.view.unseen, *(laid.card for laid in self.view.trick)]
        floor = max(priors.values()) - _HOPELESS
        runs: dict[tuple[str, int], Step] = {}
        for step in sorted(priors, key=priors.__getitem__):
            assert isinstance(step, Play)
            if self._left <= 2 or priors[step] >= floor:
                card = step.card
                below = sum(each.colour is card.colour and each < card for each in others)
                runs[card.colour, -1 if card.is_pepper else below] = step
        return list(runs.values())

    def simulate(self, world: JalapeNoState, rng: Random) -> Verdict:
        Rollout(world, self._policy).play_out(rng)
        points = [-total for total in world.scores]
        if world.winners:
            chances = shared_win(world)
        else:
            chances = win_chances(points, self._spread * sqrt(world.ruleset.rounds - world.round))
        return Verdict(with_margins(chances, points, _POINT), chances[self.seat])


@cache
def _trained() -> tuple[Policy, dict[str, float], float]:
    """The policy, the tells, and the `spread` of the chances with a round to play."""
    weights = read_weights(__package__)
    return Policy(network(weights["policy"])), weights["tells"], weights["spread"]
