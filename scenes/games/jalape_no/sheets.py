"""What anybody may look up: the cards that are gone, and the scores."""

from dataclasses import dataclass
from typing import Self

from game.rules.jalape_no.cards import COLOURS, DECKS, Card
from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import BADGES, shape
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.text import body, bold, title
from scenes.table.avatar import Avatar
from scenes.table.context import TableContext

_CELL_WIDTH, _CELL_HEIGHT = 60, 78
_KEY_HEIGHT = 56
_ROW_HEIGHT = 52


@dataclass(frozen=True)
class GoneSheet(Drawing):
    """The whole deck, with the face of its holder on each card that has left the hands."""

    players: int
    holders: tuple[tuple[Card, Avatar], ...]
    text_scale: float

    @classmethod
    def of(cls, view: JalapeNoView, context: TableContext[JalapeNoView]) -> Self:
        seats = range(view.players)
        kept = [(seat, card) for seat in seats for card in (*view.piles[seat], *view.peppers[seat])]
        holders = tuple((card, context.avatar(seat, 42)) for seat, card in (*kept, *view.trick))
        return cls(view.players, holders, context.settings.text_scale)

    @property
    def size(self) -> Point:
        ranks, colours = DECKS[self.players][-1].rank, len(COLOURS[self.players])
        return _CELL_WIDTH * (ranks + 1), _CELL_HEIGHT * colours + _KEY_HEIGHT

    def paint(self, canvas: OffscreenCanvas) -> None:
        key, grid = canvas.box.cut_bottom(_KEY_HEIGHT)
        colours, holders = COLOURS[self.players], dict(self.holders)
        canvas.text(words.GONE_KEY, key, body(17 * self.text_scale, theme.SOFT_INK))
        for colour, line in zip(colours, grid.rows(len(colours)), strict=True):
            sign, *cells = line.columns(DECKS[self.players][-1].rank + 1)
            canvas.art(shape(colour), sign.inset(8))
            for rank, cell in enumerate(cells, 1):
                card, box = Card(colour, rank), cell.inset(3)
                if holder := holders.get(card):
                    figure, face = box.cut_top(26)
                    canvas.panel(box, theme.SAND, 8, BADGES[colour] if card.is_pepper else None)
                    canvas.text(str(rank), figure, title(18 * self.text_scale, theme.SOFT_INK))
                    canvas.draw(holder, face.center)
                else:
                    canvas.panel(box, BADGES[colour], 8, theme.INK)
                    canvas.text(str(rank), box, title(28 * self.text_scale, theme.WHITE))


@dataclass(frozen=True)
class ScoreSheet(Drawing):
    """Each seat's points for each round, with those of the round in play in red."""

    sitters: tuple[tuple[Avatar, str], ...]
    rounds: int
    scored: tuple[tuple[int, ...], ...]
    so_far: tuple[int, ...]
    """Empty between rounds."""
    text_scale: float

    @classmethod
    def of(cls, view: JalapeNoView, context: TableContext[JalapeNoView]) -> Self:
        sitters = tuple((context.avatar(seat, 42), name) for seat, name in enumerate(context.names))
        # At a shared screen a dialog hides the open hand, so its cards must not count here.
        now = map(view.points_with_hand, range(view.players))
        bills = view.points_on_show if context.shared else tuple(now)
        so_far = bills if view.round > len(view.sheet) else ()
        return cls(sitters, view.ruleset.rounds, view.sheet, so_far, context.settings.text_scale)

    @property
    def size(self) -> Point:
        lines = len(self.sitters) + 1
        return min(1150, 250 + 110 * (self.rounds + 1)), _ROW_HEIGHT * lines + _KEY_HEIGHT

    def paint(self, canvas: OffscreenCanvas) -> None:
        scale = self.text_scale
        key, grid = canvas.box.cut_bottom(_KEY_HEIGHT)
        head, *lines = grid.rows(len(self.sitters) + 1, 4)
        canvas.text(words.SHEET_KEY, key, body(17 * scale, theme.SOFT_INK))
        columns = [*(words.ROUND.format(round=n + 1) for n in range(self.rounds)), words.TOTAL]
        for column, cell in zip(columns, self._cells(head), strict=True):
            canvas.text(column, cell, bold(17 * scale, theme.SOFT_INK))
        for seat, ((avatar, name), line) in enumerate(zip(self.sitters, lines, strict=True)):
            face, rest = line.cut_left(line.h + 6, 4)
            *cells, total = self._cells(line)
            points = [each[seat] for each in self.scored]
            canvas.panel(line, theme.SAND)
            canvas.draw(avatar, face.center)
            canvas.text(name, rest.cut_left(190)[0], bold(21 * scale, theme.INK, "left"))
            for figure, cell in zip(points, cells, strict=False):
                canvas.text(str(figure), cell, title(22 * scale, theme.SOFT_INK))
            if self.so_far:
                cost = str(self.so_far[seat])
                canvas.panel(Box.around(cells[len(points)].center, 56, 34), theme.RED, 17)
                canvas.text(cost, cells[len(points)], title(22 * scale, theme.WHITE))
            canvas.text(str(sum(points)), total, title(26 * scale, theme.INK))

    def _cells(self, line: Box) -> list[Box]:
        return line.cut_left(250)[1].columns(self.rounds + 1)
