"""The sheet after a round, which counts out how the score came about."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, fit, title
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words
from scenes.table.results import Item, Row, Summary
from scenes.table.table import Table

_COUNTING_SECONDS = 1.4
_TALLEST_ROW, _TALLEST_GRID_ROW = 150, 232
_FRAME = 226
_NAME_STYLE = bold(21, theme.INK, "left")
_NAME_WIDTHS = 70, 168
_PRELUDE_WIDTH, _ARROW_WIDTH = 104, 22
_PRELUDE_HEIGHT = 62
_CAPTION_HEIGHT = 24
_MOST_SHRUNK = 6
"""Up to so many items shrink to fit their row. More form a grid, or in a low row overlap."""


class _Line(NamedTuple):
    """The parts of a row, or of the headings above the rows."""

    face: Box
    name: Box
    prelude: Box
    arrow: Box
    items: Box
    cells: list[Box]


class SummaryScene(Dialog):
    """Shows a round's summary, and counts it out item by item."""

    def __init__(self, app: App, table: Table[Any], summary: Summary, closes_itself: bool) -> None:
        self._most_items = max(len(row.items) for row in summary.rows)
        row_height = _TALLEST_GRID_ROW if self._most_items > _MOST_SHRUNK else _TALLEST_ROW
        height = min(704, _FRAME + row_height * len(summary.rows))
        super().__init__(app, summary.title, 1200, height)
        self.summary = summary
        self._table = table
        self._closes_itself = closes_itself
        self._start = -timing.FLOURISH if any(row.prelude for row in summary.rows) else 0.0
        self._age = _COUNTING_SECONDS if app.settings.reduced_motion else self._start
        """The count begins at 0, after any prelude."""
        self._button, rest = self.body.cut_bottom(54, 8)
        self._outcome, rest = rest.moved(0, -10).cut_top(34)
        self._header, rest = rest._replace(h=rest.h + 10).cut_top(26)
        self._rows = rest.rows(len(summary.rows), 4)
        widest = (
            max(fit(name, _NAME_STYLE).w for name in table.context.names) * app.screen.text_scale
        )
        self._name_width = clamp(widest + 4, *_NAME_WIDTHS)

    @property
    def busy(self) -> bool:
        return super().busy or self._closes_itself or self._age < _COUNTING_SECONDS

    def controls(self) -> Sequence[Control]:
        box = Box.around(self._button.center, 260, self._button.h)
        return [Button(box, self.close, label=words.CARRY_ON, look=Look.PRIMARY, default=True)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds * timing.pace(self.app.speed)
        if self._closes_itself and self._age > timing.SUMMARY and not self.app.is_reading:
            self.close()

    def paint_body(self, screen: Screen) -> None:
        summary, line = self.summary, self._line(self._header)
        screen.text(summary.outcome, self._outcome, bold(22, theme.GREEN))
        screen.text(summary.prelude_heading, line.prelude, bold(16, theme.SOFT_INK, "left"))
        screen.text(summary.items_heading, line.items, bold(16, theme.SOFT_INK, "left"))
        for box, column in zip(line.cells, summary.columns, strict=True):
            screen.text(column, box.inset(5, 0), bold(16, theme.SOFT_INK))
        for box, row in zip(self._rows, summary.rows, strict=True):
            self._paint_row(screen, box, row)

    def _line(self, box: Box) -> _Line:
        count = len(self.summary.columns)
        cells, rest = box.inset(8, 0).cut_right(min(84 * count, 400), 8)
        face, rest = rest.cut_left(min(64, self._rows[0].h - 6), 8)
        name, rest = rest.cut_left(self._name_width, 8)
        prelude = arrow = rest._replace(w=0)
        if self.summary.prelude_heading:
            prelude, rest = rest.cut_left(_PRELUDE_WIDTH, 2)
            arrow, rest = rest.cut_left(_ARROW_WIDTH, 8)
        return _Line(face, name, prelude, arrow, rest, cells.columns(count))

    def _paint_row(self, screen: Screen, box: Box, row: Row) -> None:
        line, counted = self._line(box), clamp(self._age / _COUNTING_SECONDS)
        totalled = clamp(counted * 5 - 4)
        screen.panel(box, theme.SAND, 12, theme.DARK_GOLD if row.best and totalled else None, 3)
        screen.draw(self._table.context.avatar(row.seat, line.face.w), line.face.center)
        screen.text(self._table.context.names[row.seat], line.name, _NAME_STYLE)
        room, margin = line.items, min(8, box.h * 0.06)
        if row.note:
            note, room = room.cut_bottom(min(42, box.h * 0.3) if row.items else room.h)
            screen.text(row.note, note, body(16, theme.SOFT_INK, "left"))
        if row.prelude:
            joined = clamp(1 - self._age / self._start)
            strip = line.prelude.inset(0, max(margin * 2, (box.h - _PRELUDE_HEIGHT) / 2))
            _paint_items(screen, strip, row.prelude, joined * 1.5)
            screen.art("icons/arrow", line.arrow, theme.SOFT_INK, clamp(joined * 3 - 2))
        room = room.inset(0, margin)
        if self._most_items > _MOST_SHRUNK and room.h > _TALLEST_ROW:
            _paint_grid(screen, room, row.items, counted * 1.25, self._most_items)
        else:
            _paint_items(screen, room, row.items, counted * 1.25)
        self._paint_figures(screen, line.cells, row.cells, totalled)

    def _paint_figures(
        self, screen: Screen, cells: Sequence[Box], figures: Sequence[Words], totalled: float
    ) -> None:
        current = self.summary.current
        for column, (cell, figure) in enumerate(zip(cells, figures, strict=True)):
            if column == current:
                screen.panel(
                    Box.around(cell.center, cell.w - 6, min(56, cell.h - 10)), theme.GOLD, 9
                )
            elif not figure:
                screen.panel(Box.around(cell.center, 14, 3), theme.TAN, 2)
            earlier = column < (current or 0)
            style = title(min(32, cell.h * 0.5), theme.SOFT_INK if earlier else theme.INK)
            screen.text(figure, cell, style, 1 if earlier else totalled)


def _paint_grid(screen: Screen, box: Box, items: Sequence[Item], counted: float, most: int) -> None:
    """In two lines that would hold `most`, so that the cards of every row are of one size."""
    if not items:
        return
    widest = box.rows(2)[0].columns(ceil(most / 2), 4)[0].cut_bottom(_CAPTION_HEIGHT)[1]
    zoom = min(zoom_to_fit(item.picture, widest) for item in items)
    w = max(item.picture.size[0] for item in items) * zoom + 4
    h = max(item.picture.size[1] for item in items) * zoom + _CAPTION_HEIGHT
    across = len(items) if len(items) * w <= box.w else ceil(len(items) / 2)
    top = box.center[1] - h * ceil(len(items) / across) / 2 + 2
    for index, item in enumerate(items):
        shown, (line, column) = clamp(counted * len(items) - index), divmod(index, across)
        caption, cell = Box(box.x + column * w, top + line * h, w, h).cut_bottom(_CAPTION_HEIGHT)
        _paint_picture(screen, item, cell.center, zoom, shown)
        screen.text(item.caption, caption.moved(0, -2), bold(17, theme.INK), shown)


def _paint_items(screen: Screen, box: Box, items: Sequence[Item], counted: float) -> None:
    """One after another. Captions go under the pictures, or in a low row beside them."""
    if not items:
        return
    beside = box.h < 70
    captions = [screen.fitted(item.caption, box, bold(17, theme.INK)) for item in items]
    shapes = [item.picture.size[0] / item.picture.size[1] for item in items]
    gaps = [caption.w + 12 if beside and caption.w else 6 for caption in captions]
    tallest = box.h if beside else box.h - _CAPTION_HEIGHT
    height = tallest
    if len(items) <= _MOST_SHRUNK:
        height = clamp((box.w - sum(gaps)) / sum(shapes), tallest / 3, tallest)
    needs = [
        shape * height + gap if beside else max(shape * height, caption.w) + 6
        for shape, caption, gap in zip(shapes, captions, gaps, strict=True)
    ]
    squeeze = min(1, (box.w - needs[-1]) / max(1, sum(needs[:-1])))
    x, y = box.x, box.y + tallest / 2
    for index, (item, shape, caption, need) in enumerate(
        zip(items, shapes, captions, needs, strict=True)
    ):
        shown, zoom = clamp(counted * len(items) - index), height / item.picture.size[1]
        w = shape * height
        _paint_picture(screen, item, (x + (w if beside else need - 6) / 2, y), zoom, shown)
        under = x + need * squeeze / 2 - 3, box.bottom - 9
        screen.draw(caption, (x + w + 3 + caption.w / 2, y) if beside else under, alpha=shown)
        x += need * squeeze


def _paint_picture(screen: Screen, item: Item, at: Point, zoom: float, shown: float) -> None:
    screen.draw(Decorated(item.picture), at, zoom=zoom * timing.overshoot(shown), sharp=zoom)
