"""Asks for the number of a deal that is to be played again."""

from collections.abc import Callable, Sequence

from game.play.deals import LONGEST_TEXT, DealError, deal_code, read_deal
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.widgets import Button, Control, Look, TextField
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.typing_dialog import TypingDialog


class DealDialog(TypingDialog):
    """Takes a deal number, or with an empty box leaves the deal to chance."""

    def __init__(self, app: App, seed: int | None, choose: Callable[[int | None], None]) -> None:
        super().__init__(app, words.DEAL, 660, 310)
        self._text = "" if seed is None else deal_code(seed)
        self._choose = choose
        self._note, rest = self.body.cut_top(84, 10)
        row, self._refusal_box = rest.cut_top(56, 6)
        self._done, self._field = row.cut_right(150, 12)

    def controls(self) -> Sequence[Control]:
        field = TextField(
            self._field,
            lambda: None,
            label=words.DEAL_NUMBER,
            text=self._text,
            limit=LONGEST_TEXT,
            on_change=self._type_number,
            default=True,
        )
        done = Button(self._done, self.finish, label=words.DONE, look=Look.PRIMARY)
        return [field, done, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        screen.text(words.DEAL_NOTE, self._note, body(19, theme.INK))
        screen.text(self.refusal, self._refusal_box, bold(17, theme.RED))

    def _type_number(self, text: str) -> None:
        self._text, self.refusal = "".join(filter(str.isprintable, text))[:LONGEST_TEXT], ""

    def finish(self) -> None:
        try:
            self._choose(read_deal(self._text) if self._text.strip() else None)
        except DealError as error:
            self.refusal = error.message
        else:
            self.close()
