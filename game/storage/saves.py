"""A file for each unfinished game, which moves to the history when it ends or is given up."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.play.deals import deal_code
from game.play.record import Record, now
from game.play.record_file import read_record, read_sound_record, skim_record
from game.storage.folder import Folder
from game.storage.history import FOLDER as HISTORY
from game.storage.save_file import FOLDER, SaveFile, continues, file_name
from game.storage.writer import Writer


class Save(NamedTuple):
    """An unfinished game."""

    name: str
    """Of its file, within the data folder."""
    record: Record
    played: datetime


class Saves:
    """Keeps unfinished games. Used from one thread; only `finish_writing` and `close` block."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._writer: Writer[SaveFile] = Writer()
        self._files: dict[str, SaveFile] = {}
        """By the id of each game that this copy of the app has played."""

    @property
    def busy(self) -> bool:
        """Whether any step is not on the disk yet."""
        return self._writer.busy

    @property
    def failure(self) -> str:
        """Why saving fails, while it does."""
        return self._writer.failure

    def keep(self, record: Record) -> None:
        """Saves a match's record in the background. One marked as finished goes to the history."""
        file = self._files.setdefault(record.details.id, SaveFile(self._folder, record))
        self._write(file, record, ended=record.details.finished is not None)

    def latest(self, game: str) -> Save | None:
        """Of that game's unfinished ones."""
        return next((save for save in self.unfinished() if save.record.game == game), None)

    def unfinished(self, replayed: bool = False) -> list[Save]:
        """The latest first. If they are `replayed`, every step of each is known to be legal."""
        unwritten = {file.name: file for file in reversed(self._writer.waiting)}
        ahead = [Save(name, f.latest, now()) for name, f in unwritten.items() if not f.ended]
        reader, found = read_sound_record if replayed else skim_record, []
        for path in self._folder.documents(FOLDER):
            name = f"{FOLDER}/{path.name}"
            record = None if name in unwritten else self._folder.read(name, reader)
            if record and not self._clear_if_finished(name, record):
                with suppress(OSError):  # Another copy of the app may have just taken it away.
                    found.append((path.stat().st_mtime, name, record))
        found.sort(key=lambda each: each[:2], reverse=True)
        return ahead + [Save(name, record, datetime.fromtimestamp(t)) for t, name, record in found]

    def secret_deals(self) -> set[str]:
        """The numbers of the deals that are still being played unseen.

        A practice copy of such a game must show neither its number nor its cards.
        """
        games = (save.record.details for save in self.unfinished())
        return {deal_code(g.seed) for g in games if g.seed is not None and not g.practice}

    def is_secret(self, record: Record) -> bool:
        seed = record.details.seed
        return seed is not None and deal_code(seed) in self.secret_deals()

    def find(self, game: str, game_id: str) -> Record | None:
        """The game with this id, finished or still to be played on. None if it was given up."""
        if (file := self._files.get(game_id)) and file in self._writer.waiting:
            return None if file.ended and not file.latest.details.finished else file.latest
        saved, ended = (
            self._folder.read(file_name(folder, game, game_id), read_sound_record)
            for folder in (FOLDER, HISTORY)
        )
        # A crash between writing the entry and removing the save leaves both.
        return ended if ended and ended.details.finished else saved

    def resume(self, save: Save) -> Record | None:
        """The game as it stands now, to be played on. None if it is damaged or has gone."""
        file = self._open(save)
        if file is None:
            return None
        self._files[file.latest.details.id] = file
        return file.latest

    def adopt(self, record: Record) -> Record:
        """What to play on from a record that was opened: its save, or else a game of its own."""
        if record.undealt:
            return record.with_details(id="", started=None)
        for save in self.unfinished():
            if self._holds(save, record) and (resumed := self.resume(save)):
                return resumed
        return record.for_practice()

    def give_up(self, save: Save) -> None:
        """Moves the game to the history, as abandoned."""
        if file := self._open(save):
            self._write(file, file.latest, ended=True)

    def finish_writing(self, seconds: float | None = None) -> bool:
        """Waits for one more try at whatever is not saved. True if all is saved then."""
        return self._writer.finish(seconds)

    def close(self) -> None:
        self._writer.close()

    def _write(self, file: SaveFile, record: Record, ended: bool) -> None:
        file.latest, file.ended = record, ended
        self._writer.submit(file, partial(file.store, record, ended))

    def _clear_if_finished(self, name: str, record: Record) -> bool:
        """A kill between writing a game's ending and removing its save leaves both."""
        entry = self._folder.read(name.replace(FOLDER, HISTORY, 1), read_record)
        ended = entry and entry.details.finished and entry.details.id == record.details.id
        if not (entry and ended and continues(entry, record)):
            return False
        self._write(SaveFile.found(self._folder, name, record), entry, ended=True)
        return True

    def _holds(self, save: Save, record: Record) -> bool:
        """The file may be some steps behind the game."""
        same_id = save.record.details.id == record.details.id
        return same_id and record in (save.record, self._folder.read(save.name, read_record))

    def _open(self, save: Save) -> SaveFile | None:
        for file in self._writer.waiting:
            if file.name == save.name:
                return None if file.ended else file
        record = self._folder.read(save.name, read_sound_record)
        return SaveFile.found(self._folder, save.name, record) if record else None
