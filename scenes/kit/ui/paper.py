"""The sheet that dialogs are written on."""

from math import ceil

from scenes.kit import theme
from scenes.kit.geometry import Box, mix
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import Panel

_RADIUS = 24
_END, _BAND = 120, 60


class _Band(SizedDrawing):
    """The middle of an end, without its corners."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.draw(_end(self.w), canvas.box.center)


def paint_paper(canvas: Canvas, box: Box) -> None:
    """As two ends and overlapping bands, since one picture would be as large as the window."""
    x = box.center[0]
    canvas.panel(box.cut_bottom(_BAND)[0].moved(0, 7), "#00000055", _RADIUS)
    for y in (box.y + _END / 2, box.bottom - _END / 2):
        canvas.draw(_end(box.w), (x, y))
    first, last = box.y + _END - _RADIUS, box.bottom - _END + _RADIUS
    gaps = max(1, ceil((last - first) / (_BAND - 4)))
    for band in range(gaps + 1):
        canvas.draw(_Band(box.w, _BAND), (x, mix(first, last, band / gaps)))


def _end(w: float) -> Panel:
    return Panel(w, _END, theme.CREAM, _RADIUS, theme.TAN, 4)
