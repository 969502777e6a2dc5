"""The unfinished games of one title, to resume or give up."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from game.play.record import Progress
from game.rules import GAMES
from game.storage.saves import Save
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog
from scenes.table.lineup import date_text, paint_lineup

_MOST_ROWS = 5
_ROW, _GAP, _PAGER = 88, 8, 50


class UnfinishedScene(Dialog):
    """Lists one game's saves, a page at a time."""

    def __init__(self, app: App, game: str) -> None:
        self.saves = [save for save in app.saves.unfinished(True) if save.record.game == game]
        self._pages = ceil(len(self.saves) / _MOST_ROWS)
        rows = min(len(self.saves), _MOST_ROWS)
        height = 104 + rows * (_ROW + _GAP) + _PAGER * (self._pages > 1)
        super().__init__(app, words.UNFINISHED.format(title=GAMES[game].title), 1240, height)
        self._game = game
        self._pager = Box.around(self.body.cut_bottom(_PAGER - 4)[0].center, 300, _PAGER - 4)
        self._page = 0
        self._listed: list[tuple[Save, Progress]] = []
        self._turn(0)

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for save, _, row in self._rows():
            buttons = Box.around(row.center, row.w - 20, 52).cut_right(226)[0]
            resume, give_up = buttons.cut_left(118, 8)
            carry_on = partial(self.app.routes.to_saved_game, save)
            button = partial(Button, group=date_text(save.played))
            controls += [
                button(resume, carry_on, label=words.RESUME, look=Look.PRIMARY, default=True),
                button(
                    give_up, partial(self._ask, save), label=words.GIVE_UP, look=Look.DARK, size=18
                ),
            ]
        if self._pages > 1:
            newer, older = self._pager.cut_left(52)[0], self._pager.cut_right(52)[0]
            controls += [
                self._page_button(newer, words.NEWER_GAMES, "left", Action.PAGE_UP, -1),
                self._page_button(older, words.OLDER_GAMES, "right", Action.PAGE_DOWN, 1),
            ]
        return [*controls, *self.close_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scrolled):
            self._turn(event.down)
        else:
            super().handle(event)

    def paint_body(self, screen: Screen) -> None:
        for save, progress, row in self._rows():
            screen.panel(row, theme.SAND, 14)
            about, rest = row.inset(12, 6).cut_left(160, 6)
            lines = [
                (words.MOVES.format(count=progress.moves), bold(18, theme.INK, "left")),
                (date_text(save.played), body(16, theme.SOFT_INK, "left")),
            ]
            if save.record.details.practice:
                lines.append((words.PRACTICE, bold(16, theme.SOFT_INK, "left")))
            boxes = Box.around(about.center, about.w, 25 * len(lines)).rows(len(lines))
            for (line, style), box in zip(lines, boxes, strict=True):
                screen.text(line, box, style)
            paint_lineup(screen, rest.cut_right(230)[1], save.record.seats, progress.scores)
        if self._pages > 1:
            page = words.PAGE.format(number=self._page + 1, count=self._pages)
            screen.text(page, self._pager, body(18, theme.SOFT_INK))

    def _rows(self) -> Iterator[tuple[Save, Progress, Box]]:
        for index, (save, progress) in enumerate(self._listed):
            yield save, progress, self.body.cut_top(_ROW)[0].moved(0, index * (_ROW + _GAP))

    def _page_button(self, box: Box, label: Words, icon: str, key: Action, pages: int) -> Button:
        return Button(
            box,
            partial(self._turn, pages),
            label=label,
            icon=f"icons/{icon}",
            shortcuts=(key,),
            enabled=0 <= self._page + pages < self._pages,
            compact=True,
        )

    def _turn(self, pages: int) -> None:
        self._page = int(clamp(self._page + pages, 0, self._pages - 1))
        shown = self.saves[self._page * _MOST_ROWS :][:_MOST_ROWS]
        self._listed = [(save, save.record.progress()) for save in shown]

    def _ask(self, save: Save) -> None:
        heading, note = words.GIVE_UP_TITLE, words.GIVE_UP_NOTE
        act = partial(self._give_up, save)
        self.app.scenes.push(
            ConfirmDialog(self.app, heading, note, words.KEEP_GAME, words.GIVE_UP, act)
        )

    def _give_up(self, save: Save) -> None:
        self.app.saves.give_up(save)
        rest = UnfinishedScene(self.app, self._game)
        rest._turn(self._page)
        self.app.scenes.unwind(rest if rest.saves else None)
