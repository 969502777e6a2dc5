"""A record laid out in time, so that it can be gone through in either direction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.catalogue import definition_of
from game.play.feed import Feed
from game.play.record import Record
from game.rules import CHANCE, Event, Moment, State, View


class _Frame(NamedTuple):
    view: Callable[[int], View]
    moment: Moment | None
    """None where the game rests between two steps."""


class Timeline:
    """Positions are numbers. There is one after every event, and one more after every step."""

    def __init__(self, record: Record) -> None:
        """Raises RecordError if the rules cannot follow the record."""
        state = record.start()
        self.narrator = definition_of(record.game).narrator([seat.name for seat in record.seats])
        self.states: list[State] = [state.copy()]
        """Before each step, and after the last."""
        self._frames = [_Frame(self.states[0].view, None)]
        self._rests = [0]
        for moments in record.replay(state):
            self.states.append(state.copy())
            self._frames += [_Frame(moment.view, moment) for moment in moments]
            self._rests.append(len(self._frames))
            self._frames.append(_Frame(self.states[-1].view, None))
        self.end = self._rests[-1]
        dealt = (n for n, each in enumerate(self.states) if each.actor != CHANCE)
        self.start = self.before(next(dealt, -1))
        """Where the cards have been dealt, and the first seat is to act."""

    def before(self, step: int) -> int:
        """The position in which the record's step with this index was taken."""
        return self._rests[step]

    def view(self, position: int, viewer: int) -> View:
        return self._frames[position].view(viewer)

    def moment(self, position: int) -> Moment | None:
        """None where the game rests between two steps."""
        return self._frames[position].moment

    def log(self, position: int, viewer: int) -> list[Event]:
        return [f.moment.event(viewer) for f in self._frames[: position + 1] if f.moment]

    def stops(self, viewer: int) -> Sequence[int]:
        """Where to pause, so that each stretch shows the viewer something and tells one line."""
        stops, stretch_is_empty, told, rested = [self.start], True, False, True
        for position in range(self.start + 1, self.end + 1):
            if event := self._event(position, viewer):
                tells = bool(self.narrator.tell(event))
                if not stretch_is_empty and (rested or (told and tells)):
                    stops.append(position - 1)
                    told = False
                stretch_is_empty, told, rested = False, told or tells, False
            elif self._frames[position].moment is None:
                rested = True
        return stops if self.start == self.end else [*stops, self.end]

    def _event(self, position: int, viewer: int) -> Event | None:
        moment = self._frames[position].moment
        return moment.event(viewer) if moment else None


class Stretch:
    """The feed of a playback, from one position of a timeline to another."""

    def __init__(self, timeline: Timeline, start: int, end: int) -> None:
        self._timeline = timeline
        self._at, self._end = start, end
        self._coming = [at for at in range(start + 1, end + 1) if timeline.moment(at)]

    def feed(self, audience: int) -> Feed:
        moment = self._timeline.moment(self._coming[0]) if self._coming else None
        view = self._timeline.view(self._at if moment else self._end, audience)
        return Feed(view, moment.seen_by(audience) if moment else None)

    def log(self, audience: int) -> list[Event]:
        return self._timeline.log(self._at, audience)

    def mark_shown(self) -> None:
        self._at = self._coming.pop(0)
