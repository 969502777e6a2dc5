"""Jalape-NO! as the search sees it: one round deep, with the totals in the payoff."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import ceil, sqrt
from operator import attrgetter
from random import Random
from types import MappingProxyType

from game.ai.beliefs import mixed_up
from game.ai.jalape_no.rollout import Policy, Rollout
from game.ai.jalape_no.sampler import Sampler
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.network import network, output, read_weights
from game.ai.standings import shared_win, win_chances, with_margins, worth_of_point
from game.rules import Step
from game.rules.jalape_no.cards import DECKS, PEPPERS, Card
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import PLAYS, Play
from game.rules.jalape_no.view import JalapeNoView

_POINT = 0.01
"""What a point takes off a payoff, so that a settled game is still played well."""
_MOST_TRUST = 60
"""The simulations that a prior is worth early in a round, when they are mostly luck."""
_HOPELESS = 2.5
"""In points: a card that is rated this far below the best is not searched, until the end nears."""
_SMALLEST_TABLE = 3


class JalapeNoModel(SearchModel[JalapeNoView, JalapeNoState]):
    """Guesses, rates and simulates for one decision of Jalape-NO!"""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, memory=0, haste=0.48),
            Level.MEDIUM: Effort(0, memory=1, haste=0.15),
            Level.HARD: Effort(6, memory=3),
            Level.EXPERT: Effort(1300),
        }
    )
    habit_weight = 0.55

    def __init__(self, view: JalapeNoView) -> None:
        super().__init__(view)
        self._policy, tells, self._spread = _trained()
        self._sampler = Sampler(view, tells)
        self._left = min(map(len, view.hands))
        spread = self._spread * sqrt(view.ruleset.rounds - view.round + 1)
        point = _POINT + worth_of_point([-total for total in view.scores], self.seat, spread)
        self.prior_weight = point * min(_MOST_TRUST, 0.1 + self._left**2)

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
        return {PLAYS[card]: rating for card, rating in self._ratings.items()}

    def impulses(self, rng: Random) -> dict[Step, float]:
        """Lead low, and otherwise be rid of the highest card that does not take this trick."""
        cards, height = self._sampler.any_world().playable(), self._height
        if not self.view.winning:
            return {PLAYS[card]: -2 * height(card) for card in cards}
        return {PLAYS[card]: 2 * height(card) - 4 * self._overtakes(card) for card in cards}

    def boldness(self, step: Step) -> float:
        """Taking the lead in a trick is bold, and the more so with a high card."""
        assert isinstance(step, Play)
        if self.view.winning:
            return self._overtakes(step.card) * self._height(step.card) / 2
        return self._height(step.card) - 0.5

    def spite(self, step: Step) -> float:
        """A pepper for a rival, or a card of its pepper's colour. Most for the last to burn it."""
        assert isinstance(step, Play)
        card, view = step.card, self.view
        if not view.winning:
            return 0.5 * card.is_pepper
        victim = view.winning.seat
        hurts = card.is_pepper or PEPPERS[card.colour] in view.peppers[victim]
        if not hurts or self._overtakes(card):
            return 0.0
        won = (laid for trick in view.tricks if trick.winner == self.seat for laid in trick.laid)
        givers = [seat for seat, given in won if given.is_pepper]
        return 1.0 if victim in givers[-1:] else 0.5

    def sensible(self, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """One of each run of cards that no other comes between, and none that is hopeless."""
        view, ratings = self.view, self._ratings
        others = [*view.unseen, *(laid.card for laid in view.trick)]
        floor = max(ratings.values()) - _HOPELESS
        runs: dict[tuple[str, int], Step] = {}
        for card in sorted(ratings, key=ratings.__getitem__):
            if self._left <= 2 or ratings[card] >= floor:
                below = sum(each.colour is card.colour and each < card for each in others)
                runs[card.colour, -1 if card.is_pepper else below] = PLAYS[card]
        return list(runs.values())

    def simulate(self, world: JalapeNoState, rng: Random) -> Verdict:
        Rollout(world, self._policy).play_out(rng)
        points = [-total for total in world.scores]
        if world.winners:
            chances = shared_win(world)
        else:
            chances = win_chances(points, self._spread * sqrt(world.ruleset.rounds - world.round))
        return Verdict(with_margins(chances, points, _POINT), chances[self.seat])

    @cached_property
    def _ratings(self) -> dict[Card, float]:
        world = self._sampler.any_world()
        cards = world.playable()
        options = Rollout(world, self._policy).options(cards)
        return dict(zip(cards, map(output, options), strict=True))

    def _height(self, card: Card) -> float:
        return card.rank / DECKS[self.view.players][-1].rank

    def _overtakes(self, card: Card) -> bool:
        winning = self.view.winning
        return bool(winning and card.colour is winning.card.colour and card > winning.card)


@cache
def _trained() -> tuple[Policy, dict[str, float], float]:
    """The policy, the tells, and the `spread` of the chances with a round to play."""
    weights = read_weights(__package__)
    return Policy(network(weights["policy"])), weights["tells"], weights["spread"]
