"""The sheet after a round, which counts out how the score came about."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from scenes.app import App
from scenes.kit import theme, timing
from scenes.kit.cards import zoom_to_fit
from scenes.kit.geometry import Box, clamp
from scenes.kit.pieces import Dressed
from scenes.kit.screen import Screen
from scenes.kit.text import body, bold, title
from scenes.kit.widgets import Button, Control, Look
from scenes.menus.dialog import Dialog
from scenes.tables.results import Item, Row, Summary
from scenes.tables.table import Table
from scenes.words import table as words

_COUNTING_SECONDS = 1.4
_TALLEST_ROW = 150
_FRAME = 226
_NAME_WIDTH, _PRELUDE_WIDTH, _ARROW_WIDTH = 126, 104, 22
_PRELUDE_HEIGHT = 62
_STORY_WIDTH = 140
_MOST_SHRUNK = 6
"""Up to so many items shrink to fit their row. More overlap, like a fan."""


class _Line(NamedTuple):
    """The parts of a row, or of the headings above the rows."""

    face: Box
    name: Box
    prelude: Box
    arrow: Box
    items: Box
    cells: list[Box]


class SummaryScene(Dialog):
    def __init__(self, app: App, table: Table[Any], summary: Summary, closes_itself: bool) -> None:
        height = min(704, _FRAME + _TALLEST_ROW * len(summary.rows))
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

    @property
    def restless(self) -> bool:
        return super().restless or self._closes_itself or self._age < _COUNTING_SECONDS

    def controls(self) -> Sequence[Control]:
        box = Box.around(self._button.center, 260, self._button.h)
        return [Button(box, self.close, label=words.CARRY_ON, look=Look.PRIMARY, default=True)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds * timing.pace(self.app.speed)
        if self._closes_itself and self._age > timing.SUMMARY:
            self.close()

    def paint_body(self, screen: Screen) -> None:
        summary, line = self.summary, self._line(self._header)
        screen.text(summary.outcome, self._outcome, bold(22, theme.GREEN))
        screen.text(summary.prelude_heading, line.prelude, bold(16, theme.SOFT_INK, "left"))
        screen.text(summary.items_heading, line.items, bold(16, theme.SOFT_INK, "left"))
        for box, column in zip(line.cells, summary.columns, strict=True):
            screen.text(column, box, bold(16, theme.SOFT_INK))
        for box, row in zip(self._rows, summary.rows, strict=True):
            self._paint_row(screen, box, row)

    def _line(self, box: Box) -> _Line:
        count = len(self.summary.columns)
        cells, rest = box.inset(8, 0).cut_right(min(100 * count, 400), 8)
        face, rest = rest.cut_left(min(64, self._rows[0].h - 6), 8)
        name, rest = rest.cut_left(_NAME_WIDTH, 8)
        prelude = arrow = rest._replace(w=0)
        if self.summary.prelude_heading:
            prelude, rest = rest.cut_left(_PRELUDE_WIDTH, 2)
            arrow, rest = rest.cut_left(_ARROW_WIDTH, 8)
        return _Line(face, name, prelude, arrow, rest, cells.columns(count))

    def _paint_row(self, screen: Screen, box: Box, row: Row) -> None:
        line, counted = self._line(box), clamp(self._age / _COUNTING_SECONDS)
        totalled = clamp(counted * 5 - 4)
        screen.panel(box, theme.SAND, 12, theme.DARK_GOLD if row.best and totalled else None, 3)
        screen.draw(self._table.avatar(row.seat, line.face.w), line.face.center)
        screen.text(self._table.names[row.seat], line.name, bold(21, theme.INK, "left"))
        room, margin = line.items, min(8, box.h * 0.06)
        if row.note:
            note, room = room.cut_bottom(min(42, box.h * 0.3) if row.items else room.h)
            screen.text(row.note, note, body(16, theme.SOFT_INK, "left"))
        if row.prelude:
            joined = clamp(1 - self._age / self._start)
            strip = line.prelude.inset(0, max(margin * 2, (box.h - _PRELUDE_HEIGHT) / 2))
            _paint_items(screen, strip, row.prelude, joined * 1.5)
            screen.art("icons/arrow", line.arrow, theme.SOFT_INK, clamp(joined * 3 - 2))
        paint = _paint_stories if any(item.story for item in row.items) else _paint_items
        paint(screen, room.inset(0, margin), row.items, counted * 1.25)
        self._paint_figures(screen, line.cells, row.cells, totalled)

    def _paint_figures(
        self, screen: Screen, cells: Sequence[Box], figures: Sequence[str], totalled: float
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


def _paint_stories(screen: Screen, box: Box, items: Sequence[Item], counted: float) -> None:
    """One after another, each picture as large as leaves room for its sentence."""
    for index, (item, cell) in enumerate(zip(items, box.columns(len(items), 18), strict=True)):
        shown = clamp(counted * len(items) - index)
        zoom = zoom_to_fit(item.picture, cell.cut_right(_STORY_WIDTH)[1])
        picture, story = cell.cut_left(item.picture.size[0] * zoom, 10)
        screen.draw(item.picture, picture.center, zoom=zoom * timing.overshoot(shown), sharp=zoom)
        screen.text(item.story, story, body(18, theme.INK, "left"), shown)


def _paint_items(screen: Screen, box: Box, items: Sequence[Item], counted: float) -> None:
    """One after another. Captions go under the pictures, or in a low row beside them."""
    if not items:
        return
    beside = box.h < 70
    captions = [screen.fitted(item.caption, box, bold(17, theme.INK)) for item in items]
    shapes = [item.picture.size[0] / item.picture.size[1] for item in items]
    gaps = [caption.w + 12 if beside and caption.w else 6 for caption in captions]
    tallest = box.h if beside else box.h - 22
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
        screen.draw(
            Dressed(item.picture),
            (x + (w if beside else need - 6) / 2, y),
            zoom=zoom * timing.overshoot(shown),
            alpha=0.45 if item.faint else 1,
            sharp=zoom,
        )
        under = x + need * squeeze / 2 - 3, box.bottom - 9
        screen.draw(caption, (x + w + 3 + caption.w / 2, y) if beside else under, alpha=shown)
        x += need * squeeze
