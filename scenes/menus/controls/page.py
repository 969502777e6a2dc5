"""Lists every action with its key and its button."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.text import Message, Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold
from scenes.kit.ui import signs
from scenes.kit.ui.actions import ARROWS, Action
from scenes.kit.ui.bindings import Bindings
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus.controls import words
from scenes.menus.controls.capture import CaptureDialog
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog

_ROWS = 6


@dataclass(frozen=True, kw_only=True)
class _SignButton(Button):
    """Shows the sign alone. Its label says what that is for, too."""

    sign: Words

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        canvas.text(self.sign, face.inset(6, 1), bold(18, ink), alpha)


class ControlsPage:
    """Shows one group of actions at a time. What has been changed is green."""

    def __init__(self, app: App, room: Box) -> None:
        self._app = app
        self._group = next(iter(words.GROUPS))
        self._groups, rest = room.cut_top(46, 8)
        self._heads, self._list = rest.cut_top(26, 2)

    def controls(self) -> list[Control]:
        *boxes, last = self._groups.columns(len(words.GROUPS) + 1, 8)
        groups = [
            Button(
                box,
                partial(self._open, group),
                label=group,
                look=Look.CHOSEN if group == self._group else Look.PLAIN,
                size=18,
            )
            for group, box in zip(words.GROUPS, boxes, strict=True)
        ]
        reset = Button(
            last,
            self._ask_to_reset,
            label=words.RESET,
            icon="icons/undo",
            look=Look.DARK,
            size=18,
            enabled=self._app.bindings != Bindings(),
        )
        return [*groups, reset, *(c for row in self._rows() for c in self._buttons(*row))]

    def paint(self, canvas: Canvas) -> None:
        for head in self._heads.columns(2, 24):
            for box, device in zip(_cells(head)[1:], (words.KEYBOARD, words.GAMEPAD), strict=True):
                canvas.text(device, box, body(16, theme.SOFT_INK))
        canvas.read_as("", self._heads)
        for action, row in self._rows():
            name, (key, button) = _cells(row)[0], self._buttons(action, row)
            canvas.text(words.ACTIONS[action], name, bold(19, theme.INK, "left"))
            canvas.read_as((button if signs.last_device().is_pad else key).label, name)

    def _rows(self) -> Iterator[tuple[Action, Box]]:
        boxes = (row for column in self._list.columns(2, 24) for row in column.rows(_ROWS, 6))
        return zip(words.GROUPS[self._group], boxes, strict=False)

    def _buttons(self, action: Action, row: Box) -> Iterator[Control]:
        for on_pad, box in zip((False, True), _cells(row)[1:], strict=True):
            press = self._app.bindings.of(on_pad).press_for(action)
            changed = press != Bindings().of(on_pad).press_for(action)
            label, sign = words.BUTTON_IS if on_pad else words.KEY_IS, signs.sign_for(press)
            yield _SignButton(
                box,
                partial(self._change, action, on_pad),
                label=label.format(action=words.ACTIONS[action], sign=sign),
                sign=sign if press else "–",
                look=Look.CHOSEN if changed else Look.PLAIN,
                enabled=not (on_pad and action in ARROWS),
            )

    def _open(self, group: Message) -> None:
        self._group = group

    def _change(self, action: Action, on_pad: bool) -> None:
        self._app.scenes.push(CaptureDialog(self._app, action, on_pad))

    def _ask_to_reset(self) -> None:
        reset = partial(self._app.rebind, Bindings())
        texts = words.RESET_TITLE, words.RESET_NOTE, words.LEAVE, words.RESET
        self._app.scenes.push(ConfirmDialog(self._app, *texts, reset))


def _cells(row: Box) -> tuple[Box, Box, Box]:
    """For the action's name, its key and its button."""
    name, rest = row.cut_left(206, 6)
    key, button = rest.cut_left(122, 6)
    return name, key, button
