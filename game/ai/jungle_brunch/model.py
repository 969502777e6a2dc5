"""Jungle Brunch as the search sees it: this round, then the points and the cards that are kept."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import permutations
from math import inf, sqrt
from operator import add
from random import Random
from types import MappingProxyType

from game.ai.beliefs import mixed_up
from game.ai.jungle_brunch.policy import Policy, menu_of
from game.ai.jungle_brunch.rollout import lunch_ratings, play_pair, serve_lunch
from game.ai.jungle_brunch.sampler import Sampler
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.network import Network, network, output, read_weights
from game.ai.standings import shared_win, win_chances, with_margins, worth_of_point
from game.rules import Step
from game.rules.jungle_brunch.cards import (
    CUB,
    TIGER,
    WARTHOG,
    WARTHOG_MEALS,
    Animal,
    Plant,
    Species,
    is_herd,
    may_pair,
)
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import PLAYS, Play
from game.rules.jungle_brunch.view import JungleBrunchView

_POINT = 0.005
"""What a point adds to a payoff, so that a settled game is still played well."""
_PRIOR_WEIGHT = 16
"""The simulations that a prior is worth."""
_HOPELESS = 3.0
"""In points: a pair that is rated this far below the best is not searched."""
_BLUFF = 1.0
"""In points: how far chance may sway which card of a pair is hidden."""
_ONE_AT_A_TIME = 0.7
"""The share of impulses that give no thought to the second animal of a pair."""
_LUNCH_SIMULATIONS = 60
"""Once the cards are revealed, little is left to chance."""


class JungleBrunchModel(SearchModel[JungleBrunchView, JungleBrunchState]):
    """Guesses, rates and simulates for one decision of Jungle Brunch."""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, memory=0, haste=1.0),
            Level.MEDIUM: Effort(0, memory=1, haste=0.33),
            Level.HARD: Effort(20, memory=3),
            Level.EXPERT: Effort(2400),
        }
    )

    def __init__(self, view: JungleBrunchView) -> None:
        super().__init__(view)
        self._policy = _policy_for(view.ruleset.animals, view.ruleset.plants)
        self._sampler = Sampler(view, self._policy)
        *_, self._spread = _trained()
        rounds = view.ruleset.rounds - view.round + 1
        point = _POINT + worth_of_point(view.scores, self.seat, self._spread * sqrt(rounds))
        # In the last round only winning counts, of which the priors know nothing.
        self.prior_weight = point * (0.1 if view.acting else _PRIOR_WEIGHT if rounds > 1 else 2)

    @classmethod
    def recall(cls, view: JungleBrunchView, memory: int, rng: Random) -> JungleBrunchView:
        """It forgets which animals its rivals played."""
        spent, old = list(view.spent), max(0, len(view.spent[0]) - 2 * memory)
        for seat, cards in enumerate(view.spent):
            # A face-down card that has to be a cub's parent could not be found among the rest.
            if seat != view.viewer and not ((pair := view.pairs[seat]) and pair.up.species is CUB):
                believed = mixed_up(cards[:old], view.unseen(seat), lambda card: None, rng)
                spent[seat] = (*believed, *cards[old:])
        return replace(view, spent=tuple(spent))

    def effort(self, level: Level) -> Effort:
        usual = self.efforts[level]
        if self.view.acting is None:
            return usual
        return usual._replace(simulations=min(usual.simulations, _LUNCH_SIMULATIONS))

    def guess(self, rng: Random) -> JungleBrunchState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        if self.view.acting:
            return lunch_ratings(self.guess(rng), self.view.acting)
        shown = tuple(pair.up for pair in self.view.pairs if pair)
        pairs = [(play.up, play.down) for play in self._plays]
        options = self._sampler.table.options(self.seat, self._hand, shown, pairs)
        return dict(zip(self._plays, map(output, options), strict=True))

    def impulses(self, rng: Random) -> dict[Step, float]:
        """What each animal would eat if it came to lunch alone. Often only the hungrier counts."""
        if self.view.acting:
            return self.priors(rng)
        of_pair = max if rng.random() < _ONE_AT_A_TIME else add
        return {play: self._appetite(play, of_pair) for play in self._plays}

    def sensible(self, priors: Mapping[Step, float], rng: Random) -> list[Step]:
        """Each pair one way up, and none that is hopeless or sends a herd to a hunger card.

        Chance has a say in which card is hidden, so the face-up one gives little away. Between
        equal strengths that changes the lunch, and there the search decides.
        """
        if self.view.acting:
            return list(priors)
        ways = {}
        plays = [play for play in self._plays if not self._starves(play)] or self._plays
        floor = max(map(priors.__getitem__, plays)) - _HOPELESS
        if self.view.round < self.view.ruleset.rounds:
            plays = [play for play in plays if priors[play] >= floor]
        for play in sorted(plays, key=lambda play: priors[play] + _BLUFF * rng.random()):
            pair = play.up, play.down
            ways[pair if 0 < play.up.strength == play.down.strength else frozenset(pair)] = play
        return list(ways.values())

    def simulate(self, world: JungleBrunchState, rng: Random) -> Verdict:
        while not world.acting and world.round == self.view.round and not world.winners:
            play_pair(world, self._sampler.table, rng)
        serve_lunch(world)
        chances, prospects = self._standing(world)
        return Verdict(with_margins(chances, prospects, _POINT), chances[self.seat])

    def _standing(self, world: JungleBrunchState) -> tuple[list[float], Sequence[float]]:
        """Each seat's chance to win, and its points with what it can expect to gain on the rest."""
        if world.winners:
            return shared_win(world), world.scores
        prospect, rounds = self._policy.prospect, world.ruleset.rounds - self.view.round
        prospects = [n + output(prospect(world, seat)) for seat, n in enumerate(world.scores)]
        return win_chances(prospects, self._spread * sqrt(rounds)), prospects

    @cached_property
    def _hand(self) -> list[Animal]:
        return [card for card in self.view.hands[self.seat] if card]

    @cached_property
    def _plays(self) -> list[Play]:
        pairs = dict.fromkeys(permutations(self._hand, 2))
        return [PLAYS[up][down] for up, down in pairs if may_pair(up, down)]

    def _starves(self, play: Play) -> bool:
        """Whether it is a herd whose first dish would be a hunger card."""
        if not is_herd(play.up, play.down):
            return False
        return any(plant.is_hunger for plant in self._menus[play.up.species][:1])

    def _appetite(self, play: Play, of_pair: Callable[[float, float], float]) -> float:
        """In points. No habit sends a herd to a hunger card."""
        if self._starves(play):
            return -inf
        one, other = play.up.species, play.down.species
        if one is other:
            return self._meal(one)
        if CUB in (one, other):
            return self._meal(other if one is CUB else one, dishes=2)
        return of_pair(self._meal(one), self._meal(other))

    def _meal(self, species: Species, dishes: int = 1) -> float:
        if species is TIGER:
            return max((pair.up.points for pair in self.view.pairs if pair), default=0)
        menu = self._menus[species][: WARTHOG_MEALS if species is WARTHOG else dishes]
        return sum(plant.points for plant in menu)

    @cached_property
    def _menus(self) -> dict[Species, list[Plant]]:
        return {card.species: menu_of(card.species, self.view.plants) for card in self._hand}


@cache
def _trained() -> tuple[Network, Network, float]:
    """The networks, and the `spread` of the chances with a round to play."""
    weights = read_weights(__package__)
    return network(weights["pairs"]), network(weights["future"]), weights["spread"]


@lru_cache(1)
def _policy_for(animals: tuple[Animal, ...], plants: tuple[Plant, ...]) -> Policy:
    pairs, future, _ = _trained()
    return Policy(pairs, future, animals, plants)
