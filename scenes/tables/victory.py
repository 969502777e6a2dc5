"""The end of a game."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.match import Match
from game.rules.events import GameEnded
from scenes import routes
from scenes.app import App
from scenes.kit import theme
from scenes.kit.avatar import seat_shape
from scenes.kit.effects import burst
from scenes.kit.geometry import Box
from scenes.kit.pictures import Art
from scenes.kit.screen import Screen
from scenes.kit.text import body, bold
from scenes.kit.widgets import Button, Control, Look
from scenes.menus.dialog import Dialog
from scenes.tables.pause import deal_button
from scenes.tables.table import Table
from scenes.words import table as words

_ROW = 46
_LONGEST_COLUMN = 5


class VictoryScene(Dialog):
    def __init__(self, app: App, match: Match, table: Table[Any]) -> None:
        view, sign = table.view, 1 if table.lowest_wins else -1
        self._standings = sorted(
            range(view.players),
            key=lambda seat: (seat not in view.winners, sign * view.scores[seat]),
        )
        self._columns = 1 if len(self._standings) <= _LONGEST_COLUMN else 2
        self._rows = -(-len(self._standings) // self._columns)
        super().__init__(app, "", 920, 356 + _ROW * self._rows)
        self._match, self._table = match, table
        confetti = [Art(seat_shape(seat), 20, 20) for seat in range(len(theme.SEATS))]
        self._confetti = burst(confetti, self.paper.at(0.5, 0.3), 45, 560, 2.4, 520)
        if app.settings.reduced_motion:
            self._confetti.elapsed = self._confetti.seconds
        app.sounds.play("victory")

    @property
    def restless(self) -> bool:
        return super().restless or self._confetti.elapsed < self._confetti.seconds

    def controls(self) -> Sequence[Control]:
        match, app = self._match, self.app
        home, review, same_deal, rematch = self.body.cut_bottom(58)[0].columns(4, 10)
        return [
            Button(
                rematch,
                lambda: routes.to_table(app, match.rematch()),
                label=words.REMATCH,
                icon="icons/play",
                look=Look.PRIMARY,
                keys=(pygame.K_r,),
                default=True,
            ),
            Button(home, app.scenes.unwind, label=words.HOME, icon="icons/left"),
            Button(
                review,
                lambda: routes.to_review(app, match),
                label=words.REVIEW,
                icon="icons/statistics",
            ),
            Button(
                same_deal,
                lambda: routes.to_table(app, match.rematch(same_deal=True)),
                label=words.SAME_DEAL,
                icon="icons/swap",
                size=19,
            ),
            deal_button(app, match, Box(self.paper.x + 20, self.paper.y + 20, 220, 40)),
            *self.close_button(),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.elapsed += seconds

    def paint_body(self, screen: Screen) -> None:
        table, winners = self._table, self._table.view.winners
        podium, rest = self.paper.inset(28, 22).cut_top(140, 4)
        figures = [Art("common/trophy", 140, 140), *(table.avatar(w, 124) for w in winners[:4])]
        places = Box.around(podium.center, 136 * len(figures), podium.h).columns(len(figures))
        for figure, place in zip(figures, places, strict=True):
            screen.draw(figure, place.center)
        headline, rest = rest.cut_top(54)
        verdict, rest = rest.cut_top(34, 6)
        screen.text(
            self._match.narrator.tell(GameEnded(winners)) or "", headline, bold(40, theme.INK)
        )
        screen.text(table.verdict(table.view), verdict, body(19, theme.SOFT_INK))
        listing = rest.cut_top(_ROW * self._rows)[0].inset(170 if self._columns == 1 else 0, 0)
        boxes = [b for c in listing.columns(self._columns, 10) for b in c.rows(self._rows, 4)]
        for box, seat in zip(boxes, self._standings, strict=False):
            screen.panel(box, theme.GOLD if seat in winners else theme.SAND, 12)
            face, line = box.inset(8, 2).cut_left(38, 10)
            name, result = line.cut_left(line.w * 0.55, 6)
            screen.draw(table.avatar(seat, 38), face.center)
            screen.text(table.names[seat], name, bold(21, theme.INK, "left"))
            screen.text(table.result(table.view, seat), result, bold(19, theme.INK, "right"))

    def paint(self, screen: Screen) -> None:
        super().paint(screen)
        if self._confetti.elapsed < self._confetti.seconds:
            self._confetti.paint(screen, self._confetti.elapsed / self._confetti.seconds)
