"""The data folder, and the careful reading and writing of the files in it."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import locket
import platformdirs

from game.files.documents import DocumentError, NewerFormatError, UnreadableError
from game.play.record import UnknownGameError
from game.storage import words
from game.text import Message, Words

T = TypeVar("T")

_RETRIES = 20 if sys.platform == "win32" else 0
_RETRY_SECONDS = 0.005
_LOCK_SECONDS = 2
_DRAFTS = f".{'[0-9a-f]' * 8}.tmp"


def data_folder() -> Path:
    chosen = os.environ.get("WILDTABLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Wildtable", appauthor=False)


class Folder:
    """Reads and writes the data folder. Trouble with a file becomes a notice, and play goes on."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.notices: list[Words] = []
        """Sentences that the player has not been shown yet."""
        self._noticed: set[Message] = set()

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Makes other copies of the app wait, so that what was read still holds when writing.

        A frozen copy, or a disk without locks, must not keep a game from being saved.
        """
        lock = locket.lock_file(
            self.root / ".lock", timeout=_LOCK_SECONDS, retry_period=_RETRY_SECONDS
        )
        with ExitStack() as held:
            with suppress(OSError, locket.LockError):
                self.root.mkdir(parents=True, exist_ok=True)
                held.enter_context(lock)
            yield

    def read(self, name: str, reader: Callable[[Path], T]) -> T | None:
        """The file's content, or None if it is absent or unusable. Nothing is destroyed."""
        path = self.root / name
        try:
            return _retried(lambda: reader(path))
        except NewerFormatError:
            self._leave(name, words.LEFT_ALONE)
        except UnknownGameError:
            self._leave(name, words.OF_UNKNOWN_GAME)
        except UnreadableError as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self._leave(name, words.CANNOT_READ)
        except DocumentError:
            self._set_aside(name)
        return None

    def has(self, name: str) -> bool:
        return os.path.lexists(self.root / name)

    def documents(self, name: str) -> list[Path]:
        """The JSON files in a folder, but for hidden ones."""
        try:
            paths = list((self.root / name).iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            self._leave(name, words.CANNOT_READ)
            return []
        return [path for path in paths if is_document(path.name)]

    def replace(self, name: str, content: bytes) -> None:
        """In one step, so that a crash leaves the old file or the new one. Raises OSError."""
        path = self.root / name
        # A name of its own, because another copy of the app may be writing too.
        draft = path.with_name(f".{os.urandom(4).hex()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _retried(lambda: draft.replace(path))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def write(self, name: str, content: bytes) -> bool:
        """Replaces a file that is not worth a second try. False if that failed."""
        try:
            self.replace(name, content)
        except OSError:
            return False
        return True

    def remove(self, name: str) -> None:
        """Raises OSError if the file stays."""
        if self.has(name):
            _retried(lambda: (self.root / name).unlink(missing_ok=True))

    def sweep(self) -> None:
        """Removes the drafts that a killed app left. The lock spares a running copy's saves."""
        with suppress(OSError):
            if drafts := [*self.root.glob(_DRAFTS), *self.root.glob(f"*/{_DRAFTS}")]:
                with self.lock():
                    for draft in drafts:
                        draft.unlink(missing_ok=True)

    def notice(self, sentence: Message) -> None:
        """Tells the player, unless they have been told already."""
        if sentence not in self._noticed:
            self._noticed.add(sentence)
            self.notices.append(sentence)

    def _set_aside(self, name: str) -> None:
        kept = f"{name}.damaged-{os.urandom(3).hex()}"
        try:
            (self.root / name).rename(self.root / kept)
        except FileNotFoundError:
            pass  # Another copy of the app has set it aside.
        except OSError:
            self._leave(name, words.CANNOT_READ)
        else:
            file, kept = _printable(name), _printable(Path(kept).name)
            self.notice(words.SET_ASIDE.format(file=file, kept=kept))

    def _leave(self, name: str, sentence: Message) -> None:
        self.notice(sentence.format(file=_printable(name)))


def is_document(name: str) -> bool:
    return name.lower().endswith(".json") and not name.startswith(".")


def _printable(name: str) -> str:
    """A file's name may hold characters that a font cannot draw."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _retried(action: Callable[[], T]) -> T:
    """Windows denies access for a moment while a virus scanner or another copy has a file open."""
    for _ in range(_RETRIES):
        try:
            return action()
        except PermissionError:
            pass
        except UnreadableError as error:
            if not isinstance(error.__cause__, PermissionError):
                raise
        time.sleep(_RETRY_SECONDS)
    return action()
