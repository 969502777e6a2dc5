"""The end of a game."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from game.play.deals import deal_code
from game.play.match import deal_number, rematch
from game.play.record import Record
from game.rules.events import GameEnded
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.effects import burst
from scenes.kit.render.pictures import Art
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui import clipboard
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table import words
from scenes.table.avatar import seat_shape
from scenes.table.table import Table

_ROW = 46
_LONGEST_COLUMN = 5
_TROPHY, _PORTRAIT, _PORTRAITS_WIDTH = 140, 124, 280
_VERDICT = 34


class VictoryScene(Dialog):
    """Shows the winners and the standings, and offers another game."""

    def __init__(self, app: App, record: Record, table: Table[Any]) -> None:
        view, sign = table.stage.view, 1 if table.results.lowest_wins else -1
        self._merit = [
            (False, 0) if seat in view.winners else (True, sign * score)
            for seat, score in enumerate(view.scores)
        ]
        self._standings = sorted(range(view.players), key=self._merit.__getitem__)
        self._columns = 1 if len(self._standings) <= _LONGEST_COLUMN else 2
        self._rows = ceil(len(self._standings) / self._columns)
        self._verdict = table.results.verdict(view)
        height = 334 + _VERDICT * bool(self._verdict) + _ROW * self._rows
        super().__init__(app, "", 920, height)
        self._record, self._table, self._view = record, table, view
        self._deal = deal_number(record)
        confetti = [Art(seat_shape(seat), 20, 20) for seat in range(len(theme.SEATS))]
        self._confetti = burst(confetti, self.paper.at(0.5, 0.3), 45, 560, 2.4, 520)
        if app.settings.reduced_motion:
            self._confetti.run(self._confetti.seconds)
        app.sounds.play("victory")

    @property
    def busy(self) -> bool:
        return super().busy or self._confetti.elapsed < self._confetti.seconds

    def controls(self) -> Sequence[Control]:
        record, app = self._record, self.app
        lesser, greater = self.body.cut_bottom(58)[0].cut_left(350, 10)
        home, review = lesser.columns(2, 10)
        same_deal, again = greater.cut_left(270, 10)
        return [
            Button(
                greater if self._deal is None else again,
                lambda: app.routes.to_table(rematch(record)),
                label=words.REMATCH,
                icon="icons/play",
                look=Look.PRIMARY,
                shortcuts=(Action.REMATCH,),
                default=True,
            ),
            Button(home, app.scenes.unwind, label=words.HOME, icon="icons/left"),
            Button(
                review,
                lambda: app.routes.to_review(record),
                label=words.REVIEW,
                icon="icons/statistics",
            ),
            *self._deal_buttons(same_deal),
            *self.close_button(),
        ]

    def _deal_buttons(self, again: Box) -> list[Button]:
        if self._deal is None:
            return []
        code, corner = deal_code(self._deal), Box(self.paper.x + 20, self.paper.y + 20, 220, 40)
        label = words.DEAL.format(number=code)
        return [
            Button(
                again,
                lambda: self.app.routes.to_table(rematch(self._record, same_deal=True)),
                label=words.SAME_DEAL,
                icon="icons/swap",
            ),
            Button(corner, partial(self._copy, code), label=label, icon="icons/copy", size=16),
        ]

    def _copy(self, code: str) -> None:
        sentence = words.DEAL_COPIED if clipboard.copy(code) else words.DEAL_NOT_COPIED
        self.app.notify(sentence.format(number=code))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.run(seconds)

    def paint_body(self, screen: Screen) -> None:
        table, winners = self._table, self._view.winners
        podium, rest = self.paper.inset(28, 22).cut_top(_TROPHY, 4)
        headline, rest = rest.cut_top(58)
        verdict, rest = rest.cut_top(_VERDICT * bool(self._verdict), 6)
        self._paint_podium(screen, podium, winners)
        screen.text(
            table.context.narrator.tell(GameEnded(winners)) or "", headline, bold(40, theme.INK)
        )
        screen.text(self._verdict, verdict, body(19, theme.SOFT_INK))
        listing = rest.cut_top(_ROW * self._rows)[0].inset(130 if self._columns == 1 else 0, 0)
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

    def _paint_podium(self, screen: Screen, box: Box, winners: Sequence[int]) -> None:
        """The trophy and every winner, between the buttons in the corners."""
        lines = 1 if len(winners) <= 3 else 2
        across = max(1, ceil(len(winners) / lines))
        pitch = min(_PORTRAIT + 6, _PORTRAITS_WIDTH // across, box.h // lines)
        both = Box.around(box.center, _TROPHY + pitch * across, pitch * lines)
        trophy, portraits = both.cut_left(_TROPHY)
        screen.draw(Art("common/trophy", _TROPHY, _TROPHY), trophy.center)
        places = (place for line in portraits.rows(lines) for place in line.columns(across))
        for seat, place in zip(winners, places, strict=False):
            screen.draw(self._table.context.avatar(seat, pitch - 6), place.center)

    def _place(self, seat: int) -> int:
        """Equals share a place."""
        return 1 + sum(self._merit[other] < self._merit[seat] for other in self._standings)

    def paint(self, screen: Screen) -> None:
        super().paint(screen)
        if self._confetti.elapsed < self._confetti.seconds:
            self._confetti.paint(screen, self._confetti.elapsed / self._confetti.seconds)
