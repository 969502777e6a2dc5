"""Reads the history for a page, without holding up its frames."""

from collections.abc import Callable

from game.storage.history import History
from scenes.shell.app import App

_OPENING_SECONDS = 0.15
"""Spent on unread games before the page first shows, so that a few never make it flicker."""
_FRAME_SECONDS = 0.04
_FRAMES_A_COUNT = 12
"""To count thousands of games takes longer than a frame's reading, so it is done seldom."""


class Reading:
    """Opens the history from its index, reads the rest between frames, and says when it grew."""

    def __init__(self, app: App, changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        self._awaits_save = app.saves.busy
        """A game that has just ended may still be on its way to the history."""
        self._frames_read = 0
        self.history = History(app.folder.root)
        self.history.catch_up(_OPENING_SECONDS)

    def list_again(self) -> None:
        """Files have come or gone."""
        self.history.keep_index()
        self.history = History(self._app.folder.root)
        self._changed()

    def update(self) -> None:
        if self._awaits_save and not self._app.saves.busy:
            self._awaits_save = False
            self.list_again()
        if not self.history.complete:
            self.history.catch_up(_FRAME_SECONDS)
            self._frames_read += 1
            if self.history.complete or self._frames_read % _FRAMES_A_COUNT == 0:
                self._changed()
