"""A question that comes before something is lost."""

from collections.abc import Callable, Sequence

from game.text import Words
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog


class ConfirmDialog(Dialog):
    """Asks a yes-or-no question. No has the focus. Either answer closes the dialog."""

    def __init__(
        self,
        app: App,
        heading: Words,
        note: Words,
        no: Words,
        yes: Words,
        act: Callable[[], object],
    ) -> None:
        super().__init__(app, heading, 660, 260)
        self.note = note
        self._no, self._yes, self._act = no, yes, act
        self._buttons, self._note_box = self.body.cut_bottom(58, 12)

    def controls(self) -> Sequence[Control]:
        no, yes = self._buttons.columns(2, 14)
        return [
            Button(no, self.close, label=self._no, look=Look.PRIMARY, default=True),
            Button(yes, self._agree, label=self._yes),
        ]

    def paint_body(self, screen: Screen) -> None:
        screen.text(self.note, self._note_box, body(21, theme.INK))

    def _agree(self) -> None:
        self._act()
        if self.app.scenes.top is self:  # The act may have led to another screen.
            self.close()
