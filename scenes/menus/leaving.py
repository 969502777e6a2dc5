"""The dialog that is shown on quitting while steps are not saved."""

from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog


class LeavingScene(ConfirmDialog):
    """Waits for the last moves to be saved and then quits, or lets the player quit now."""

    def __init__(self, app: App) -> None:
        super().__init__(
            app, words.SAVING, words.SAVING_NOTE, words.STAY, words.QUIT_ANYWAY, app.quit
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.app.saves.busy:
            self.app.quit()
        elif failure := self.app.saves.failure:
            self.heading, self.note = words.NOT_SAVED, words.NOT_SAVED_NOTE.format(cause=failure)
