"""The scoreboard: who has won what, against whom, and what the die has rolled."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.family.people import People
from game.family.standings import Standings
from game.play.record import now
from game.storage.history import Entry
from game.text import Words, dated, sentences
from scenes.family import words
from scenes.family.scoreboard.sheets import Sheet, sheets
from scenes.history.tabbed_page import PAGE, TabbedPage
from scenes.kit import theme
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui.grids import centred
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.page import CORNER

_SWITCH, _ROOM = PAGE.inset(0, 2).cut_top(44, 10)
_OLD_SCORES = CORNER.moved(-CORNER.w - 10, 0)


class ScoreboardScene(TabbedPage):
    """Shows the family's standings, for all games or for one, a sheet at a time."""

    heading = words.SCOREBOARD
    invitation = words.NO_RESULTS_NOTE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.family.refresh()
        self._index = 0
        self.refresh([])
        self._open_sheet(0)

    @property
    def empty(self) -> bool:
        return not self.standings.entries

    @property
    def sheet(self) -> Sheet[Any]:
        return self._sheets[self._index]

    def refresh(self, entries: list[Entry]) -> None:
        people = self.app.family.people
        self.standings = Standings(entries, people)
        self._sheets = sheets(self.standings, people, self.game)

    def open_tab(self, game: str | None) -> None:
        super().open_tab(game)
        self._open_sheet(self._index if self._index < len(self._sheets) else 0)

    def controls(self) -> Sequence[Control]:
        button, controls = partial(Button, look=Look.DARK, size=18), list(super().controls())
        if not self.empty:
            controls.append(button(CORNER, self._ask_to_start_afresh, label=words.AFRESH))
        if self.app.family.people.fresh_starts:
            controls.append(
                button(_OLD_SCORES, self._take_back, label=words.OLD_SCORES, icon="icons/undo")
            )
        return controls

    def page_controls(self) -> Sequence[Control]:
        count = len(self._sheets)
        boxes = centred(_SWITCH, count, min(190, 920 / count - 6), 6)
        return [
            *(
                Button(
                    box,
                    partial(self._open_sheet, index),
                    label=sheet.label,
                    look=Look.CHOSEN if index == self._index else Look.PLAIN,
                    size=18,
                )
                for index, (sheet, box) in enumerate(zip(self._sheets, boxes, strict=True))
            ),
            *self._pager.buttons(_SWITCH, len(self.sheet.items), 104),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scrolled):
            self._pager.turn(event.down, len(self.sheet.items))
        else:
            super().handle(event)

    def paint_page(self, screen: Screen) -> Words:
        sheet, starts = self.sheet, self.app.family.people.fresh_starts
        since = words.SINCE.format(date=dated(starts[-1])) if starts else ""
        if not sheet.items:
            screen.text(sheet.if_empty, _ROOM, body(23, theme.SOFT_INK))
            return since
        sheet.paint(screen, _ROOM, self._pager.shown(sheet.items))
        return sentences((since, sheet.foot))

    def _open_sheet(self, index: int) -> None:
        self._index = index
        self._pager = Pager(self.sheet.per_page)

    def _ask_to_start_afresh(self) -> None:
        texts = words.AFRESH_TITLE, words.AFRESH_NOTE, words.KEEP_SCORES, words.AFRESH
        start = partial(self.app.family.change, lambda people: people.with_fresh_start(now()))
        self.app.scenes.push(ConfirmDialog(self.app, *texts, start))

    def _take_back(self) -> None:
        self.app.family.change(People.without_fresh_start)
        self.debounce.start()
        self.shown()
