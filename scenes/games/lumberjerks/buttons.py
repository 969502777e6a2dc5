"""The buttons in each person's camp at a shared screen."""

from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.kit.ui.widgets import Button, Control, ControlState

BEADS = 8


@dataclass(frozen=True, kw_only=True)
class CallButton(Button):
    """Calls "Jerk!". A row of dots under it shows how much time is left."""

    beads: int

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        canvas.panel(face, None, 13, theme.FAINT, 1)
        super().paint_content(canvas, face, ink, max(alpha, 0.7))
        fuse = Box(self.box.x + 4, self.box.bottom + 3, self.box.w - 8, 6)
        for bead in fuse.columns(BEADS, 2)[: self.beads]:
            canvas.panel(bead, theme.GOLD, 3)


class HandButton(Control):
    """A label across a face-down hand, which is pressed to look at it."""

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        super().paint(canvas, state)
        strip = self.box.cut_bottom(24)[0].inset(-2, 0)
        canvas.panel(strip, theme.GOLD if state.hover > 0.5 else theme.SAND, 9, theme.INK, 1.5)
        canvas.text(self.label, strip.inset(3, 0), bold(15, theme.INK))
