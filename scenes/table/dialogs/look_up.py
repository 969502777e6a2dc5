"""A sheet with something that a game lets everybody look up."""

from collections.abc import Sequence

from game.text import Words
from scenes.kit.render.pictures import Picture
from scenes.kit.render.screen import Screen
from scenes.kit.ui.widgets import Control
from scenes.shell.app import App
from scenes.shell.dialog import ReadingDialog

_NARROWEST = 560


class LookUpScene(ReadingDialog):
    """Shows one picture under a heading."""

    def __init__(self, app: App, heading: Words, picture: Picture) -> None:
        w, h = picture.size
        super().__init__(app, heading, max(_NARROWEST, w + 56), h + 100)
        self.picture = picture

    def controls(self) -> Sequence[Control]:
        return self.close_button()

    def paint_body(self, screen: Screen) -> None:
        screen.draw(self.picture, self.body.center)
