"""One save for each game, and the history that games move to when they end or are given up."""

from pathlib import Path

from msgspec.structs import replace

from game.match import Match
from game.record import Record, RecordError, read_record
from game.storage.folder import Folder
from game.words import files as words


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def peek(self, game: str) -> Record | None:
        """The saved record, without the cost of replaying it."""
        return self._folder.read(_save_name(game), lambda path: _read_save(path, game))

    def resume(self, game: str) -> Match | None:
        return self._folder.read(_save_name(game), lambda path: Match(_read_save(path, game)))

    def adopt(self, record: Record) -> Match:
        """A match from a file that was opened. Unless it is the save, it is a game of its own."""
        saved = self.peek(record.game)
        if saved == record:
            return Match(record)
        return Match(replace(record, details=replace(record.details, id="")))

    def keep(self, match: Match) -> None:
        """Saves the match, or moves it to the history if it is over."""
        record, name = match.record, _save_name(match.game.key)
        saved = self.peek(record.game)
        same_game = saved is not None and _identity(saved) == _identity(record)
        if match.over and self._archive(record):
            if same_game:
                self._folder.remove(name)
        elif saved is None or same_game or self._archive(saved):
            self._folder.write(name, record.encode())

    def _archive(self, record: Record) -> bool:
        name = f"history/{record.game}-{_identity(record)}.json"
        # A crash just after the last step leaves a stale save, which must not undo the ending.
        earlier = self._folder.read(name, read_record)
        if earlier and earlier.details.finished and not record.details.finished:
            return True
        return self._folder.write(name, record.encode())


def _save_name(game: str) -> str:
    return f"saves/{game}.json"


def _read_save(path: Path, game: str) -> Record:
    record = read_record(path)
    if record.game != game:
        raise RecordError(words.OTHER_GAME)
    return record


def _identity(record: Record) -> str:
    """A digest, because the id is text from a file and must never become a path."""
    from hashlib import sha256  # It loads OpenSSL, which would slow the launch.

    return sha256(ascii(record.details.id or record.steps).encode()).hexdigest()[:16]
