"""What can happen in Jungle Brunch. Each Diner is as it was just after the event."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.events import Event
from game.rules.jungle_brunch.cards import Animal, Kind, Plant
from game.rules.jungle_brunch.diners import Diner, Place, Quarry
from game.rules.seats import sees


class Ending(Enum):
    LAST_ROUND = auto()
    OUT_OF_PLANTS = auto()


@dataclass(frozen=True, slots=True)
class DeckShuffled(Event):
    seat: int | None
    """None for the plants."""


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    """The leader has the Pack Leader card. The plants may yet run out."""

    round: int
    leader: int


@dataclass(frozen=True, slots=True)
class PlantTurnedUp(Event):
    reveals = True

    plant: Plant


@dataclass(frozen=True, slots=True)
class HandFilled(Event):
    reveals = True

    seat: int
    drawn: tuple[Animal | None, ...]

    def seen_by(self, viewer: int) -> Event:
        return self if sees(viewer, self.seat) else replace(self, drawn=(None,) * len(self.drawn))


@dataclass(frozen=True, slots=True)
class PairPlayed(Event):
    seat: int
    up: Animal
    down: Animal | None

    def seen_by(self, viewer: int) -> Event:
        return self if sees(viewer, self.seat) else replace(self, down=None)


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """All the face-down cards turn at once."""

    reveals = True

    cards: tuple[Animal, ...]
    """By seat."""


@dataclass(frozen=True, slots=True)
class HerdFormed(Event):
    herd: Diner


@dataclass(frozen=True, slots=True)
class BatLanded(Event):
    bat: Diner
    host: Diner


@dataclass(frozen=True, slots=True)
class NoHost(Event):
    bat: Diner


@dataclass(frozen=True, slots=True)
class SnakesHissed(Event):
    """Nobody has run yet."""

    snakes: tuple[Place, ...]
    scared: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class RanAway(Event):
    runner: Diner


@dataclass(frozen=True, slots=True)
class QueueFixed(Event):
    queue: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Ate(Event):
    eater: Diner
    plant: Plant
    missed: tuple[Kind, ...]
    """The kinds that come earlier on its menu, but were not on the table."""


@dataclass(frozen=True, slots=True)
class WentUnfed(Event):
    """Nothing on its menu was left. A warthog may already have had one plant."""

    eater: Diner
    menu: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class CubLostMeal(Event):
    cub: Diner
    parent: Diner
    """Its fate is the reason."""


@dataclass(frozen=True, slots=True)
class Hunted(Event):
    """The hunter's meal says what its seat gained."""

    hunter: Diner
    prey: Diner
    why: Quarry
    lost_meal: bool
    """Whether the prey was still waiting for its turn to eat."""


@dataclass(frozen=True, slots=True)
class NoPrey(Event):
    hunter: Diner


@dataclass(frozen=True, slots=True)
class FierceHunterTaken(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    """The animals still lie on the table."""

    round: int
    diners: tuple[tuple[Diner, ...], ...]
    """By seat, the face-up card first."""
    points: tuple[int, ...]
    """What each seat gained in this round."""
    fierce_hunter: int | None


@dataclass(frozen=True, slots=True)
class TableCleared(Event):
    """The animals are discarded. Uneaten plants stay."""


@dataclass(frozen=True, slots=True)
class BrunchOver(Event):
    why: Ending


@dataclass(frozen=True, slots=True)
class TieBroken(Event):
    """The number of cards in the food piles has decided among seats with equal points."""

    tied: tuple[int, ...]
    cards: tuple[int, ...]
    """By seat, for every seat."""
