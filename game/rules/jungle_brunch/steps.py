"""The steps of Jungle Brunch and their notation."""

from dataclasses import dataclass
from typing import Final

from game.rules.jungle_brunch.cards import EVERY_ANIMAL, EVERY_PLANT, Animal, Plant
from game.rules.jungle_brunch.diners import BESIDE, Place
from game.rules.jungle_brunch.refusals import Why
from game.rules.steps import First, Step, not_a_step, read, read_seat, split


@dataclass(frozen=True, slots=True)
class Deck(Step):
    """One seat's shuffled animals, top card first."""

    verb = "deck"
    seat: int
    cards: tuple[Animal, ...]


@dataclass(frozen=True, slots=True)
class Plants(Step):
    """The shuffled plants, top card first."""

    verb = "plants"
    cards: tuple[Plant, ...]


@dataclass(frozen=True, slots=True)
class Play(Step):
    verb = "play"
    up: Animal
    down: Animal


@dataclass(frozen=True, slots=True)
class Bat(Step):
    verb = "bat"
    host: Place


@dataclass(frozen=True, slots=True)
class Eat(Step):
    verb = "eat"
    plant: Plant


@dataclass(frozen=True, slots=True)
class Hunt(Step):
    verb = "hunt"
    prey: Place


class _PlaysWith(dict[Animal, Play]):
    """The plays of one face-up card, each built on first use: most pairs never come up."""

    def __init__(self, up: Animal) -> None:
        self._up = up

    def __missing__(self, down: Animal) -> Play:
        return self.setdefault(down, Play(self._up, down))


# Built once, because the search asks for legal steps millions of times.
PLAYS: Final = {up: _PlaysWith(up) for up in EVERY_ANIMAL}
"""By face-up card, then by face-down card."""
BATS: Final = {place: Bat(place) for place in BESIDE}
HUNTS: Final = {place: Hunt(place) for place in BESIDE}
EATS: Final = {plant: Eat(plant) for plant in EVERY_PLANT}

_ANIMALS = {str(animal): animal for animal in EVERY_ANIMAL}
_PLANTS = {str(plant): plant for plant in EVERY_PLANT}
_PLACES = {str(place): place for place in BESIDE}


def parse(text: str) -> Step:
    match split(text):
        case ["deck", seat, *cards]:
            return Deck(read_seat(seat), tuple(read(card, _ANIMALS) for card in cards))
        case ["plants", *cards]:
            return Plants(tuple(read(card, _PLANTS) for card in cards))
        case ["first", seat]:
            return First(read_seat(seat))
        case ["play", up, down]:
            return Play(read(up, _ANIMALS), read(down, _ANIMALS))
        case ["bat", place]:
            return BATS[read(place, _PLACES, Why.NOT_A_PLACE)]
        case ["hunt", place]:
            return HUNTS[read(place, _PLACES, Why.NOT_A_PLACE)]
        case ["eat", plant]:
            return EATS[read(plant, _PLANTS)]
    raise not_a_step(text)
