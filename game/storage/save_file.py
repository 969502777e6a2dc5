"""One game's place on the disk, which another copy of the app may be writing to as well."""

from typing import Self

from game.play.record import Record, new_id, now
from game.play.record_file import read_record
from game.storage import words
from game.storage.folder import Folder
from game.storage.history import FOLDER as HISTORY

FOLDER = "saves"


class SaveFile:
    """Stores one game. If another copy of the app has played on, this one takes a new id."""

    def __init__(self, folder: Folder, record: Record) -> None:
        self.latest = record
        """What was last handed over to be stored."""
        self.ended = False
        self.name = _name(FOLDER, record)
        self._folder = folder
        self._seen: Record | None = None
        """What this copy last read from the file, or wrote to it."""
        self._fork: dict[str, object] = {}
        """The details that set this copy's game apart, once the two have parted."""

    @classmethod
    def found(cls, folder: Folder, name: str, record: Record) -> Self:
        """A file of any name. The app gives every game an id, so one without is from elsewhere."""
        file = cls(folder, record if record.details.id else record.for_practice())
        file.name, file._seen = name, record
        return file

    def store(self, record: Record, ended: bool) -> None:
        """Waits for the lock and the disk. After an OSError it can be called again."""
        record = record.with_details(**self._fork)
        with self._folder.lock():
            if not self._is_ours(record, ended):
                record = self._branch_off(record)
            if not ended:
                self._folder.replace(self.name, record.encode())
                self._seen = record
                return
            entry = _name(HISTORY, record)
            if not _has_ending_of(self._folder.read(entry, read_record), record):
                self._folder.replace(self._usable(entry, record), record.encode())
            self._folder.remove(self.name)

    def _is_ours(self, record: Record, ended: bool) -> bool:
        """Whether the record can be stored under its id without the loss of anybody's steps."""
        self.name = self._usable(self.name, record)
        saved = self._folder.read(self.name, read_record)
        entry = self._folder.read(_name(HISTORY, record), read_record)
        if saved is None:
            return entry is None or (ended and _has_ending_of(entry, record))
        if self._seen is None:
            untouched = continues(record, saved)
        else:
            untouched = saved.encode() in (self._seen.encode(), record.encode())
        if untouched and ended and entry:
            # A crash between writing the entry and removing the save leaves both.
            return _has_ending_of(entry, record) or continues(record, entry)
        return untouched

    def _branch_off(self, record: Record) -> Record:
        self._fork = {"id": new_id(), "started": now(), "practice": True}
        record = record.with_details(**self._fork)
        self.name, self._seen = _name(FOLDER, record), None
        self._folder.notices.append(words.PARTED)
        return record

    def _usable(self, name: str, record: Record) -> str:
        """The name, or another if a file that must be left alone has it."""
        if self._folder.read(name, read_record) or not self._folder.has(name):
            return name
        return _name(name.partition("/")[0], record.with_details(id=new_id()))


def continues(later: Record, earlier: Record) -> bool:
    return later.steps[: len(earlier.steps)] == earlier.steps


def _has_ending_of(entry: Record | None, record: Record) -> bool:
    return entry is not None and continues(entry, record)


def _name(folder: str, record: Record) -> str:
    return file_name(folder, record.game, record.details.id)


def file_name(folder: str, game: str, game_id: str) -> str:
    """By a digest, because the id is text from a file and must never become a path."""
    from hashlib import sha256  # It loads OpenSSL, which would slow the launch.

    digest = sha256(ascii(game_id).encode()).hexdigest()[:16]
    return f"{folder}/{game}-{digest}.json"
