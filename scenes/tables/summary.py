"""The sheet after a round, which counts out how the score came about."""

from collections.abc import Sequence
from typing import Any

from scenes.app import App
from scenes.kit import theme, timing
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


class SummaryScene(Dialog):
    def __init__(self, app: App, table: Table[Any], summary: Summary, closes_itself: bool) -> None:
        height = min(704, _FRAME + _TALLEST_ROW * len(summary.rows))
        super().__init__(app, summary.title, 1200, height)
        self.summary = summary
        self._table = table
        self._closes_itself = closes_itself
        self._age = _COUNTING_SECONDS if app.settings.reduced_motion else 0.0
        self._cell_width = min(100, 400 / len(summary.columns))
        self._button, rest = self.body.cut_bottom(54, 8)
        self._outcome, rest = rest.moved(0, -10).cut_top(34)
        self._header, self._rows = rest._replace(h=rest.h + 10).cut_top(26)

    @property
    def restless(self) -> bool:
        return super().restless or self._closes_itself or self._age < _COUNTING_SECONDS

    def controls(self) -> Sequence[Control]:
        box = Box.around(self._button.center, 260, self._button.h)
        return [Button(box, self.close, label=words.CARRY_ON, look=Look.PRIMARY, default=True)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds * timing.SPEEDS[self.app.speed]
        if self._closes_itself and self._age > timing.SUMMARY:
            self.close()

    def paint_body(self, screen: Screen) -> None:
        screen.text(self.summary.outcome, self._outcome, bold(22, theme.GREEN))
        for box, column in zip(self._cells(self._header)[0], self.summary.columns, strict=True):
            screen.text(column, box, bold(16, theme.SOFT_INK))
        rows = self.summary.rows
        for box, row in zip(self._rows.rows(len(rows), 4), rows, strict=True):
            self._paint_row(screen, box, row)

    def _cells(self, box: Box) -> tuple[list[Box], Box]:
        count = len(self.summary.columns)
        cells, rest = box.inset(8, 0).cut_right(self._cell_width * count, 8)
        return cells.columns(count), rest

    def _paint_row(self, screen: Screen, box: Box, row: Row) -> None:
        screen.panel(box, theme.SAND, 12, theme.DARK_GOLD if row.best else None, 3)
        cells, rest = self._cells(box)
        side = min(64, box.h - 6)
        face, rest = rest.cut_left(side, 8)
        name, rest = rest.cut_left(126, 8)
        screen.draw(self._table.avatar(row.seat, side), face.center)
        screen.text(self._table.names[row.seat], name, bold(21, theme.INK, "left"))
        if row.note:
            note, rest = rest.cut_bottom(min(42, box.h * 0.3))
            screen.text(row.note, note, body(16, theme.SOFT_INK, "left"))
        counted = clamp(self._age / _COUNTING_SECONDS)
        _paint_items(screen, rest.inset(0, min(8, box.h * 0.06)), row.items, counted * 1.25)
        for cell, figure in zip(cells, row.cells, strict=True):
            screen.text(
                figure, cell, title(min(32, box.h * 0.5), theme.INK), clamp(counted * 5 - 4)
            )


def _paint_items(screen: Screen, box: Box, items: Sequence[Item], counted: float) -> None:
    """One after another. Captions go under the pictures, or in a low row beside them."""
    if not items:
        return
    beside = box.h < 70
    height = box.h if beside else box.h - 22
    widths = [item.picture.size[0] * height / item.picture.size[1] for item in items]
    captions = [screen.fitted(i.caption, box, bold(17, theme.INK)) for i in items]
    needs = [
        w + caption.w + 12 if beside else max(w, caption.w) + 6
        for w, caption in zip(widths, captions, strict=True)
    ]
    squeeze = min(1, (box.w - needs[-1]) / max(1, sum(needs[:-1])))
    x = box.x
    for index, (item, w, caption, need) in enumerate(
        zip(items, widths, captions, needs, strict=True)
    ):
        shown, zoom = clamp(counted * len(items) - index), height / item.picture.size[1]
        at = x + (w if beside else need - 6) / 2, box.y + height / 2
        screen.draw(Dressed(item.picture), at, zoom=zoom * timing.overshoot(shown), sharp=zoom)
        under = x + need * squeeze / 2 - 3, box.bottom - 9
        screen.draw(caption, (x + w + 3 + caption.w / 2, at[1]) if beside else under, alpha=shown)
        x += need * squeeze
