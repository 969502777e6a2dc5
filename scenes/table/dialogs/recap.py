"""A round's summary as a low band, under a table that can still be pointed at."""

from collections.abc import Sequence
from typing import Any

from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, RightClicked
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, LivelyScene
from scenes.table import words
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.magnifier import Clutter, Magnifier
from scenes.table.piece_input import Hotspot
from scenes.table.results import Row, Summary
from scenes.table.table import Table

_BAND = Box(8, 508, 1264, 208)
_TALLEST_ROW = 60
_FIGURE_WIDTH, _NAME_WIDTH = 62, 150


class RecapScene(LivelyScene):
    """Gives each row of a summary one line, and shows the tip of a piece above it."""

    overlay = True
    veils = False

    def __init__(self, app: App, table: Table[Any], summary: Summary, closes_itself: bool) -> None:
        super().__init__(app)
        self.summary = summary
        self.magnifier = Magnifier()
        self._table, self._closes_itself = table, closes_itself
        self._pointer: Point | None = None
        self._age = 0.0
        self._side, self._lines = _BAND.inset(14, 10).cut_right(164, 12)

    @property
    def busy(self) -> bool:
        closing = self._closes_itself and not self._pointed()
        return super().busy or closing or self.magnifier.busy

    def controls(self) -> Sequence[Control]:
        box, close = self._side.cut_bottom(58)[0], self.app.scenes.pop
        return [
            Button(box, close, label=words.CARRY_ON, look=Look.PRIMARY, default=True),
            *(
                Hotspot(piece.box, self.focus.reset, label=piece.tip.name, piece=piece)
                for piece in self._table.stage.board.pieces
                if piece.kind == self.summary.explains and piece.tip
            ),
        ]

    def handle(self, event: Input) -> None:
        match event:
            case Action.BACK | RightClicked():
                self.app.scenes.pop()
                return
            case Moved(at) | Pressed(at):
                self._pointer = at
                self.focus.show(False)
            case Interrupted():
                self._pointer = None
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        pointed = self._pointed()
        self.magnifier.update(seconds, pointed, at_once=False)
        self._age += 0 if pointed else seconds * timing.pace(self.app.speed)
        if self._closes_itself and self._age > timing.SUMMARY and not self.app.is_reading:
            self.app.scenes.pop()

    def paint(self, screen: Screen) -> None:
        screen.reuse(self, None, lambda: self._paint_band(screen))
        super().paint(screen)
        self.magnifier.paint(screen, self._clutter)

    def paint_body(self, canvas: Canvas) -> None:
        summary = self.summary
        canvas.text(summary.outcome, self._side.cut_bottom(58, 4)[1], body(18, theme.SOFT_INK))
        header, rest = self._lines.cut_top(28)
        cells, heading = self._figures(header)
        canvas.text(summary.title, heading.inset(8, 0), title(22, theme.INK, "left"))
        for cell, column in zip(cells, summary.columns, strict=True):
            canvas.text(column, cell, bold(16, theme.SOFT_INK))
        used = rest.cut_top(min(rest.h, _TALLEST_ROW * len(summary.rows)))[0]
        for box, row in zip(used.rows(len(summary.rows), 2), summary.rows, strict=True):
            self._paint_row(canvas, box, row)

    def _paint_band(self, screen: Screen) -> None:
        paint_paper(screen, _BAND)
        self.paint_body(screen)

    def _paint_row(self, canvas: Canvas, box: Box, row: Row) -> None:
        context = self._table.context
        canvas.panel(box, theme.LIGHT_GOLD if row.best else theme.SAND, 10)
        cells, rest = self._figures(box)
        face, rest = rest.moved(4, 0).cut_left(box.h, 6)
        name, rest = rest.cut_left(_NAME_WIDTH, 6)
        canvas.draw(context.avatar(row.seat, face.h), face.center)
        canvas.text(context.names[row.seat], name, bold(19, theme.INK, "left"))
        for item, cell in zip(row.items, rest.columns(2, 8), strict=False):
            picture, line = cell.cut_left(box.h, 6)
            canvas.draw(item.picture, picture.center, zoom=zoom_to_fit(item.picture, picture))
            canvas.text(item.caption, line, body(18, theme.INK, "left"))
        for cell, figure in zip(cells, row.cells, strict=True):
            canvas.text(figure, cell, title(23, theme.INK))

    def _figures(self, line: Box) -> tuple[list[Box], Box]:
        """The cells at the right end of a line, and the rest of it."""
        count = len(self.summary.columns)
        cells, rest = line.cut_right(_FIGURE_WIDTH * count)
        return cells.columns(count), rest

    def _pointed(self) -> Piece | None:
        if self.focus.visible:
            spot = self.focus.current(self.controls())
            return spot.piece if isinstance(spot, Hotspot) else None
        at = self._pointer
        sprite = self._table.stage.board.sprite_at(at) if at and not _BAND.holds(at) else None
        return sprite.piece if sprite else None

    def _clutter(self, enlarged: Piece) -> Clutter:
        pieces = self._table.stage.board.pieces
        return [(_BAND, 10), *((p.box, 2) for p in pieces if p.kind == self.summary.explains)]


def sheet_for(
    app: App, table: Table[Any], summary: Summary, closes_itself: bool
) -> RecapScene | SummaryScene:
    scene = RecapScene if summary.explains else SummaryScene
    return scene(app, table, summary, closes_itself)
