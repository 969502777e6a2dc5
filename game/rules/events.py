"""The base of all events, and the events that every game has."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened: one motion on the table, and at most one line in the log."""

    reveals: ClassVar[bool] = False
    """Whether somebody learns a secret by it, so that among people it cannot be undone."""

    def seen_by(self, viewer: int) -> "Event":
        """The event without what is hidden from `viewer`. That it happened is never hidden."""
        return self


@dataclass(frozen=True, slots=True)
class StarterChosen(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winners: tuple[int, ...]
