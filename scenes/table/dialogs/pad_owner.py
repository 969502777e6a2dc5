"""Lets a person at a shared screen say that a gamepad is theirs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words

_ROW, _GAP, _ACROSS = 60, 10, 2


class PadOwnerDialog(Dialog):
    """Lists all who may call, with a card or without, so it tells nothing of any hand."""

    def __init__(
        self, app: App, names: Mapping[int, str], then: Callable[[int], object] | None = None
    ) -> None:
        """`names` are by seat, and `then` is given the seat that was chosen."""
        self._lines = ceil(len(names) / _ACROSS)
        super().__init__(app, words.WHOSE_PAD, 720, 172 + self._lines * (_ROW + _GAP))
        self._names, self._then = names, then
        self.note = words.WHOSE_PAD_NOTE.format(call=signs.sign_of(Action.ASK_ME))
        self._note_box, self._room = self.body.cut_top(64, 14)

    def controls(self) -> Sequence[Control]:
        boxes = (
            b for row in self._room.rows(self._lines, _GAP) for b in row.columns(_ACROSS, _GAP)
        )
        people = [
            Button(
                box,
                partial(self._choose, seat),
                label=name,
                look=Look.CHOSEN if name == self.app.pads.owner else Look.PLAIN,
                default=True,
            )
            for (seat, name), box in zip(self._names.items(), boxes, strict=False)
        ]
        return [*people, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        screen.text(self.note, self._note_box, body(20, theme.INK))

    def _choose(self, seat: int) -> None:
        self.app.pads.claim(self._names[seat])
        self.close()
        if self._then:
            self._then(seat)
