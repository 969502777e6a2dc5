"""Dialogs that look back: the log, and the last trick."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.text import Words, current_language
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.motion.pieces import Decorated, row
from scenes.kit.render.cards import CARD
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, fit
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.slider import Slider
from scenes.kit.ui.widgets import Button, Control
from scenes.shell.app import App
from scenes.shell.dialog import ReadingDialog
from scenes.table import words
from scenes.table.results import PlayedCard
from scenes.table.table import Table

_LINES, _FEWEST_LINES = 16, 3
_LINE_HEIGHT = 31
_WIDTH, _TEXT_WIDTH = 900, 768
_FRAME, _PAGER = 104, 58
_INDENT = "    "


class LogScene(ReadingDialog):
    """Lists what has happened in the game, a sentence at a time."""

    def __init__(self, app: App, sentences: Sequence[Words]) -> None:
        self._sentences, self._language = sentences, current_language()
        style = body(18 * app.screen.text_scale)
        self.lines = [
            (number, _INDENT + line if part else line)
            for number, sentence in enumerate(sentences or [words.EMPTY_LOG])
            for part, line in enumerate(fit(sentence, style, _TEXT_WIDTH).lines)
        ]
        self._first = self._last_first = max(0, len(self.lines) - _LINES)
        self._rows = int(clamp(len(self.lines), _FEWEST_LINES, _LINES))
        page = self._rows * _LINE_HEIGHT
        super().__init__(app, words.LOG_TITLE, _WIDTH, _FRAME + page + _PAGER * self._scrolls)
        rest, self._pager = self.body.cut_top(page, 16)
        track, self._page = rest.cut_right(24, 2) if self._scrolls else (rest, rest)
        self._slider = Slider(track, self._slide_to)

    @property
    def on_show(self) -> list[Words]:
        numbers = dict.fromkeys(number for number, _ in self.lines[self._first :][: self._rows])
        return [(self._sentences or [words.EMPTY_LOG])[number] for number in numbers]

    @property
    def _scrolls(self) -> bool:
        return len(self.lines) > _LINES

    def controls(self) -> Sequence[Control]:
        if not self._scrolls:
            return self.close_button(Action.LOG)
        up, down = self._pager.inset(230, 0).columns(2, 12)
        earlier, later = partial(self._scroll, 1 - _LINES), partial(self._scroll, _LINES - 1)
        more = self._first < self._last_first
        return [
            *self.close_button(Action.LOG),
            Button(
                up,
                earlier,
                label=words.EARLIER,
                shortcuts=(Action.PAGE_UP,),
                enabled=self._first > 0,
            ),
            Button(down, later, label=words.LATER, shortcuts=(Action.PAGE_DOWN,), enabled=more),
        ]

    def handle(self, event: Input) -> None:
        if self._scrolls and self._slider.handle(event):
            return
        match event:
            case Scrolled(down):
                self._scroll(3 * down)
            case Action.UP | Action.DOWN:
                self._scroll(1 if event is Action.DOWN else -1)
            case _:
                super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._language is not current_language():  # The lines, and so the sheet, change size.
            self.app.scenes.replace(LogScene(self.app, self._sentences))

    def paint_body(self, screen: Screen) -> None:
        for box, (number, line) in zip(
            self._page.rows(self._rows), self.lines[self._first :], strict=False
        ):
            if number % 2 == 0:
                screen.panel(box, theme.SAND, 6)
            screen.text(line, box.inset(12, 0), body(18, theme.INK, "left"))
        if self._scrolls:
            self._slider.paint(screen, self._first / self._last_first)

    def _slide_to(self, share: float) -> None:
        self._first = round(share * self._last_first)

    def _scroll(self, lines: int) -> None:
        self._first = int(clamp(self._first + lines, 0, self._last_first))


class LastTrickScene(ReadingDialog):
    """Shows the cards of the last trick, and who took it."""

    def __init__(self, app: App, table: Table[Any], cards: Sequence[PlayedCard]) -> None:
        self._card_height = min(230, 1480 / len(cards))
        width = max(520, len(cards) * (self._card_height * CARD.w / CARD.h + 10) + 60)
        super().__init__(app, words.LAST_TRICK_TITLE, width, self._card_height + 244)
        self._table, self._cards = table, cards

    def controls(self) -> Sequence[Control]:
        return self.close_button(Action.LAST_TRICK)

    def paint_body(self, screen: Screen) -> None:
        outcome, rest = self.body.cut_bottom(40)
        cards, below = rest.moved(0, 8).cut_top(self._card_height, 10)
        for (seat, picture, won), pose in zip(
            self._cards, row(cards, len(self._cards), 10), strict=True
        ):
            name, x = self._table.context.names[seat], pose.at[0]
            if won:
                column = Box.around(pose.at, CARD.w * pose.zoom, cards.h).inset(-7)
                screen.panel(column._replace(h=column.h + 86), theme.GOLD, 20, theme.DARK_GOLD)
                screen.text(words.TRICK_WINNER.format(name=name), outcome, bold(22, theme.GREEN))
            screen.draw(Decorated(picture), pose.at, zoom=pose.zoom)
            screen.draw(self._table.context.avatar(seat, 44), (x, below.y + 24))
            screen.text(
                name, Box.around((x, below.y + 62), CARD.w * pose.zoom, 26), bold(19, theme.INK)
            )
