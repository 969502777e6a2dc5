"""Each player's rolls as bars, against what a fair die gives."""

from collections.abc import Sequence
from math import ceil

from game.analysis.rolls import Rolls
from scenes.family import words
from scenes.family.scoreboard.marks import number
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.die.solid import PIPS
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold
from scenes.kit.ui.grids import grid
from scenes.table.avatar import Avatar

_COLUMNS = 3
MOST_CHARTS = 2 * _COLUMNS
_BAND = "#5fd4ff55"
_PIP_PITCH = 0.23


def paint_rolls(canvas: Canvas, box: Box, rolls: Sequence[Rolls], faces: Sequence[int]) -> None:
    columns = 2 if len(rolls) in (2, 4) else _COLUMNS
    places = grid(box, columns, ceil(len(rolls) / columns))
    for each, place in zip(rolls, places, strict=False):
        _paint_chart(canvas, place, each, faces)
        canvas.read_together(place)


def _paint_chart(canvas: Canvas, box: Box, rolls: Rolls, faces: Sequence[int]) -> None:
    canvas.panel(box, theme.WHITE, 14, theme.SAND)
    head, rest = box.inset(12, 8).cut_top(36, 2)
    portrait, head = head.cut_left(36, 8)
    total, name = head.cut_right(130)
    canvas.draw(Avatar(rolls.place, rolls.seat.face, portrait.w), portrait.center)
    canvas.text(rolls.seat.name, name, bold(20, theme.INK, "left"))
    canvas.text(
        words.ROLL_COUNT.format(count=rolls.total), total, body(16, theme.SOFT_INK, "right")
    )
    dice, rest = rest.cut_bottom(28, 4)
    figures, plot = rest.cut_top(22, 2)
    low, high = rolls.usual
    unit = plot.h / max(high, *rolls.counts)
    canvas.panel(Box(plot.x, plot.bottom - high * unit, plot.w, (high - low) * unit), _BAND, 0)
    for face, count, column in zip(faces, rolls.counts, plot.columns(len(faces)), strict=True):
        x = column.center[0]
        if count:
            bar = column.inset(column.w * 0.2, 0).cut_bottom(count * unit)[0]
            canvas.panel(bar, theme.SEATS[rolls.place], 5)
        figure = Box(column.x, figures.y, column.w, figures.h)
        canvas.text(number(count), figure, bold(16, theme.INK))
        canvas.read_as(words.FACE_ROLLED.format(face=face, count=count), figure)
        _paint_face(canvas, Box.around((x, dice.center[1]), dice.h), face)
    canvas.panel(Box(plot.x, plot.bottom - rolls.expected * unit - 1, plot.w, 2), theme.INK, 0)


def _paint_face(canvas: Canvas, box: Box, face: int) -> None:
    canvas.panel(box, theme.GREEN, 7)
    for x, y in PIPS[face]:
        pip = box.at(0.5 + _PIP_PITCH * x, 0.5 - _PIP_PITCH * y)
        canvas.panel(Box.around(pip, 5.5), theme.WHITE, 3)
