"""What can happen in Awimbawé."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.awimbawe.cards import Card
from game.rules.events import Event
from game.rules.seats import sees


class Edge(Enum):
    """What decided a trick."""

    HIGHER_RANK = auto()
    MOUSE_OVER_ELEPHANT = auto()
    EAGLE_FOUGHT = auto()
    EAGLE_FLED = auto()
    NOT_FOLLOWED = auto()


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    round: int


@dataclass(frozen=True, slots=True)
class FewerCrownsLead(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class LeaderNamed(Event):
    seat: int
    leader: int
    by_cheetah: bool


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class EagleChose(Event):
    seat: int
    fights: bool


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    seat: int
    source: int
    target: int
    card: Card | None
    """None if it lies face down."""


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    seat: int
    pile: int | None
    """None for the hand."""
    card: Card | None

    def seen_by(self, viewer: int) -> Event:
        secret = self.pile is None and not sees(viewer, 1 - self.seat)
        return replace(self, card=None) if secret else self


@dataclass(frozen=True, slots=True)
class PowerDeclined(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickDecided(Event):
    """Both cards still lie on the table."""

    winner: int
    card: Card
    edge: Edge


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    winner: int
    cards: tuple[Card, ...]
    hyenas: int
    """How many the winner now has."""


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    reveals = True

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    winner: int
    crowns: tuple[int, ...]
    by_hyenas: bool
