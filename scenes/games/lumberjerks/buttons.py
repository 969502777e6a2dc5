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
    """Calls "Jerk!", from a bubble over its person's head. Dots show how much time is left."""

    beads: int

    @property
    def signed_box(self) -> None:
        """Its note names the key, even while the mouse is in use."""

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        tail = Box.around((face.center[0] + 8, self.box.bottom + 6), 22, 16)
        canvas.panel(self.box._replace(y=face.y, h=self.box.bottom - face.y), None, 13, theme.INK)
        canvas.art("lumberjerks/bubble-tail", tail, self.look.value[2])
        super().paint_content(canvas, face, ink, max(alpha, 0.7))
        fuse = Box(self.box.x + 4, self.box.y - 13, self.box.w - 8, 10)
        for bead in fuse.columns(BEADS, 2)[: self.beads]:
            canvas.panel(bead, theme.GOLD, 5, theme.INK, 1.5)


class HandButton(Control):
    """A label across a face-down hand, which is pressed to look at it."""

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        super().paint(canvas, state)
        strip = self.box.cut_bottom(24)[0].inset(-2, 0)
        canvas.panel(strip, theme.GOLD if state.hover > 0.5 else theme.SAND, 9, theme.INK, 1.5)
        canvas.text(self.label, strip.inset(3, 0), bold(15, theme.INK))
