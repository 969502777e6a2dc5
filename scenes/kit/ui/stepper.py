"""A whole number between a minus and a plus button."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import title
from scenes.kit.ui import words
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.widgets import Button, Control


@dataclass(frozen=True, kw_only=True)
class _StepButton(Button):
    """While it has the focus, a digit sets the number at once."""

    ask_for: Callable[[int], object] = field(compare=False)

    def adjust(self, action: Action) -> bool:
        if action in NUMBERS:
            self.ask_for(NUMBERS.index(action) + 1)
        return action in NUMBERS


@dataclass(frozen=True)
class Stepper:
    """Shows a number and asks for another. Its owner says whether that one is possible."""

    box: Box
    label: Words
    value: int
    ask_for: Callable[[int], object]
    marked: bool = False

    def controls(self) -> list[Control]:
        less, _, more = self.box.columns(3, 2)
        return [
            _StepButton(
                box,
                partial(self.ask_for, self.value + step),
                label=label.format(what=self.label),
                icon=f"icons/{icon}",
                note=str(self.value),
                compact=True,
                tooltip=False,
                ask_for=self.ask_for,
            )
            for box, step, label, icon in (
                (less, -1, words.LESS, "minus"),
                (more, 1, words.MORE, "plus"),
            )
        ]

    def paint(self, canvas: Canvas) -> None:
        """The number alone, since the scene paints its controls."""
        _, middle, _ = self.box.columns(3, 2)
        canvas.panel(middle, theme.LIGHT_GOLD if self.marked else theme.WHITE, 10, theme.TAN)
        canvas.text(str(self.value), middle, title(24, theme.INK))
