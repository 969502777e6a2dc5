"""An animal on the table: its place, and what becomes of it."""

from enum import Enum, auto
from typing import Final, NamedTuple

from game.rules.jungle_brunch.cards import PLANTS_NEEDED, Animal, Food


class Place(NamedTuple):
    """Where a played card lies: `2u` is seat 2's face-up card, `2d` its face-down one."""

    seat: int
    down: bool

    def __str__(self) -> str:
        return f"{self.seat}{'d' if self.down else 'u'}"


PLACES: Final = tuple((Place(seat, False), Place(seat, True)) for seat in range(max(PLANTS_NEEDED)))
BESIDE: Final = {place: pair[not place.down] for pair in PLACES for place in pair}
"""The same seat's other place."""


class Fate(Enum):
    """What has become of an animal in this round."""

    WAITING = auto()
    FED = auto()
    """It got something, be it a hunger card or its own seat's animal."""
    UNFED = auto()
    """It found nothing on its menu, or no prey."""
    FLED = auto()
    TAKEN_BY_TIGER = auto()
    TAKEN_BY_VULTURE = auto()
    LOST_MEAL = auto()
    """A cub whose parent got no card."""
    WORKED = auto()
    """A bat that landed, or a snake that scared."""
    IDLE = auto()
    """A bat that found no host, or a snake that found nobody to scare."""


GONE: Final = (Fate.FLED, Fate.TAKEN_BY_TIGER, Fate.TAKEN_BY_VULTURE)
"""The fates of an animal that is no longer on the table."""


class Diner(NamedTuple):
    """One revealed card. Both cards of a herd have its strength and fate; the face-up one eats."""

    place: Place
    animal: Animal
    herd: bool
    strength: int | None
    """After herding and bats. None for an animal without strength."""
    bat: Place | None
    """The place of the bat that sits on it."""
    fate: Fate
    meal: tuple[Food, ...]
    prey: Place | None
    """The animal that it caught."""
    hunter: Place | None
    """The animal that caught it."""


class Quarry(Enum):
    """Why a hunter may take an animal."""

    STRONGEST = auto()
    ATE_HUNGER = auto()
    WENT_UNFED = auto()
    FED_LAST = auto()
