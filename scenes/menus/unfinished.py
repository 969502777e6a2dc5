"""The unfinished games of one title, to resume or give up."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.play.record import Progress
from game.storage.saves import Save
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog
from scenes.table.lineup import date_text, paint_lineup

_MOST_ROWS = 5
_ROW, _GAP, _FOOT = 88, 8, 50


class UnfinishedScene(Dialog):
    """Lists one game's saves, a page at a time."""

    def __init__(self, app: App, saves: Sequence[Save], pager: Pager | None = None) -> None:
        """There is at least one save, and all are of one game."""
        self._saves, self._pager = saves, pager or Pager(_MOST_ROWS)
        self._progress: dict[str, Progress] = {}
        """By the save's name. Each takes a replay, so it is found when it is first shown."""
        rows = min(len(saves), _MOST_ROWS)
        height = 104 + rows * (_ROW + _GAP) + _FOOT * (len(saves) > rows)
        title = saves[0].record.rules.title
        super().__init__(app, words.UNFINISHED.format(title=title), 1240, height)
        self._foot = Box.around(self.body.cut_bottom(_FOOT - 4)[0].center, 300, _FOOT - 4)

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        for save, row in self._rows():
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
        ends = self._foot.cut_left(52)[0], self._foot.cut_right(52)[0]
        controls += self._pager.buttons_at(ends, len(self._saves))
        return [*controls, *self.close_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Scrolled):
            self._pager.turn(event.down, len(self._saves))
        else:
            super().handle(event)

    def paint_body(self, screen: Screen) -> None:
        for save, row in self._rows():
            progress = self._progress.get(save.name) or save.record.progress()
            self._progress[save.name] = progress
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
        if (count := len(self._saves)) > _MOST_ROWS:
            number, pages = self._pager.page(count) + 1, self._pager.pages(count)
            line = words.PAGE.format(number=number, count=pages)
            screen.text(line, self._foot, body(18, theme.SOFT_INK))

    def _rows(self) -> Iterator[tuple[Save, Box]]:
        for index, save in enumerate(self._pager.shown(self._saves)):
            yield save, self.body.cut_top(_ROW)[0].moved(0, index * (_ROW + _GAP))

    def _ask(self, save: Save) -> None:
        heading, note = words.GIVE_UP_TITLE, words.GIVE_UP_NOTE
        act = partial(self._give_up, save)
        self.app.scenes.push(
            ConfirmDialog(self.app, heading, note, words.KEEP_GAME, words.GIVE_UP, act)
        )

    def _give_up(self, save: Save) -> None:
        self.app.saves.give_up(save)
        rest = saves_of(self.app, save.record.game)
        self.app.scenes.unwind(UnfinishedScene(self.app, rest, self._pager) if rest else None)


def saves_of(app: App, game: str) -> list[Save]:
    return [save for save in app.saves.unfinished(replayed=True) if save.record.game == game]
