"""How each person has done against each level of computer."""

from collections.abc import Sequence

from game.ai.levels import Level
from game.family.standings import Standing, Tally
from game.narration.words import LEVELS
from game.play.characters import characters_of
from scenes.family import words
from scenes.family.cards import Snapshot, colour_of, paint_sitter
from scenes.family.scoreboard.marks import name_of, paint_help_sign
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold, title
from scenes.kit.ui.slider import paint_meter

MOST_ROWS = 5
_NAMES = 250


def paint_levels(canvas: Canvas, box: Box, shown: Sequence[Standing]) -> None:
    header, rows = box.cut_top(84, 6)
    for level, cell in zip(Level, _cells(header), strict=True):
        leader = characters_of(level)[0].key
        canvas.panel(cell.cut_bottom(56)[0], colour_of(leader), 14)
        picture, name = cell.inset(10, 0).cut_left(cell.h, 6)
        paint_sitter(canvas, leader, picture)
        canvas.text(LEVELS[level], name.cut_bottom(56)[0], title(25, theme.INK, "left"))
    canvas.read_as("", header)
    for standing, row in zip(shown, rows.rows(MOST_ROWS, 6), strict=False):
        canvas.panel(row, theme.SAND, 14)
        picture, name = row.cut_left(_NAMES)[0].inset(5).cut_left(row.h - 10, 12)
        canvas.draw(Snapshot(picture.w, picture.h, standing.seat.face), picture.center)
        canvas.text(name_of(standing.seat), name, bold(23, theme.INK, "left"))
        for level, cell in zip(Level, _cells(row), strict=True):
            tally = standing.by_level.get(level)
            canvas.mention(LEVELS[level] if tally else "", cell)
            _paint_tally(canvas, cell.inset(22, 8), tally)
        canvas.read_together(row)


def _cells(row: Box) -> list[Box]:
    return row.cut_left(_NAMES)[1].columns(len(Level), 8)


def _paint_tally(canvas: Canvas, box: Box, tally: Tally | None) -> None:
    if not tally:
        canvas.text(words.NOTHING, box, bold(22, theme.SOFT_INK))
        return
    meter, line = box.cut_bottom(14, 4)
    won = words.WON_OF.format(won=tally.won, played=tally.played)
    canvas.text(won, line.cut_right(44)[1], bold(20, theme.INK, "left"))
    paint_help_sign(canvas, (line.right - 20, line.center[1]), tally.won_with_help)
    paint_meter(canvas, meter, tally.won / tally.played)
