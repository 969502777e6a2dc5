"""The contract that every game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from game.rules.errors import IllegalStepError, Refusal
from game.rules.events import Event, GameEnded
from game.rules.options import Ruleset
from game.rules.seats import CHANCE, NOBODY, ONLOOKER
from game.rules.steps import Step


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one viewer knows, memory included. A hidden card appears as None."""

    ruleset: Ruleset
    viewer: int
    actor: int
    """Whose step is awaited, as far as the viewer may know."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.scores)


class Sight(NamedTuple):
    """An event as one viewer saw it, and their view just after it."""

    event: Event
    view: View


class ResponseWindow(NamedTuple):
    """After a public event, the seats that might answer it out of turn.

    The rules ask only a seat that holds a fitting card, and who is asked is that seat's secret.
    The window follows from public facts alone, so a table can offer it to all of them alike.
    """

    seats: tuple[int, ...]
    """In the order in which they would be asked."""
    decline: Step
    contested: bool = False
    """Whether several of them can hold a fitting card at once."""
    decisive: bool = False
    """Whether so much hangs on the answer that a table should wait for it."""


class Moment:
    """An event together with the position just after it, which may lie in the middle of a step."""

    __slots__ = ("_event", "_state", "window")

    def __init__(self, event: Event, state: "State", window: ResponseWindow | None = None) -> None:
        self._event = event
        self._state = state
        self.window = window

    def event(self, viewer: int) -> Event:
        return self._event.seen_by(viewer)

    def view(self, viewer: int) -> View:
        return self._state.view(viewer)

    def seen_by(self, viewer: int) -> Sight:
        return Sight(self.event(viewer), self.view(viewer))

    def followed_by(self, window: ResponseWindow) -> "Moment":
        return Moment(self._event, self._state, window)


class State(ABC):
    """The whole truth about one game in progress. Small and mutable: search copies it often."""

    __slots__ = ("_moments", "actor", "players", "ruleset", "scores", "watched", "winners")

    def __init__(self, players: int, ruleset: Ruleset) -> None:
        self.players = players
        self.ruleset = ruleset
        self.actor: int = CHANCE
        self.scores = [0] * players
        self.winners: tuple[int, ...] = ()
        self.watched = False
        """True inside `apply` only. Guards each `tell`, so that playouts build no events."""

    @abstractmethod
    def legal(self) -> Sequence[Step]:
        """The acting seat's steps, without repeats. Empty when no seat acts."""

    @property
    @abstractmethod
    def chance_kind(self) -> str:
        """The verb of the chance step that is due, such as "deal" or "roll"."""

    @abstractmethod
    def draw(self, rng: Random) -> Step:
        """A fair outcome for the chance step that is due. Changes nothing."""

    @abstractmethod
    def advance(self, step: Step) -> None:
        """Takes a step that is known to be legal. This is the path that the search plays."""

    @abstractmethod
    def view(self, viewer: int) -> View:
        """What a seat, the ONLOOKER or the ALL_SEEING viewer knows."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent, unwatched copy."""

    @abstractmethod
    def _check_chance(self, step: Step) -> None:
        """Refuses a chance step of the right kind whose outcome is impossible."""

    @abstractmethod
    def _why_not(self, step: Step) -> IllegalStepError:
        """The reason why a step is not among the acting seat's legal ones."""

    def open_steps(self) -> Sequence[Step]:
        """The legal steps that an onlooker can tell are legal. The others depend on the hand."""
        return ()

    @property
    def asks_in_secret(self) -> bool:
        """Whether the actor is answering a response window, which nobody else may know."""
        return self.actor >= 0 and self.view(ONLOOKER).actor != self.actor

    def check(self, step: Step) -> None:
        """Raises IllegalStepError unless the step may be taken now."""
        if self.actor == NOBODY:
            raise IllegalStepError(Refusal.GAME_OVER)
        if self.actor == CHANCE:
            if step.verb != self.chance_kind:
                raise IllegalStepError(Refusal.CHANCE_NEXT, kind=self.chance_kind)
            self._check_chance(step)
        elif step not in self.legal():
            raise self._why_not(step)

    def refusal(self, step: Step) -> IllegalStepError | None:
        """Why the step may not be taken now, or None if it may."""
        try:
            self.check(step)
        except IllegalStepError as error:
            return error
        return None

    def apply(self, step: Step) -> list[Moment]:
        """Checks the step, takes it, and returns what happened. A refused step changes nothing."""
        self.check(step)
        self._moments: list[Moment] = []
        self.watched = True
        self.advance(step)
        self.watched = False
        return self._moments

    # For a game's own rules.

    def tell(self, event: Event) -> None:
        """Call this just after the change that the event reports."""
        self._moments.append(Moment(event, self.copy()))

    def open_window(self, window: ResponseWindow) -> None:
        """Call this just after telling the event that the seats might answer."""
        if window.seats:
            self._moments[-1] = self._moments[-1].followed_by(window)

    def finish(self, winners: Iterable[int]) -> None:
        self.actor = NOBODY
        self.winners = tuple(winners)
        if self.watched:
            self.tell(GameEnded(self.winners))

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise IllegalStepError(Refusal.NO_SUCH_SEAT, seat=seat)

    def _blank_copy(self) -> Self:
        """A copy of the fields of this base class, for `copy` to fill in."""
        twin = object.__new__(type(self))
        twin.players = self.players
        twin.ruleset = self.ruleset
        twin.actor = self.actor
        twin.scores = self.scores[:]
        twin.winners = self.winners
        twin.watched = False
        return twin
