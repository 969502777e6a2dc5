"""What can happen in Jalape-NO! Every event is public."""

from dataclasses import dataclass

from game.rules.events import Event
from game.rules.jalape_no.cards import Burn, Card


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """The peppers are still among the hand cards."""

    round: int
    rounds: int


@dataclass(frozen=True, slots=True)
class PepperLaidOut(Event):
    seat: int
    pepper: Card


@dataclass(frozen=True, slots=True)
class MostPointsLead(Event):
    seat: int
    points: int
    """What the seat took in the last round."""


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    leads: bool


@dataclass(frozen=True, slots=True)
class TrickDecided(Event):
    """All its cards still lie on the table."""

    winner: int
    card: Card
    followed: bool
    """Whether anyone else played the led colour."""


@dataclass(frozen=True, slots=True)
class PeppersWon(Event):
    """The trick's peppers have moved to the winner. Its other cards still lie on the table."""

    winner: int
    peppers: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    winner: int
    cards: tuple[Card, ...]
    """What went to the pile: the trick without its peppers."""


@dataclass(frozen=True, slots=True)
class HandsRanOut(Event):
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class LeftoversPiled(Event):
    reveals = True

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class RoundScored(Event):
    round: int
    burns: tuple[tuple[Burn, ...], ...]
    """By seat: each pepper, with the count of its colour."""
    points: tuple[int, ...]
