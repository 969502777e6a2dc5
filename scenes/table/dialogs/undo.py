"""Asks the owner of the last move before it is taken back."""

from collections.abc import Callable

from scenes.kit.ui.inputs import Input
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.table import words


class UndoDialog(ConfirmDialog):
    """Closes if somebody on a phone moves meanwhile, since yes would then take back their move."""

    def __init__(
        self, app: App, name: str, is_last: Callable[[], bool], undo: Callable[[], object]
    ) -> None:
        question = words.UNDO_QUESTION.format(name=name)
        super().__init__(app, words.UNDO_TITLE, question, words.UNDO_NO, words.UNDO_YES, undo)
        self._is_last = is_last

    def handle(self, event: Input) -> None:
        if self._is_last():
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._is_last():
            self.close()
