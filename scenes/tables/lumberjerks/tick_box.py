"""A button that shows by a check mark whether it is on."""

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.text import bold
from scenes.kit.widgets import Button, Look

_SIDE = 28


class TickBox(Button):
    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        left, room = face.inset(10, 2).cut_left(_SIDE, 9)
        square = Box.around(left.center, _SIDE)
        canvas.panel(square, theme.CREAM, 6)
        if self.look is Look.CHOSEN:
            canvas.art("icons/check", square.inset(2), theme.INK)
        canvas.text(self.label, room, bold(17, ink, "left"), alpha)
