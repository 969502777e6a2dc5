"""Bars that show a part of a whole: a meter to read, and a slider to drag."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.geometry import Box, Point, clamp
from scenes.kit.render.canvas import Canvas
from scenes.kit.theme import Colour
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, Released

_THICKNESS = 10
_KNOB = 24
_LONG_KNOB = 56


def paint_meter(
    canvas: Canvas, box: Box, share: float, fill: Colour = theme.GREEN, track: Colour = theme.TAN
) -> None:
    canvas.panel(box, track, box.h)
    if share > 0:
        canvas.panel(box._replace(w=max(box.h, round(box.w * clamp(share)))), fill, box.h)


@dataclass
class Slider:
    """Lies along its box's longer side. Upright, it is a scroll bar."""

    box: Box
    on_slide: Callable[[float], object]
    """Is told where the knob is wanted, from 0 to 1."""
    held: bool = False

    def handle(self, event: Input) -> bool:
        """True if the event was used."""
        match event:
            case Pressed(at) if self.box.holds(at):
                self.held = True
                self.on_slide(self._share_at(at))
            case Moved(at) if self.held:
                self.on_slide(self._share_at(at))
            case Released() | Interrupted():
                self.held = False
                return False
            case _:
                return False
        return True

    def paint(self, canvas: Canvas, share: float) -> None:
        box, rail, fill = self.box, self._rail, theme.LIGHT_GOLD if self.held else theme.GOLD
        if self._upright:
            canvas.panel(Box.around(box.center, _THICKNESS, box.h), theme.SAND, _THICKNESS)
            knob = Box.around(rail.at(0.5, share), 18, _LONG_KNOB)
        else:
            track = Box.around(box.center, rail.w, _THICKNESS)
            paint_meter(canvas, track, share, theme.GOLD, theme.FAINT)
            knob = Box.around(rail.at(share, 0.5), _KNOB)
        canvas.panel(knob, fill, _KNOB, theme.DARK_GOLD)

    @property
    def _upright(self) -> bool:
        return self.box.h > self.box.w

    @property
    def _rail(self) -> Box:
        """Where the knob's centre can be."""
        return self.box.inset(0, _LONG_KNOB / 2) if self._upright else self.box.inset(_KNOB, 0)

    def _share_at(self, at: Point) -> float:
        rail = self._rail
        return clamp((at[1] - rail.y) / rail.h if self._upright else (at[0] - rail.x) / rail.w)
