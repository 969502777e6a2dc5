"""What one audience may know of a game. All that is shown, said or sent follows from a feed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from game.coach.advice import Opinion
from game.rules import ONLOOKER, Event, Moment, ResponseWindow, Sight, Step, View
from game.rules.seats import together
from game.text import Words


class Question(NamedTuple):
    """A decision that a person is being asked for."""

    seat: int
    legal: tuple[Step, ...]
    """Those that the audience may know of. With none, only the seat's own feed can answer."""
    position: int
    """Goes back with the answer, so that a late or doubled one is refused."""


class OpenWindow(NamedTuple):
    """A response window in which the people at a shared screen may call."""

    seats: tuple[int, ...]
    time_left: float | None
    """As a share of the whole. None if it stays open until somebody carries on."""
    caller: int | None
    caller_goes_first: bool
    """Whether no other person's card could come before the caller's."""


class Hint(NamedTuple):
    """Expert's advice. It has no step while Expert thinks, or if that failed."""

    step: Step | None = None
    opinions: tuple[Opinion, ...] = ()
    """On every legal step, the best first. `step` is that one, or on request the runner-up."""
    failure: Words = ""

    def opinion(self, step: Step) -> Opinion:
        return next(each for each in self.opinions if each.step == step)


@dataclass(frozen=True)
class Feed:
    """A game as one audience has it now: a seat, the ONLOOKER, or the ALL_SEEING viewer."""

    view: View
    """After all that has been shown."""
    news: Sight | None = None
    """The next thing to show. While there is any, nobody is asked."""
    question: Question | None = None
    window: OpenWindow | None = None
    calls: frozenset[int] = frozenset()
    """The seats that want to be asked at their next chance to respond."""
    undo: int | None = None
    """The seat whose move an undo would take back."""
    hint: Hint | None = None
    over: bool = False
    awaited: frozenset[int] = frozenset()
    """The seats on phones that the game will not go on without."""


class FeedSource(Protocol):
    """What a table shows: a game being played, a lesson, or a playback."""

    def feed(self, audience: int) -> Feed: ...

    def log(self, audience: int) -> list[Event]:
        """The events that have been shown."""

    def mark_shown(self) -> None:
        """The table has shown the news, so the story may go on."""


class Story:
    """The moments of a game and how many have been shown. It cuts each audience's secrets."""

    def __init__(
        self, start: View, moments: Sequence[Moment], shown: int, people: Sequence[int] = ()
    ) -> None:
        """`start` is the view before the first moment, in which nothing is secret yet."""
        self._start = start
        self._moments = moments
        self._shown = shown
        self._views: dict[tuple[int, int], View] = {}
        pooling = (ONLOOKER, *people) if start.ruleset.open_hands else ()
        self._eyes = dict.fromkeys(pooling, together(people))
        """With open hands, everybody at the screen knows what any of the people knows."""

    @property
    def shown(self) -> int:
        return self._shown

    @property
    def caught_up(self) -> bool:
        return self._shown == len(self._moments)

    @property
    def window(self) -> ResponseWindow | None:
        """The one that follows the last moment shown."""
        return self._moments[self._shown - 1].window if self._shown else None

    @property
    def window_ahead(self) -> bool:
        return any(moment.window for moment in self._moments[self._shown :])

    def advance(self) -> None:
        self._shown += 1

    def skip_to(self, shown: int) -> None:
        self._shown = shown

    def cut(self, view_of: Callable[[int], View], audience: int) -> View:
        """The audience's view of a position, which gives each viewer's."""
        if audience in self._eyes:
            return replace(view_of(self._eyes[audience]), viewer=audience)
        return view_of(audience)

    def view(self, audience: int) -> View:
        if self._shown:
            return self._view_of(self._shown - 1, audience)
        return replace(self._start, viewer=audience)

    def news(self, audience: int) -> Sight | None:
        if self.caught_up:
            return None
        event = self._event(self._moments[self._shown], audience)
        return Sight(event, self._view_of(self._shown, audience))

    def log(self, audience: int) -> list[Event]:
        return [self._event(moment, audience) for moment in self._moments[: self._shown]]

    def _view_of(self, index: int, audience: int) -> View:
        """A table asks for the same two in every frame."""
        if (index, audience) not in self._views:
            self._views = {k: view for k, view in self._views.items() if abs(k[0] - index) < 2}
            self._views[index, audience] = self.cut(self._moments[index].view, audience)
        return self._views[index, audience]

    def _event(self, moment: Moment, audience: int) -> Event:
        return moment.event(self._eyes.get(audience, audience))
