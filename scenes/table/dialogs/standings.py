"""The final scores of a game."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from game.play.deals import deal_code
from game.play.match import deal_number, rematch
from game.play.record import Record
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold, title
from scenes.kit.ui import clipboard
from scenes.kit.ui.widgets import Button, Control
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words
from scenes.table.dialogs.recap import sheet_for
from scenes.table.results import Summary
from scenes.table.table import Table

_ROW = 46
_LONGEST_COLUMN = 5


class StandingsScene(Dialog):
    """Shows every seat's place and score, and the number of the deal."""

    def __init__(self, app: App, record: Record, table: Table[Any], sheet: Summary | None) -> None:
        view, sign = table.stage.view, 1 if table.results.lowest_wins else -1
        self._merit = [
            (False, 0) if seat in view.winners else (True, sign * score)
            for seat, score in enumerate(view.scores)
        ]
        self._standings = sorted(range(view.players), key=self._merit.__getitem__)
        self._columns = 1 if len(self._standings) <= _LONGEST_COLUMN else 2
        self._rows = ceil(len(self._standings) / self._columns)
        super().__init__(app, words.FINAL_SCORES, 920, 170 + _ROW * self._rows)
        self._sheet = sheet
        self._record, self._table, self._view = record, table, view
        self._deal = None if app.saves.is_secret(record) else deal_number(record)

    def controls(self) -> Sequence[Control]:
        last_round, number, again = self.body.cut_bottom(54)[0].columns(3, 10)
        buttons = list(self.close_button())
        if self._sheet:
            sheet = partial(sheet_for, self.app, self._table, self._sheet, False)
            show = self.app.scenes.push
            buttons.append(Button(last_round, lambda: show(sheet()), label=words.LAST_ROUND))
        if self._deal is not None:
            code = deal_code(self._deal)
            label, copy = words.DEAL.format(number=code), partial(self._copy, code)
            buttons.append(Button(number, copy, label=label, icon="icons/copy", size=18))
            buttons.append(Button(again, self._replay, label=words.SAME_DEAL, icon="icons/swap"))
        return buttons

    def _replay(self) -> None:
        self.app.routes.to_table(rematch(self._record, same_deal=True))

    def _copy(self, code: str) -> None:
        sentence = words.DEAL_COPIED if clipboard.copy(code) else words.DEAL_NOT_COPIED
        self.app.notify(sentence.format(number=code))

    def paint_body(self, screen: Screen) -> None:
        table, winners = self._table, self._view.winners
        listing = self.body.cut_top(_ROW * self._rows)[0].inset(130 * (self._columns == 1), 0)
        boxes = [b for c in listing.columns(self._columns, 10) for b in c.rows(self._rows, 4)]
        for box, seat in zip(boxes, self._standings, strict=False):
            screen.panel(box, theme.GOLD if seat in winners else theme.SAND, 12)
            place, line = box.inset(12, 2).cut_left(20, 8)
            face, line = line.cut_left(38, 10)
            name, result = line.cut_left(204, 6)
            screen.text(str(self._place(seat)), place, title(22, theme.INK))
            screen.draw(table.context.avatar(seat, 38), face.center)
            screen.text(table.context.names[seat], name, bold(21, theme.INK, "left"))
            screen.text(table.results.score(self._view, seat), result, bold(19, theme.INK, "right"))

    def _place(self, seat: int) -> int:
        """Equals share a place."""
        return 1 + sum(self._merit[other] < self._merit[seat] for other in self._standings)
