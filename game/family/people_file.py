"""Keeps the people between runs, and makes them of the names in an older data folder."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Lock, Thread

from msgspec.structs import replace

from game.family import words
from game.family.people import FORMAT, People
from game.files.documents import DocumentError
from game.play.record_file import skim_record
from game.play.seating import Seat
from game.storage import history, save_file
from game.storage.folder import Folder
from game.storage.settings import Settings
from game.storage.shared_file import FileKind, SharedFile

_KIND = FileKind("people.json", People, FORMAT, words.BAD_VALUES, words.NOT_SAVED)
_HEAD_START = 1.0
"""Seconds for the first screen to be drawn in, before reading records competes for the GIL."""


class PeopleFile:
    """Holds the people as they are now, and saves each change in the background."""

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self._folder = folder
        self._file = SharedFile(folder, _KIND)
        self._changing, self._awaited = Lock(), Event()
        self.people = self._file.load()
        self._reader = Thread(target=self._read_history, name="names", daemon=True)
        if not self.people.history_read:
            remembered = [seat for game in settings.games.values() for seat in game.seats]
            self.change(lambda people: people.with_seated(remembered))
            self._reader.start()

    def change(self, edit: Callable[[People], People]) -> None:
        """Whatever `edit` raises leaves the people as they were."""
        with self._changing:
            if (edited := edit(self.people)) != self.people:
                self.people = edited
                self._file.keep(edited)

    def refresh(self) -> None:
        """Takes up what another window has changed."""
        with self._changing:
            self.people = self._file.reload() or self.people

    def finish_writing(self) -> None:
        self._awaited.set()
        if self._reader.is_alive():
            self._reader.join()
        self._file.finish_writing()

    def close(self) -> None:
        """A reading of the history that is cut short is made again at the next start."""
        self._file.close()

    def _read_history(self) -> None:
        self._awaited.wait(_HEAD_START)
        counts = Counter(_recorded_seats(Folder(self._folder.root)))
        if seats := [seat for seat, _ in counts.most_common()]:
            self.change(lambda people: replace(people.with_seated(seats), history_read=True))


def _recorded_seats(folder: Folder) -> Iterator[Seat]:
    for path in [*folder.documents(save_file.FOLDER), *folder.documents(history.FOLDER)]:
        with suppress(DocumentError):  # The history reports it, when it is opened.
            details = skim_record(path).details
            # Practice may be a friend's record, or have a person under a computer's name.
            if details.challenge or not details.practice:
                yield from details.seats
