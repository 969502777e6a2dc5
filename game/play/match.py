"""A game in progress: its seats, its record, and its seeded source of chance."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.play.deals import new_seed
from game.play.record import Details, Record, new_id, now
from game.play.seating import Seat, as_recorded
from game.rules import (
    ALL_SEEING,
    CHANCE,
    NOBODY,
    IllegalStepError,
    Moment,
    Options,
    RulesError,
    State,
    Step,
    View,
)
from game.rules.steps import First


class _Checkpoint(NamedTuple):
    """Where the game stood when a step was due."""

    before: State
    first_moment: int


class Match:
    """Holds the true state, and lets others see it only through views and moments."""

    def __init__(self, record: Record) -> None:
        """Carries on from a record. Raises RecordError if the rules cannot follow it."""
        self._state = record.start()
        self.moments: list[Moment] = []
        self._checkpoints = [_Checkpoint(self._state.copy(), 0)]
        for caused in record.replay(self._state):
            self._note(caused)
        self.game = record.rules
        self.seats = record.seats
        self.record = _completed(record, self.over)
        self.people = record.people

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[Seat],
        options: Options | None = None,
        seed: int | None = None,
        starter: int | None = None,
    ) -> Self:
        """A game whose deal number is given is practice, since its cards can be known."""
        details = Details(
            seats=as_recorded(seats), seed=seed, starter=starter, practice=seed is not None
        )
        options = dict(options or {})
        return cls(
            Record(game=game, players=len(seats), options=options, steps=(), details=details)
        )

    @property
    def actor(self) -> int:
        """Who really acts. This can be a secret: what is shown comes from a view's actor."""
        return self._state.actor

    @property
    def over(self) -> bool:
        return self._state.actor == NOBODY

    def view(self, viewer: int) -> View:
        return self._state.view(viewer)

    def legal(self) -> Sequence[Step]:
        return self._state.legal()

    def open_steps(self) -> Sequence[Step]:
        return self._state.open_steps()

    @property
    def asks_in_secret(self) -> bool:
        return self._state.asks_in_secret

    def refusal(self, step: Step) -> IllegalStepError | None:
        return self._state.refusal(step)

    def actor_before(self, number: int) -> int:
        """Who took the step with this index."""
        return self._checkpoints[number].before.actor

    def as_if_asked(self, seat: int, decline: Step) -> State | None:
        """The position in which the seat is asked once those before it decline, if there is one."""
        state = self._state.copy()
        while state.asks_in_secret:
            if state.actor == seat:
                return state
            if state.apply(decline):
                break
        return None

    def resume_point(self) -> int:
        """How many moments count as shown when the game is continued.

        A save stops at a seat that holds a fitting card, and has run on if there is none. So that
        both look the same, a game goes back to the window of the last step that everybody saw.
        """
        windows = [(count, m.window) for count, m in enumerate(self.moments, 1) if m.window]
        if self.over or not windows:
            return len(self.moments)
        count, window = windows[-1]
        later = (
            state.asks_in_secret and step == str(window.decline)
            for step, (state, first_moment) in zip(
                self.record.steps, self._checkpoints, strict=False
            )
            if first_moment >= count
        )
        return count if all(later) else len(self.moments)

    def chance(self) -> Step:
        """The outcome that is due: one that an undo took back, or else the seed's.

        The nth outcome of each kind depends on the seed alone, so the same seed gives the same
        deals whatever is played, and neither undo nor a reload can roll again.
        """
        kind, details = self._state.chance_kind, self.record.details
        if kind == First.verb and details.starter in range(len(self.seats)):
            return First(details.starter or 0)
        earlier = len(_of_kind(self.record.steps, kind))
        for text in _of_kind(details.outcomes, kind)[earlier : earlier + 1]:
            with suppress(RulesError):
                self._state.check(step := self.game.parse(text))
                return step
        seed = details.later_seed if details.seed is None else details.seed
        return self._state.draw(_stream(seed, kind, earlier))

    def take(self, step: Step) -> list[Moment]:
        """Takes and records a step, or raises IllegalStepError and changes nothing."""
        caused = self._state.apply(step)
        self._note(caused)
        details = self.record.details
        if self.over:
            details = replace(details, finished=now())
        self.record = replace(self.record, steps=(*self.record.steps, str(step)), details=details)
        return caused

    def mark_helped(self, seat: int) -> None:
        self.record = self.record.with_help_for(seat)

    def undo_point(self, was_asked: Callable[[State], bool]) -> int | None:
        """How many steps remain when the last decision of a person is taken back, if it can be.

        Among several people, nothing that was revealed, rolled or played by another is undone.
        """
        if self.over or not self.people:
            return None
        shared = len(self.people) > 1
        for length in reversed(range(len(self.record.steps))):
            state, first_moment = self._checkpoints[length]
            seat = state.actor
            if shared and (seat not in self.people or self._revealed_since(first_moment)):
                return None
            if seat in self.people and was_asked(state):
                return length
        return None

    def rewound(self, length: int) -> "Match":
        """The same game after its first steps. Whoever took the next one counts as helped."""
        steps = self.record.steps
        details = self.record.with_help_for(self.actor_before(length)).details
        taken = zip(steps, self._checkpoints, strict=False)
        outcomes = tuple(step for step, point in taken if point.before.actor == CHANCE)
        kept = max(outcomes, details.outcomes, key=len)
        details = replace(details, finished=None, outcomes=kept)
        return Match(replace(self.record, steps=steps[:length], details=details))

    def _note(self, caused: list[Moment]) -> None:
        self.moments += caused
        self._checkpoints.append(_Checkpoint(self._state.copy(), len(self.moments)))

    def _revealed_since(self, first_moment: int) -> bool:
        events = (moment.event(ALL_SEEING) for moment in self.moments[first_moment:])
        return any(event.reveals for event in events)


def rematch(record: Record, same_deal: bool = False) -> Record:
    """A new game with the same seats and options. A set table keeps its deal."""
    details = record.details if same_deal or record.details.challenge else Details()
    return Match.new(
        record.game, record.stored_seats, record.options, details.seed, details.starter
    ).record.with_details(challenge=details.challenge)


def deal_number(record: Record) -> int | None:
    """The number that deals a game again. It gives every hand away, so only at the end."""
    if not record.details.finished or (seed := record.details.seed) is None:
        return None
    # A record may carry a seed that never dealt its cards.
    start = record.start()
    shuffle = start.draw(_stream(seed, start.chance_kind, 0))
    return seed if shuffle == record.rules.parse(record.steps[0]) else None


def _of_kind(steps: Sequence[str], kind: str) -> list[str]:
    return [step for step in steps if step.split()[:1] == [kind]]


def _stream(seed: int | None, kind: str, earlier: int) -> Random:
    return Random(f"{seed}/{kind}/{earlier}")


def _completed(record: Record, over: bool) -> Record:
    """Fills in what a new game, or a record from elsewhere, leaves out."""
    details = record.details
    if record.undealt:
        record = record.with_details(seed=new_seed())
    elif details.seed is None and details.later_seed is None:
        record = record.with_details(later_seed=new_seed(), practice=True)
    return record.with_details(
        id=details.id or new_id(),
        seats=record.stored_seats,
        started=details.started or now(),
        finished=(details.finished or now()) if over else None,
    )
