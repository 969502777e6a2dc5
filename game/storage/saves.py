"""One save for each game, and the history that games move to when they end or are given up."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace

from game.match import Match
from game.record import Record, RecordError, read_record
from game.storage.folder import Folder
from game.words import files as words


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._writer = ThreadPoolExecutor(1, "saves")
        self._writing: tuple[Match, Future[None]] | None = None

    def peek(self, game: str) -> Record | None:
        """The saved record, without the cost of replaying it."""
        self.finish_writing()
        return self._saved(game)

    def resume(self, game: str) -> Match | None:
        self.finish_writing()
        return self._folder.read(_save_name(game), lambda path: Match(_read_save(path, game)))

    def adopt(self, record: Record) -> Match:
        """A match from a file that was opened. Unless it is the save, it is a game of its own."""
        saved = self.peek(record.game)
        if saved == record:
            return Match(record)
        return Match(replace(record, details=replace(record.details, id="")))

    def keep(self, match: Match) -> None:
        """Saves the match, or moves it to the history if it is over."""
        self.finish_writing()
        self._store(match.record, match.over)

    def keep_soon(self, match: Match) -> None:
        """Saves in the background, since a disk can take several frames over it.

        An ending is stored at once, so that the history is whole for whoever opens it next.
        """
        if match.over:
            self.keep(match)
            return
        if self._writing and self._writing[0] is match:
            self._writing[1].cancel()  # If it has not begun, the later position replaces it.
        self._writing = match, self._writer.submit(self._store, match.record, over=False)

    def finish_writing(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing[1].result()

    def _saved(self, game: str) -> Record | None:
        return self._folder.read(_save_name(game), lambda path: _read_save(path, game))

    def _store(self, record: Record, over: bool) -> None:
        with self._folder.turn():
            name, saved = _save_name(record.game), self._saved(record.game)
            same_game = saved is not None and _identity(saved) == _identity(record)
            if over and self._archive(record):
                if same_game:
                    self._folder.remove(name)
            elif saved is None or same_game or self._archive(saved):
                self._folder.write(name, record.encode())

    def _archive(self, record: Record) -> bool:
        name = f"history/{record.game}-{_digest(record)}.json"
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


def _identity(record: Record) -> object:
    return record.details.id or record.steps


def _digest(record: Record) -> str:
    """For a file's name, because the id is text from a file and must never become a path."""
    from hashlib import sha256  # It loads OpenSSL, which would slow the launch.

    return sha256(ascii(_identity(record)).encode()).hexdigest()[:16]
