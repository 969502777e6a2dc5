"""Games that were deleted from the history. Their files are kept, so that each can come back."""

import os
from time import time_ns

from game.storage.folder import Folder
from game.storage.history import FOLDER as HISTORY
from game.storage.history import Entry

FOLDER = "deleted"


class DeletedGames:
    """Moves records out of the history, and back again with the latest first."""

    def __init__(self, folder: Folder) -> None:
        self._root = folder.root
        self._paths = sorted(folder.documents(FOLDER))

    @property
    def count(self) -> int:
        return len(self._paths)

    def delete(self, entry: Entry) -> None:
        """Raises OSError."""
        # The time in its name keeps the order, and keeps it from taking another file's place.
        kept = self._root / FOLDER / f"{time_ns()}-{os.fsdecode(entry.stamp.name)}"
        kept.parent.mkdir(exist_ok=True)
        self._paths.append((self._root / entry.stamp.path).rename(kept))

    def bring_back(self) -> None:
        """Raises OSError."""
        kept = self._paths.pop()
        (history := self._root / HISTORY).mkdir(exist_ok=True)
        old = history / kept.name.partition("-")[2]
        kept.rename(history / kept.name if old.exists() else old)
