"""A game in progress: its seats, its record, and its seeded source of chance."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Self

from msgspec.structs import replace

from game.narration import NARRATORS
from game.record import Details, Record
from game.rules import NOBODY, IllegalStepError, Moment, Step, View
from game.rules.steps import First
from game.seating import Seat, named

DEAL_NUMBERS = range(1, 1_000_000)


class Match:
    """Holds the true state, and lets others see it only through views and moments."""

    def __init__(self, record: Record) -> None:
        """Carries on from a record. Raises RecordError if the rules cannot follow it."""
        self._state = record.start()
        self.moments: list[Moment] = [m for caused in record.replay(self._state) for m in caused]
        self.game = record.rules
        self.seats = record.seats
        self.record = replace(record, details=_completed(record.details, self.seats))
        self.names = [seat.name for seat in self.seats]
        self.people = [number for number, seat in enumerate(self.seats) if seat.level is None]
        self.narrator = NARRATORS[record.game](self.names)

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[Seat],
        options: Mapping[str, bool] | None = None,
        seed: int | None = None,
        starter: int | None = None,
    ) -> Self:
        details = Details(seats=named(seats), seed=seed, starter=starter)
        options = dict(options or {})
        return cls(
            Record(game=game, players=len(seats), options=options, steps=(), details=details)
        )

    def rematch(self, seed: int | None = None) -> "Match":
        return Match.new(self.game.key, self.seats, self.record.options, seed)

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

    def refusal(self, step: Step) -> str | None:
        """Why the step may not be taken now, or None if it may."""
        try:
            self._state.check(step)
        except IllegalStepError as error:
            return str(error)
        return None

    def chance(self) -> Step:
        """The outcome that is due.

        The nth outcome of each kind depends on the seed alone, so the same seed gives the same
        deals whatever is played, and neither undo nor a reload can roll again.
        """
        kind, details = self._state.chance_kind, self.record.details
        if kind == "first" and details.starter in range(len(self.seats)):
            return First(details.starter or 0)
        earlier = Counter(step.split()[0] for step in self.record.steps)[kind]
        return self._state.draw(Random(f"{details.seed}/{kind}/{earlier}"))

    def take(self, step: Step) -> list[Moment]:
        """Takes and records a step, or raises IllegalStepError and changes nothing."""
        caused = self._state.apply(step)
        self.moments += caused
        details = self.record.details
        if self.over:
            details = replace(details, finished=_now())
        self.record = replace(self.record, steps=(*self.record.steps, str(step)), details=details)
        return caused


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _completed(details: Details, seats: tuple[Seat, ...]) -> Details:
    """Fills in what a record from elsewhere leaves out."""
    return replace(
        details,
        id=details.id or secrets.token_hex(8),
        seats=seats,
        seed=secrets.choice(DEAL_NUMBERS) if details.seed is None else details.seed,
        started=details.started or _now(),
    )
