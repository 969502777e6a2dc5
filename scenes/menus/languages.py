"""The choice of a language, for somebody who may not be able to read the present one."""

from collections.abc import Sequence
from functools import partial

from game.text import best_language, current_language, language_codes
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui.grids import grid
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.dialog import Dialog

_ROW = 74


class LanguagesScene(Dialog):
    """Names each language in itself, and changes to one at once."""

    def __init__(self, app: App) -> None:
        rows = (len(language_codes()) + 1) // 2
        super().__init__(app, words.LANGUAGE, 720, 180 + _ROW * rows)
        self._note, listing = self.body.cut_bottom(70, 10)
        self._boxes = grid(listing, 2, rows, 10)

    def controls(self) -> Sequence[Control]:
        buttons = [
            Button(
                box,
                partial(self.app.choose_language, code),
                label=words.OWN_LANGUAGE.render(best_language([code])),
                look=Look.CHOSEN if code == current_language().code else Look.PLAIN,
                size=28,
                default=code == current_language().code,
            )
            for code, box in zip(language_codes(), self._boxes, strict=False)
        ]
        return [*buttons, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.MODEL_MADE, self._note, body(18, theme.SOFT_INK))
