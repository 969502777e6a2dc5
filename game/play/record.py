"""The record of a game, which is its save file, its replay and its bug report."""

import os
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import force_setattr, replace

from game.files.documents import DocumentError, encode_document
from game.narration.refusals import refusal
from game.play import words
from game.play.seating import Seat, as_recorded, default_seats, named
from game.rules import GAMES, ONLOOKER, Game, Moment, RulesError, State
from game.rules.errors import quoted
from game.text import series

FORMAT = 2
"""The latest. A record without house rules is still written as 1, which older releases read."""
_FORMAT_1_OPTIONS = {"hippies"}


class RecordError(DocumentError):
    """A record that the rules cannot follow."""


class UnknownGameError(RecordError):
    """The record may be sound, and of a game that a later release has."""


class Details(msgspec.Struct, frozen=True, kw_only=True):
    """What the app adds to a record. One key holds it all, so other tools' keys never clash."""

    id: str = ""
    seats: tuple[Seat, ...] = ()
    seed: int | None = None
    """The deal number."""
    later_seed: int | None = None
    """The source of further chance in a game that no known number dealt."""
    starter: int | None = None
    """The seat that the people chose to go first, if they did not leave it to chance."""
    started: datetime | None = None
    finished: datetime | None = None
    assisted: bool = False
    helped: tuple[int, ...] = ()
    """The seats that used a hint or undo."""
    practice: bool = False
    """Whether the cards could be known, or the game was not played here from its start."""
    challenge: str = ""
    """The stop on the game's trail, or the day, whose set table this is."""
    outcomes: tuple[str, ...] = ()
    """The chance steps that had come up before an undo, which must come up again."""


class Progress(NamedTuple):
    """How far a game has come, as anybody may know."""

    moves: int
    scores: tuple[int, ...]


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A game as its table and the text of its steps, from which any position can be replayed."""

    format: int = 1
    game: str
    players: int
    options: dict[str, bool | int]
    steps: tuple[str, ...]
    details: Details = msgspec.field(default_factory=Details, name="wildtable")

    def __post_init__(self) -> None:
        plain = {name.strip().lower() for name in self.options} <= _FORMAT_1_OPTIONS
        force_setattr(self, "format", 1 if plain else FORMAT)

    @property
    def rules(self) -> Game:
        return game_called(self.game)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who sits where. A record that does not say has a person in every seat."""
        return named(self.details.seats or default_seats(self.players, people=self.players))

    @property
    def stored_seats(self) -> tuple[Seat, ...]:
        """The seats as another record should carry them on."""
        return as_recorded(self.details.seats or default_seats(self.players, people=self.players))

    @property
    def undealt(self) -> bool:
        """Whether nothing about the cards is settled yet."""
        details = self.details
        seeded = details.seed is not None or details.later_seed is not None
        return not (self.steps or details.outcomes or seeded)

    def with_details(self, **changes: object) -> "Record":
        return replace(self, details=replace(self.details, **changes))

    def for_practice(self) -> "Record":
        """The same position, as a game of its own that the scoreboard counts apart."""
        return self.with_details(id=new_id(), started=now(), practice=True)

    @property
    def people(self) -> list[int]:
        """The seats that no computer takes."""
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def helped(self) -> tuple[int, ...]:
        """The seats that used a hint or undo. A record that does not say which marks all people."""
        return self.details.helped or (tuple(self.people) if self.details.assisted else ())

    def with_help_for(self, seat: int) -> "Record":
        return self.with_details(assisted=True, helped=tuple(sorted({*self.helped, seat})))

    def start(self) -> State:
        """The position before the first step."""
        try:
            state = self.rules.start(self.players, self.options)
        except RulesError as error:
            raise RecordError(refusal(error)) from error
        if (seats := len(self.details.seats)) not in (0, self.players):
            players = words.PLAYERS.format(count=self.players)
            raise RecordError(words.SEAT_COUNT.format(count=seats, players=players))
        return state

    def replay(self, state: State) -> Iterator[list[Moment]]:
        """Takes `state` from the start through every step, and yields what each one caused."""
        for number, text in enumerate(self.steps, start=1):
            try:
                yield state.apply(self.rules.parse(text))
            except RulesError as error:
                fault = words.BAD_STEP.format(
                    number=number, step=quoted(text), cause=refusal(error)
                )
                raise RecordError(fault) from error

    def end(self) -> State:
        """The position after the last step."""
        state = self.start()
        for _ in self.replay(state):
            pass
        return state

    def progress(self) -> Progress:
        """A seat that was asked in secret has made no move, or the count would tell of its hand."""
        state = self.start()
        moves, actor = 0, state.view(ONLOOKER).actor
        for _ in self.replay(state):
            moves += actor >= 0
            actor = state.view(ONLOOKER).actor
        return Progress(moves, tuple(state.view(ONLOOKER).scores))

    def encode(self) -> bytes:
        return encode_document(self)


def new_id() -> str:
    return os.urandom(8).hex()


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def game_called(name: str) -> Game:
    if (key := name.strip().lower()) not in GAMES:
        raise UnknownGameError(words.UNKNOWN_GAME.format(game=quoted(name), games=series(GAMES)))
    return GAMES[key]
