"""Quick play for guessed worlds of Jungle Brunch.

A seat picks its pair by its own hand, the plants and the face-up cards, never by a face-down one.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from math import inf
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game.rules import Step
from game.rules.jungle_brunch.cards import (
    BAT,
    BUFFALO,
    CUB,
    ELEPHANT,
    MENUS,
    MONKEY,
    SNAKE,
    TIGER,
    VULTURE,
    WARTHOG,
    WARTHOG_MEALS,
    WARTHOG_MENU,
    Animal,
    Kind,
    Plant,
    is_herd,
    may_pair,
)
from game.rules.jungle_brunch.diners import Fate, Place
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import BATS, EATS, HUNTS
from game.rules.jungle_brunch.view import Phase

_NOISE = 6.0
"""How far chance may sway the liking for a card."""


class _Appetite(NamedTuple):
    """What makes an animal worth playing now. These numbers were fitted by self-play."""

    base: float
    per_seat: float
    """For each seat that has played before."""
    per_point: float = 0.0
    """For each point that it can expect from the plants on the table."""
    herd: float = 0.0


_APPETITES = {
    ELEPHANT: _Appetite(1.7, 1.4, per_point=1.0, herd=-9.5),
    TIGER: _Appetite(2.1, 1.9, herd=-10.8),
    BUFFALO: _Appetite(-6.9, 0.7, per_point=1.1, herd=14.9),
    MONKEY: _Appetite(-2.8, 0.4, per_point=0.8, herd=9.6),
    SNAKE: _Appetite(3.6, -1.9),
    VULTURE: _Appetite(1.2, 0.7),
    WARTHOG: _Appetite(-6.1, -0.4, per_point=1.6),
    BAT: _Appetite(1.1, 1.3),
    CUB: _Appetite(1.0, 0.8, per_point=1.2),
}
_ON_SEEING = {
    ELEPHANT: {SNAKE: -12.5},
    TIGER: {SNAKE: -12.5},
    SNAKE: {ELEPHANT: 5.4},
    VULTURE: {BUFFALO: 1.1, MONKEY: 1.1},
}
"""What a rival's face-up card adds to the liking for an animal."""
_CLASHES = {
    (TIGER, BUFFALO): -6.5,
    (TIGER, MONKEY): -6.5,
    (SNAKE, ELEPHANT): -4.6,
    (SNAKE, TIGER): -4.6,
}
"""Pairs in which one card may eat or scare the other."""


class Rollout:
    """Rates and plays steps quickly. It caches what the plants offer, so it lasts one round."""

    def __init__(self, plants: Sequence[Plant]) -> None:
        # Not methods: a cycle would keep each decision's caches until the next full collection.
        self._liking = cache(partial(_alone, plants))
        self._harmony = cache(partial(_together, plants))

    def play(self, world: JungleBrunchState, rng: Random) -> None:
        """Takes the acting seat's next step."""
        if world.acting is None:
            world.play(*self._pair(world, rng))
        elif world.phase is Phase.EAT:
            world.eat(max(world.lunch.edible(world.acting, world.plants), key=attrgetter("points")))
        else:
            ratings = lunch_ratings(world, world.acting)
            world.advance(max(ratings, key=ratings.__getitem__))

    def rating(self, world: JungleBrunchState, one: Animal, other: Animal) -> float:
        shown = _face_up(world)
        return self._liking(one, shown) + self._liking(other, shown) + self._harmony(one, other)

    def _pair(self, world: JungleBrunchState, rng: Random) -> tuple[Animal, Animal]:
        shown, highest = _face_up(world), -inf
        hand = [
            (card, self._liking(card, shown) + _NOISE * rng.random())
            for card in world.hands[world.actor]
        ]
        for (one, first), (other, second) in combinations(hand, 2):
            rating = first + second + self._harmony(one, other)
            if rating > highest:
                highest, best = rating, (one, other)
        return best if rng.random() < 0.5 else (best[1], best[0])


def _alone(plants: Sequence[Plant], animal: Animal, shown: tuple[Animal, ...]) -> float:
    appetite, seen = _APPETITES[animal.species], {card.species for card in shown}
    company = _ON_SEEING.get(animal.species, {})
    liking = appetite.base + appetite.per_seat * len(shown)
    liking += sum(worth for species, worth in company.items() if species in seen)
    return liking + appetite.per_point * _food(plants, animal, shown)


def _together(plants: Sequence[Plant], one: Animal, other: Animal) -> float:
    if not may_pair(one, other):
        return -inf
    if is_herd(one, other):
        return _APPETITES[one.species].herd
    if CUB in (one.species, other.species):
        parent = one if other.species is CUB else other
        return _APPETITES[CUB].per_point * _meal(plants, MENUS[parent.species], 1)
    pair = (one.species, other.species)
    return _CLASHES.get(pair) or _CLASHES.get(pair[::-1], 0.0)


def _food(plants: Sequence[Plant], animal: Animal, shown: Sequence[Animal]) -> float:
    if animal.species is WARTHOG:  # It eats last, so the best plants may be gone.
        points = sorted(plant.points for plant in plants if plant.kind in WARTHOG_MENU)
        return sum(points[-2 * WARTHOG_MEALS :]) / 2
    ahead = sum(card.species is animal.species and card >= animal for card in shown)
    return _meal(plants, MENUS.get(animal.species, ()), ahead)


def _face_up(world: JungleBrunchState) -> tuple[Animal, ...]:
    return tuple([pair[0] for pair in world.pairs if pair])


def lunch_ratings(world: JungleBrunchState, acting: Place) -> dict[Step, float]:
    """The richest plant, a rival's richest prey, and for a bat a rival's strongest animal."""
    lunch = world.lunch
    if world.phase is Phase.EAT:
        return {EATS[plant]: plant.points for plant in lunch.edible(acting, world.plants)}
    if world.phase is Phase.HUNT:
        return {
            HUNTS[prey]: (lunch.animals[prey].points + 2 * (lunch.fates[prey] is Fate.WAITING))
            * (1 if prey.seat != acting.seat else -1)
            for prey in lunch.prey(acting, world.players)
        }
    return {
        BATS[host]: lunch.strengths.get(host, 0) / 4 * (1 if host.seat != acting.seat else -1)
        for host in lunch.hosts()
    }


def _meal(plants: Sequence[Plant], menu: Sequence[Kind], ahead: int) -> float:
    """What an animal may expect when `ahead` others are sure to eat first, and one more may."""
    points = [
        points
        for kind in menu
        for points in sorted((plant.points for plant in plants if plant.kind is kind), reverse=True)
    ]
    return sum(points[ahead : ahead + 2]) / 2
