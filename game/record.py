"""The record of a game, which is its save file, its replay and its bug report."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import msgspec

from game.documents import DocumentError, encode_document, read_document
from game.rules import GAMES, Game, Moment, RulesError, State
from game.rules.errors import quoted
from game.seating import Seat, default_seats, named
from game.words import files as words

FORMAT = 1


class RecordError(DocumentError):
    """A record that the rules cannot follow."""


class Details(msgspec.Struct, frozen=True, kw_only=True):
    """What the app adds to a record. One key holds it all, so other tools' keys never clash."""

    id: str = ""
    seats: tuple[Seat, ...] = ()
    seed: int | None = None
    starter: int | None = None
    """The seat that the people chose to go first, if they did not leave it to chance."""
    started: datetime | None = None
    finished: datetime | None = None
    assisted: bool = False
    outcomes: tuple[str, ...] = ()
    """The chance steps that had come up before an undo, which must come up again."""


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    players: int
    options: dict[str, bool]
    steps: tuple[str, ...]
    details: Details = msgspec.field(default_factory=Details, name="wildtable")

    @property
    def rules(self) -> Game:
        if self.game not in GAMES:
            known = ", ".join(GAMES)
            raise RecordError(words.UNKNOWN_GAME.format(game=quoted(self.game), games=known))
        return GAMES[self.game]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who sits where. A record that does not say has a person in every seat."""
        return named(self.details.seats or default_seats(self.players, people=self.players))

    def start(self) -> State:
        """The position before the first step."""
        try:
            state = self.rules.start(self.players, self.options)
        except RulesError as error:
            raise RecordError(str(error)) from error
        if (seats := len(self.details.seats)) not in (0, self.players):
            raise RecordError(words.SEAT_COUNT.format(seats=seats, players=self.players))
        return state

    def replay(self, state: State) -> Iterator[list[Moment]]:
        """Takes `state` from the start through every step, and yields what each one caused."""
        for number, text in enumerate(self.steps, start=1):
            try:
                yield state.apply(self.rules.parse(text))
            except RulesError as error:
                fault = words.BAD_STEP.format(number=number, step=quoted(text), cause=error)
                raise RecordError(fault) from error

    def end(self) -> State:
        """The position after the last step."""
        state = self.start()
        for _ in self.replay(state):
            pass
        return state

    def encode(self) -> bytes:
        return encode_document(self)


def read_record(path: Path) -> Record:
    """Raises DocumentError unless the file has a record's shape. Replaying checks its steps."""
    return read_document(path, Record, FORMAT)
