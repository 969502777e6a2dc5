"""How the people have done at each game against each level, and what the die has rolled."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from game.ai.levels import Level
from game.analysis import statistics
from game.analysis.statistics import GameCounts, Rolls
from game.storage.history import Entry
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.history import words
from scenes.history.results import paint_results
from scenes.history.rolls import MOST_CHARTS, paint_rolls
from scenes.history.tabbed_page import PAGE, TabbedPage
from scenes.kit.geometry import Box, clamp
from scenes.kit.render.screen import Screen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App

_SWITCH, _BELOW_SWITCH = PAGE.inset(0, 2).cut_top(46, 8)


class _Sheet(Enum):
    RESULTS = words.RESULTS
    ALL_ROLLS = words.ALL_ROLLS
    LATEST_ROLLS = words.LATEST_ROLLS


class StatisticsScene(TabbedPage):
    """Shows each game's results against every level, and its rolls."""

    heading = words.STATISTICS
    invitation = words.NO_RESULTS_NOTE

    def __init__(self, app: App) -> None:
        super().__init__(app, tuple(LISTINGS))
        self.results: dict[Level | None, GameCounts] = {}
        self.rolls: list[Rolls] = []
        self._entries: list[Entry] = []
        self._sheet = _Sheet.RESULTS
        self._first_roller = 0
        self.open_tab(next((entry.game for entry in self.history.entries), self.game))

    @property
    def empty(self) -> bool:
        return not self._entries

    def refresh(self, entries: list[Entry]) -> None:
        self._entries, self.results = entries, statistics.results(entries)
        # A replayed deal repeats its rolls, which would make the die look unfair.
        counted = [entry for entry in entries if not entry.practice]
        self.rolls = statistics.rolls(
            entries[:1] if self._sheet is _Sheet.LATEST_ROLLS else counted
        )

    def open_tab(self, game: str | None) -> None:
        self._sheet = _Sheet.RESULTS
        super().open_tab(game)

    def page_controls(self) -> Sequence[Control]:
        if not self._faces:
            return []
        buttons = [
            Button(
                box,
                partial(self._open_sheet, sheet),
                label=sheet.value,
                look=Look.CHOSEN if sheet is self._sheet else Look.PLAIN,
                size=19,
            )
            for sheet, box in zip(_Sheet, _SWITCH.inset(250, 0).columns(3, 8), strict=True)
        ]
        if self._sheet is not _Sheet.RESULTS and len(self.rolls) > MOST_CHARTS:
            left, right = _SWITCH.cut_right(112)[0].columns(2, 8)
            buttons += [
                self._pager(left, words.EARLIER_PLAYERS, "left", Action.PAGE_UP, -1),
                self._pager(right, words.MORE_PLAYERS, "right", Action.PAGE_DOWN, 1),
            ]
        return buttons

    def handle(self, event: Input) -> None:
        if isinstance(event, Scrolled):
            self._turn(event.down)
        else:
            super().handle(event)

    def paint_page(self, screen: Screen) -> Words:
        room = _BELOW_SWITCH if self._faces else PAGE.inset(0, 2)
        if self._sheet is _Sheet.RESULTS:
            paint_results(screen, room, self.results)
            return words.COUNTING
        shown = self.rolls[self._first_roller :][:MOST_CHARTS]
        paint_rolls(screen, room, shown, self._faces)
        return words.FAIR_DIE if shown else words.NO_ROLLS

    @property
    def _faces(self) -> Sequence[int]:
        """Of the game's die, if it has one."""
        die = LISTINGS[self.game].rules.die if self.game else None
        return die.faces if die else ()

    def _pager(self, box: Box, label: Words, icon: str, key: Action, pages: int) -> Button:
        return Button(
            box,
            partial(self._turn, pages),
            label=label,
            icon=f"icons/{icon}",
            shortcuts=(key,),
            enabled=0 <= self._first_roller + pages * MOST_CHARTS < len(self.rolls),
            compact=True,
        )

    def _turn(self, pages: int) -> None:
        last = max(0, len(self.rolls) - 1) // MOST_CHARTS * MOST_CHARTS
        self._first_roller = int(clamp(self._first_roller + pages * MOST_CHARTS, 0, last))

    def _open_sheet(self, sheet: _Sheet) -> None:
        self._sheet, self._first_roller = sheet, 0
        self.shown()
