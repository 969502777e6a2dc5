"""The steps of Jungle Brunch and their notation."""

from dataclasses import dataclass
from typing import Final

from game.rules.jungle_brunch.cards import ANIMALS, PLANTS, Animal, Plant, may_pair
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


# Built once, because the search asks for legal steps millions of times.
PLAYS: Final = {
    up: {down: Play(up, down) for down in ANIMALS.values() if may_pair(up, down)}
    for up in ANIMALS.values()
}
"""By face-up card, then by face-down card: the pairs that are allowed."""
BATS: Final = {place: Bat(place) for place in BESIDE}
HUNTS: Final = {place: Hunt(place) for place in BESIDE}
EATS: Final = {plant: Eat(plant) for plant in PLANTS.values()}

_PLACES = {str(place): place for place in BESIDE}


def parse(text: str) -> Step:
    match split(text):
        case ["deck", seat, *cards]:
            return Deck(read_seat(seat), tuple(read(card, ANIMALS) for card in cards))
        case ["plants", *cards]:
            return Plants(tuple(read(card, PLANTS) for card in cards))
        case ["first", seat]:
            return First(read_seat(seat))
        case ["play", up, down]:
            return Play(read(up, ANIMALS), read(down, ANIMALS))
        case ["bat", place]:
            return BATS[read(place, _PLACES, Why.NOT_A_PLACE)]
        case ["hunt", place]:
            return HUNTS[read(place, _PLACES, Why.NOT_A_PLACE)]
        case ["eat", plant]:
            return EATS[read(plant, PLANTS)]
    raise not_a_step(text)
