"""The plate that names a seat."""

from typing import Any

from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.table.context import TableContext


def paint_plate(
    canvas: Canvas, context: TableContext[Any], seat: int, active: bool, head: float = 44
) -> Box:
    """With a portrait and a name across its top. Returns the room left below them."""
    box = context.spot("seat", seat)
    canvas.panel(box, theme.PLATE, 16, theme.GOLD if active else theme.FAINT, 3 if active else 1)
    top, rest = box.inset(7, 6).cut_top(head, 2)
    face, name = top.cut_left(head, 7)
    canvas.draw(context.avatar(seat, head), face.center)
    colour = theme.GOLD if active else theme.CREAM
    canvas.text(context.names[seat], name, bold(min(22, head * 0.56), colour, "left"))
    return rest
