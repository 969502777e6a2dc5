"""The table of results against each level."""

from collections.abc import Mapping

from game.ai.levels import Level
from game.analysis.statistics import GameCounts
from game.narration.words import CHARACTERS, LEVELS
from game.play.characters import FACES, characters_of
from game.text import percent
from scenes.history import words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.slider import paint_meter
from scenes.table.avatar import portrait

_COLUMNS = {
    words.AGAINST: 250,
    words.PLAYED_COLUMN: 100,
    words.WON_COLUMN: 100,
    words.SHARE_COLUMN: 190,
    words.STREAK_COLUMN: 150,
    words.ASSISTED_COLUMN: 115,
    words.PRACTICE_COLUMN: 115,
    words.ABANDONED_COLUMN: 130,
}
_APART = 10
"""The gap before the games that are counted apart."""


def paint_results(canvas: Canvas, box: Box, results: Mapping[Level | None, GameCounts]) -> None:
    header, rows = box.cut_top(30, 2)
    for label, cell in zip(_COLUMNS, _cells(header), strict=True):
        canvas.text(label, cell, bold(18, theme.SOFT_INK))
    for (level, each), row in zip(results.items(), rows.rows(len(results), 6), strict=True):
        _paint_row(canvas, row, level, each)


def _cells(row: Box) -> list[Box]:
    cells = []
    for label, width in _COLUMNS.items():
        cell, row = row.cut_left(width, _APART if label == words.STREAK_COLUMN else 0)
        cells.append(cell)
    return cells


def _paint_row(canvas: Canvas, row: Box, level: Level | None, results: GameCounts) -> None:
    against, played, won, share, streak, assisted, practice, abandoned = _cells(row)
    canvas.panel(row._replace(w=streak.right - row.x), theme.SAND, 14)
    canvas.panel(assisted._replace(w=abandoned.right - assisted.x), None, 14, theme.SAND)
    _paint_opponent(canvas, against.inset(8, 5), level)
    _paint_count(canvas, played, results.played)
    _paint_count(canvas, practice, results.practice, 24)
    _paint_count(canvas, abandoned, results.abandoned, 24)
    # Among people, a person always wins.
    if level and results.assisted:
        note, assisted = Box.around(assisted.center, assisted.w, 54).cut_bottom(22)
        line = words.ASSISTED_WON.format(count=results.assisted_won)
        canvas.text(line, note, body(15, theme.SOFT_INK))
    _paint_count(canvas, assisted, results.assisted, 24)
    if level and results.played:
        canvas.text(words.COUNT.format(count=results.won), won, title(30, theme.DARK_GREEN))
        _paint_share(canvas, share.inset(8, 0), results.won / results.played)
    else:
        _paint_count(canvas, won, 0)
    if level and results.best_streak:
        star, streak = streak.inset(34, 0).cut_left(34)
        canvas.art("icons/star", Box.around(star.center, 32), theme.DARK_GOLD)
    _paint_count(canvas, streak, results.best_streak if level else 0)


def _paint_opponent(canvas: Canvas, box: Box, level: Level | None) -> None:
    face, names = box.cut_left(box.h, 12)
    canvas.draw(
        portrait(characters_of(level)[0].key if level else FACES[0], face.h, theme.CREAM),
        face.center,
    )
    if level:
        character, names = Box.around(names.center, names.w, 56).cut_bottom(23)
        canvas.text(CHARACTERS[level], character, body(17, theme.SOFT_INK, "left"))
    canvas.text(LEVELS[level] if level else words.AMONG_PEOPLE, names, title(25, theme.INK, "left"))


def _paint_share(canvas: Canvas, box: Box, share: float) -> None:
    figure, meter = box.cut_right(56, 8)
    paint_meter(canvas, Box.around(meter.center, meter.w, 18), share)
    canvas.text(percent(share), figure, bold(19, theme.INK, "left"))


def _paint_count(canvas: Canvas, box: Box, count: int, size: float = 30) -> None:
    if count:
        canvas.text(words.COUNT.format(count=count), box, title(size, theme.INK))
    else:
        canvas.text(words.NOTHING, box, bold(22, theme.SOFT_INK))
