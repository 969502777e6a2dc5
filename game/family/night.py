"""The plan of a game night, and its file.

The plan names each game's record by its id, and holds no result. So a game counts once at most,
and a copy of it, which has another id, never does.
"""

from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.family import words
from game.family.people import People
from game.play.match import Match
from game.play.record import Record
from game.play.seating import Seat
from game.rules import GAMES
from game.storage.folder import Folder
from game.storage.shared_file import FileKind, SharedFile

FORMAT = 1
MOST_GAMES = 5
_USUAL_GAMES = 3


class NightGame(msgspec.Struct, frozen=True):
    """One game in the run."""

    game: str
    options: dict[str, bool | int] = {}
    record: str = ""
    """The id of the record that counts. Empty until the game is dealt."""


class Night(msgspec.Struct, frozen=True, kw_only=True):
    """Who plays, and what. Between nights it has no games, and remembers the seats."""

    format: int = FORMAT
    seats: tuple[Seat, ...] = ()
    games: Annotated[tuple[NightGame, ...], msgspec.Meta(max_length=MOST_GAMES)] = ()

    def number_of(self, record: Record) -> int | None:
        """Which of the games the record is."""
        ids = [each.record for each in self.games]
        return ids.index(record.details.id) if record.details.id in filter(None, ids) else None

    def with_games(self, numbers: Iterable[int]) -> "Night":
        return replace(self, games=tuple(self.games[number] for number in numbers))


_KIND = FileKind("night.json", Night, FORMAT, words.BAD_VALUES, words.NIGHT_NOT_SAVED)


class NightFile:
    """Holds the plan of the night that is under way, and saves each change in the background."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._file = folder, SharedFile(folder, _KIND)
        self.plan = self._playable(self._file.load())

    def keep(self, plan: Night) -> None:
        self.plan = plan
        self._file.keep(plan)

    def deal(self, number: int, people: People) -> Record:
        """A fresh game, which counts in place of any earlier try at that one."""
        games, seats = list(self.plan.games), [*map(people.today, self.plan.seats)]
        rules = GAMES[games[number].game]
        options = rules.house_rules(games[number].options, len(seats))
        record = Match.new(rules.key, seats, options).record
        games[number] = replace(games[number], record=record.details.id)
        self.keep(replace(self.plan, games=tuple(games)))
        return record

    def end(self) -> None:
        self.keep(self.plan.with_games(()))

    def refresh(self) -> None:
        """Takes up what another window has changed."""
        self.plan = self._playable(self._file.reload() or self.plan)

    def finish_writing(self) -> None:
        self._file.finish_writing()

    def close(self) -> None:
        self._file.close()

    def _playable(self, plan: Night) -> Night:
        """The file may have been edited."""
        games = [replace(each, game=each.game.strip().lower()) for each in plan.games]
        fit = tuple(each for each in games if each.game in fitting_games(len(plan.seats)))
        if len(fit) < len(games):
            _KIND.name_bad_values(self._folder, ["games"])
        return replace(plan, games=fit)


def fitting_games(players: int) -> list[str]:
    return [key for key, game in GAMES.items() if players in game.players]


def run_for(players: int, wished: Iterable[str]) -> list[str]:
    """The wished games that fit. Failing those, all that fit, and a lone one several times."""
    fit = fitting_games(players)
    usual = fit * _USUAL_GAMES if len(fit) == 1 else fit[:MOST_GAMES]
    return [game for game in wished if game in fit] or usual
