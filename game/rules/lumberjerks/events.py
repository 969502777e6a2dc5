"""What can happen in LumberJerks. Asking a seat out of turn, and its pass, cause no event."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.events import Event
from game.rules.lumberjerks.cards import Card
from game.rules.lumberjerks.odds import Swing
from game.rules.seats import sees


class Outcome(Enum):
    MISS = auto()
    BOUNCED = auto()
    """The Rubber Axe made it fail, whatever the die."""
    HIT = auto()
    CRITICAL = auto()


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """Every seat has its first two cards."""


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: int
    swing: Swing
    """It was forced if this `needs` None."""


@dataclass(frozen=True, slots=True)
class ChopAnnounced(Event):
    """Comes before every chop's asking round, whoever holds what."""

    reveals = True

    seat: int
    swing: Swing
    again: bool


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """The die lies still. Butterfingers may yet have it rolled again."""

    seat: int
    die: int
    swing: Swing


@dataclass(frozen=True, slots=True)
class ChopSettled(Event):
    """The roll stands. The tree has not changed yet."""

    seat: int
    die: int
    swing: Swing
    wildlife: tuple[Card, ...]
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class TreeChanged(Event):
    """`before` and `after` count chopped cards. They are equal if an untouched tree is hit."""

    seat: int
    before: int
    after: int
    cause: Card | None
    """None for a chop with the die."""
    hippy: bool = False
    """Whether a hippy made it grow by one more card."""


@dataclass(frozen=True, slots=True)
class WildlifeLeft(Event):
    """It went to the discards, after a hit or a skip."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    reveals = True

    seat: int
    card: Card | None

    def seen_by(self, viewer: int) -> Event:
        return self if sees(viewer, self.seat) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    cards: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    """A Jerk card or Chop Again went to the discards. What it does follows."""

    seat: int
    card: Card
    target: int | None


@dataclass(frozen=True, slots=True)
class Aimed(Event):
    """A Grow, Wildlife or Hippy card is on its way, whoever holds what."""

    reveals = True

    seat: int
    card: Card
    target: int


@dataclass(frozen=True, slots=True)
class Landed(Event):
    """Wildlife or a hippy now sits at the target's tree, or Grow lies on the discards."""

    seat: int
    card: Card
    target: int
    """The same as `seat` after Back at Ya."""
    penalty: int = 0
    """What it takes off each roll."""


@dataclass(frozen=True, slots=True)
class Stampeded(Event):
    seat: int
    target: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Stole(Event):
    seat: int
    victim: int
    card: Card | None

    def seen_by(self, viewer: int) -> Event:
        shown = sees(viewer, self.seat) or sees(viewer, self.victim)
        return self if shown else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class HippyMoved(Event):
    seat: int
    target: int
    by_repellent: bool


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """The chopper ends its turn without a card, having only Jerk cards or none."""

    seat: int
