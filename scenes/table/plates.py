"""The pill that names a seat."""

from typing import Any

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold, title
from scenes.table.avatar import seat_shape
from scenes.table.context import TableContext
from scenes.table.lineup import broken_name

_TALL = 44
"""The height of a pill whose name takes two lines."""


def paint_name(
    canvas: Canvas,
    context: TableContext[Any],
    seat: int,
    box: Box,
    score: Words = "",
    active: bool = False,
) -> None:
    """A cream pill with the seat's shape and name, and a disc with its score. 170 by 36 suits it.

    The seat whose turn it is has a golden one with a bright rim.
    """
    pill = box.inset(0, box.h * 0.07)
    disc = box.cut_right(box.h * max(1, 0.36 * len(str(score)) + 0.2) if score else 6)[0]
    shape, name = pill.cut_right(disc.w, 2)[1].cut_left(8)[1].cut_left(box.h * 0.46, 3)
    lines = broken_name(context.names[seat], name.w)
    if "\n" in lines:
        pill, name = Box.around(box.center, box.w, _TALL), Box.around(name.center, name.w, 36)
    if active:
        canvas.panel(pill.inset(-4), theme.WHITE, box.h)
    canvas.panel(pill, theme.GOLD if active else theme.CREAM, box.h, theme.INK, 2.5)
    canvas.art(seat_shape(seat), Box.around(shape.center, shape.w))
    if score:
        canvas.panel(disc, theme.INK, box.h, theme.CREAM, 2)
        canvas.text(score, disc.inset(3, 0), title(box.h * 0.54))
    canvas.text(lines, name, bold(max(16, box.h * 0.54), theme.INK))
