"""A file of values that every running copy of the app may change."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec

from game.files.documents import encode_document, read_document
from game.storage.folder import Folder
from game.storage.salvage import salvage
from game.storage.writer import Writer
from game.text import Message, series

T = TypeVar("T")

_MOST_NAMED = 4


@dataclass(frozen=True)
class FileKind(Generic[T]):
    """A file's name and shape, and what is said when it gives trouble."""

    name: str
    shape: type[T]
    """A struct whose fields all have defaults."""
    format: int
    bad_values: Message
    not_saved: Message

    def name_bad_values(self, folder: Folder, paths: list[str]) -> None:
        names = [repr(path[:60]) for path in paths[:_MOST_NAMED]]
        names[-1] += "…" * (len(paths) > _MOST_NAMED)
        folder.notice(self.bad_values.format(names=series(names), file=self.name))


class SharedFile(Generic[T]):
    """Loads and saves one file. It writes only its own changes, so another copy's stay."""

    def __init__(self, folder: Folder, kind: FileKind[T]) -> None:
        self._folder, self._kind = folder, kind
        self._stored: dict[str, Any] = {}
        self._writer: Writer[str] = Writer()

    @property
    def busy(self) -> bool:
        """Whether a first try is under way."""
        return self._writer.busy and not self._writer.failure

    def load(self) -> T:
        return self._take_up(self._read() or {})

    def reload(self) -> T | None:
        """None if the file cannot be used, or lacks changes that wait to be written."""
        content = None if self._writer.busy else self._read()
        return None if content is None else self._take_up(content)

    def keep(self, value: T) -> None:
        """Saves the value in the background."""
        self._writer.submit(self._kind.name, partial(self._store, deepcopy(value)))

    def finish_writing(self) -> None:
        self._writer.finish()

    def close(self) -> None:
        self._writer.close()

    def _take_up(self, content: dict[str, Any]) -> T:
        value = msgspec.convert(content, self._kind.shape)
        self._stored = msgspec.to_builtins(value)
        return value

    def _store(self, value: T) -> None:
        folder, name, after = self._folder, self._kind.name, msgspec.to_builtins(value)
        with folder.lock():
            content = self._read()
            if content is None and folder.has(name):
                return  # It is unreadable or too new, and the player has been told.
            merged = _merge(self._stored, after, content or after)
            try:
                folder.replace(name, encode_document(merged, indent=2))
            except OSError as error:
                folder.notice(self._kind.not_saved.format(cause=error.strerror))
                raise
        self._stored = after

    def _read(self) -> dict[str, Any] | None:
        """The file's content, less its bad values."""
        kind = self._kind
        return self._folder.read(
            kind.name, lambda path: read_document(path, dict[str, Any], kind.format, self._mend)
        )

    def _mend(self, content: dict[str, Any]) -> dict[str, Any]:
        if isinstance(found := content.get("format"), int) and found > self._kind.format:
            return content
        sound, bad = salvage(content, self._kind.shape)
        if bad:
            self._kind.name_bad_values(self._folder, bad)
        return sound | {"format": self._kind.format}


def _merge(before: dict[str, Any], after: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Their content, with whatever has changed from `before` to `after`."""
    merged = {key: value for key, value in theirs.items() if key in after or key not in before}
    for key, value in after.items():
        if isinstance(value, dict):
            merged[key] = _merge(before.get(key, {}), value, theirs.get(key, {}))
        elif value != before.get(key):
            merged[key] = value
    return merged
