"""Quick play for guessed worlds of Jungle Brunch.

A seat picks its pair by its own hand, the plants and the face-up cards, never by a face-down one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from game.rules import Step
from game.rules.jungle_brunch.cards import (
    ANIMALS,
    CUB,
    ELEPHANT,
    MENUS,
    PREY,
    SNAKE,
    TIGER,
    VULTURE,
    WARTHOG,
    WARTHOG_MEALS,
    WARTHOG_MENU,
    Animal,
    Kind,
    Plant,
    Species,
    may_pair,
)
from game.rules.jungle_brunch.diners import Fate, Place
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import BATS, EATS, HUNTS
from game.rules.jungle_brunch.view import Phase

_INDEX = {species: index for index, species in enumerate(Species)}


@dataclass(frozen=True)
class Taste:
    """What makes a pair worth playing now, roughly in points. Tuples go by species."""

    eager: tuple[float, ...] = (1.3, 2.3, -6.75, -2.64, 3.59, 1.16, -6.05, 1.11, 1.04)
    strength: tuple[float, ...] = (0.05, -0.03, -0.03, -0.09)
    food: tuple[float, ...] = (1.02, 0, 1.07, 0.77, 0, 0, 1.62, 0, 1.22)
    """For each point that it can expect from the plants on the table."""
    herd: tuple[float, ...] = (-9.53, -10.83, 14.86, 9.62)
    late: tuple[float, ...] = (1.36, 1.95, 0.74, 0.36, -1.87, 0.7, -0.37, 1.3, 0.85)
    """For each seat that has played before."""
    tiger_sees_prey: float = -1.71
    vulture_sees_prey: float = 1.09
    snake_sees_elephant: float = 5.43
    prey_sees_tiger: float = 0.4
    giant_sees_snake: float = -12.49
    prey_with_tiger: float = -6.54
    giant_with_snake: float = -4.6


class Habits:
    """Holds for one round, because it remembers what the plants promise each animal."""

    def __init__(self, plants: Sequence[Plant], taste: Taste) -> None:
        self._taste = taste
        self._plants = plants
        self._likings: dict[tuple[Animal, ...], dict[Animal, float]] = {}
        self._harmony = {
            one: {other: self._together(one, other) for other in ANIMALS.values()}
            for one in ANIMALS.values()
        }

    def play(self, world: JungleBrunchState, noise: float, rng: Random) -> None:
        """Takes the acting seat's next step."""
        if world.acting is None:
            world.play(*self._pair(world, noise, rng))
        elif world.phase is Phase.EAT:
            world.eat(max(world.lunch.edible(world.acting, world.plants), key=_points))
        else:
            ratings = lunch_ratings(world, world.acting)
            world.advance(max(ratings, key=ratings.__getitem__))

    def rating(self, world: JungleBrunchState, one: Animal, other: Animal) -> float:
        likings = self._liked(world)
        return likings[one] + likings[other] + self._harmony[one][other]

    def _pair(self, world: JungleBrunchState, noise: float, rng: Random) -> tuple[Animal, Animal]:
        likings, harmony, highest = self._liked(world), self._harmony, -1e9
        hand = [(card, likings[card] + noise * rng.random()) for card in world.hands[world.actor]]
        for (one, first), (other, second) in combinations(hand, 2):
            rating = first + second + harmony[one][other]
            if rating > highest:
                highest, best = rating, (one, other)
        return best if rng.random() < 0.5 else (best[1], best[0])

    def _liked(self, world: JungleBrunchState) -> dict[Animal, float]:
        shown = tuple([pair[0] for pair in world.pairs if pair])
        if shown not in self._likings:
            self._likings[shown] = _Likings(self._plants, shown, self._taste)
        return self._likings[shown]

    def _together(self, one: Animal, other: Animal) -> float:
        taste = self._taste
        if not may_pair(one, other):
            return -1e6
        if one.species is other.species:
            return taste.herd[_INDEX[one.species]] if one.strength else 0.0
        for first, second in ((one, other), (other, one)):
            if first.species is CUB:
                return taste.food[_INDEX[CUB]] * _meal(self._plants, MENUS[second.species], 1)
            if first.species is TIGER and second.species in PREY:
                return taste.prey_with_tiger
            if first.species is SNAKE and second.species in (ELEPHANT, TIGER):
                return taste.giant_with_snake
        return 0.0


class _Likings(dict[Animal, float]):
    """How gladly each animal is played after these face-up cards."""

    def __init__(self, plants: Sequence[Plant], shown: Sequence[Animal], taste: Taste) -> None:
        self._plants = plants
        self._shown = shown
        self._taste = taste

    def __missing__(self, animal: Animal) -> float:
        taste, species, index = self._taste, animal.species, _INDEX[animal.species]
        liking = taste.eager[index] + taste.late[index] * len(self._shown)
        liking += taste.food[index] * self._food(animal) + self._company(species)
        if animal.strength:
            liking += taste.strength[index] * animal.strength
        self[animal] = liking
        return liking

    def _food(self, animal: Animal) -> float:
        if animal.species is WARTHOG:
            points = sorted(plant.points for plant in self._plants if plant.kind in WARTHOG_MENU)
            return sum(points[-2 * WARTHOG_MEALS :]) / 2
        if animal.species not in MENUS:
            return 0
        ahead = [c for c in self._shown if c.species is animal.species and c >= animal]
        return _meal(self._plants, MENUS[animal.species], len(ahead))

    def _company(self, species: Species) -> float:
        taste, seen = self._taste, [card.species for card in self._shown]
        prey = any(each in PREY for each in seen)
        if species in PREY:
            return taste.prey_sees_tiger * (TIGER in seen)
        if species is VULTURE:
            return taste.vulture_sees_prey * prey
        if species is SNAKE:
            return taste.snake_sees_elephant * (ELEPHANT in seen)
        if species in (ELEPHANT, TIGER):
            hunting = taste.tiger_sees_prey * (prey and species is TIGER)
            return hunting + taste.giant_sees_snake * (SNAKE in seen)
        return 0.0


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


def _points(plant: Plant) -> int:
    return plant.points
