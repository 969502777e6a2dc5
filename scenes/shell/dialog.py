"""A sheet of paper over another scene."""

from collections.abc import Sequence

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed, RightClicked
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.widgets import Button, Control
from scenes.shell import words
from scenes.shell.app import App, AppScene


class Dialog(AppScene):
    """A sheet over another scene, closed by Escape, a right click or a click beside it."""

    overlay = True

    def __init__(self, app: App, heading: Words, w: float, h: float) -> None:
        super().__init__(app)
        self.heading = heading
        self.paper = Box.around(STAGE.center, w, h)
        self._heading_box, self.body = self.paper.inset(28, 20).cut_top(50, 8)

    def close(self) -> None:
        self.app.scenes.pop()

    def close_button(self, *shortcuts: Action) -> Sequence[Control]:
        box = Box(self.paper.right - 64, self.paper.y + 20, 44, 46)
        label, icon = words.CLOSE, "icons/close"
        return [
            Button(
                box,
                self.close,
                label=label,
                icon=icon,
                shortcuts=(Action.BACK, *shortcuts),
                compact=True,
                default=True,
            )
        ]

    def handle(self, event: Input) -> None:
        match event:
            case Action.BACK | RightClicked():
                self.close()
            case Pressed(at) if not self.paper.holds(at):
                self.close()
            case _:
                super().handle(event)

    def paint(self, screen: Screen) -> None:
        paint_paper(screen, self.paper)
        screen.text(self.heading, self._heading_box.inset(56, 0), title(34, theme.INK))
        self.paint_body(screen)
        super().paint(screen)

    def paint_body(self, screen: Screen) -> None:
        """What is written on the paper, under its controls."""


class ReadingDialog(Dialog):
    """One in which a person only reads. It does not hold up those who play on phones."""

    def __init__(self, app: App, heading: Words, w: float, h: float) -> None:
        super().__init__(app, heading, w, h)
        self.pauses = app.phones is None
