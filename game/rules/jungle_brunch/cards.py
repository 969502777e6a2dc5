"""The animals, the plants, who eats what, and the numbers of the game.

The card counts are the published game's. Strengths and points are ours, and house rules may
replace them. Those here are the standard ones, on which records rely: they may never change.
"""

from enum import StrEnum
from typing import Final, NamedTuple

HAND_SIZE: Final = 6
PLANTS_NEEDED: Final = {2: 3, 3: 5, 4: 6, 5: 7}
BAT_DRAIN: Final = 2
WARTHOG_MEALS: Final = 2
SCAVENGED_HUNGER_POINTS: Final = 1
NUMBERS: Final = range(1, 21)
"""The strengths and points that a card can have."""


class Species(StrEnum):
    ELEPHANT = "elephant"
    TIGER = "tiger"
    BUFFALO = "buffalo"
    MONKEY = "monkey"
    SNAKE = "snake"
    VULTURE = "vulture"
    WARTHOG = "warthog"
    BAT = "bat"
    CUB = "cub"


class Kind(StrEnum):
    GRASS = "grass"
    BANANAS = "bananas"
    NUTS = "nuts"


ELEPHANT, TIGER, BUFFALO, MONKEY, SNAKE, VULTURE, WARTHOG, BAT, CUB = Species
GRASS, BANANAS, NUTS = Kind

MENUS: Final = {
    ELEPHANT: (NUTS, BANANAS),
    BUFFALO: (GRASS, BANANAS),
    MONKEY: (BANANAS, NUTS, GRASS),
}
"""What the plant eaters eat, in strict order. They are also the ones who can have a cub."""
WARTHOG_MENU: Final = (BANANAS, GRASS)
"""In no order: the warthog chooses freely."""
PREY: Final = (BUFFALO, MONKEY)
HOSTS: Final = (ELEPHANT, BUFFALO, MONKEY, WARTHOG)

_STRENGTHS = {
    ELEPHANT: (7, 8, 9, 10),
    TIGER: (6, 7, 8),
    BUFFALO: (3, 4, 5, 5, 6, 6),
    MONKEY: (1, 2, 3, 3),
}
_PREY_POINTS = {BUFFALO: (4, 4, 5, 5, 6, 6), MONKEY: (2, 2, 3, 3)}
_ORDINARY_POINTS = {GRASS: (4, 5, 6), BANANAS: (3, 4, 5), NUTS: (2, 3, 4)}
_ABUNDANCE_POINTS = {GRASS: (5, 6), BANANAS: (4, 5), NUTS: (3, 4)}
_ORDINARY_COPIES = 4
_HUNGER_COPIES = 3


class Animal(NamedTuple):
    species: Species
    strength: int = 0
    """0 for the five animals without strength."""
    points: int = 0
    """What it is worth as prey."""

    def __str__(self) -> str:
        """Its points are written only where a standard card does not imply them, as in B5/7."""
        if not self.strength:
            return str(self.species)
        name = f"{self.species[0].upper()}{self.strength}"
        return f"{name}/{self.points}" if self.points and self not in ANIMAL_DECK else name


class Plant(NamedTuple):
    kind: Kind
    points: int
    abundance: bool = False

    def __str__(self) -> str:
        return f"{self.kind[0]}{self.points}{'+' if self.abundance else ''}"

    @property
    def is_hunger(self) -> bool:
        return self.points == 0


class Food(NamedTuple):
    """A card that was eaten, and what it scores for the eater's seat."""

    card: Animal | Plant
    points: int


def _animals_of(species: Species) -> list[Animal]:
    strengths = _STRENGTHS.get(species, (0,))
    points = _PREY_POINTS.get(species, (0,) * len(strengths))
    return [Animal(species, *numbers) for numbers in zip(strengths, points, strict=True)]


def _plants_of(kind: Kind) -> list[Plant]:
    ordinary = sorted([0] * _HUNGER_COPIES + [*_ORDINARY_POINTS[kind]] * _ORDINARY_COPIES)
    abundant = [Plant(kind, points, abundance=True) for points in _ABUNDANCE_POINTS[kind]]
    return [*(Plant(kind, points) for points in ordinary), *abundant]


ANIMAL_DECK: Final = tuple(animal for species in Species for animal in _animals_of(species))
PLANT_DECK: Final = tuple(plant for kind in Kind for plant in _plants_of(kind))
ANIMALS: Final = {str(animal): animal for animal in ANIMAL_DECK}
PLANTS: Final = {str(plant): plant for plant in PLANT_DECK}
EVERY_ANIMAL: Final = tuple(
    Animal(species, strength, points)
    for species in Species
    for strength in (NUMBERS if species in _STRENGTHS else (0,))
    for points in (NUMBERS if species in PREY else (0,))
)
"""All that house rules can make, in the order in which cards are sorted."""
EVERY_PLANT: Final = tuple(
    Plant(kind, points, abundance)
    for kind in Kind
    for abundance in (False, True)
    for points in (NUMBERS if abundance else (0, *NUMBERS))
)
ANIMAL_ORDER: Final = {animal: place for place, animal in enumerate(EVERY_ANIMAL)}.__getitem__
PLANT_ORDER: Final = {plant: place for place, plant in enumerate(EVERY_PLANT)}.__getitem__


def is_herd(one: Animal, other: Animal) -> bool:
    return one.species is other.species


def may_pair(one: Animal, other: Animal) -> bool:
    """Any two cards may be played together, except that a cub needs a parent."""
    if one.species is CUB:
        return other.species in MENUS
    return other.species is not CUB or one.species in MENUS


def is_laid(plants: list[Plant], players: int) -> bool:
    """Whether the table holds enough plants for a round. Abundance cards do not count."""
    kinds = [plant.kind for plant in plants if not plant.abundance]
    return len(kinds) >= PLANTS_NEEDED[players] and len(set(kinds)) == len(Kind)
