"""The illustrated rules: a tab for each game, its chapters down the side, and one page."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules import Ruleset
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, title
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.learning import words
from scenes.learning.pages import Page, pages
from scenes.shell.app import App
from scenes.shell.dialog import ReadingDialog

_SIDE_WIDTH = 226
_CHAPTER_HEIGHT = 48
_WHEEL_REST = 0.2
"""Seconds between two pages, so that one flick of a touchpad does not race through the book."""


class RulesScene(ReadingDialog):
    """Shows the rules of every game, a page at a time."""

    def __init__(
        self,
        app: App,
        game: str,
        start_lesson: Callable[[str], None] | None = None,
        ruleset: Ruleset | None = None,
    ) -> None:
        """`ruleset` is that of the table beneath. Any other game shows the remembered one."""
        super().__init__(app, "", 1256, 700)
        self._start_lesson = start_lesson
        self._at_table = {game: ruleset}
        tabs, rest = self.paper.inset(20).cut_top(46, 10)
        self._tabs = tabs.cut_right(60)[1]
        self._side, rest = rest.cut_left(_SIDE_WIDTH, 18)
        self._title, rest = rest.cut_top(44, 4)
        foot, self._sheet = rest.cut_bottom(44, 8)
        self._pager, self._credit = foot.cut_right(290, 12)
        self._wheel_rest = 0.0
        self._open(game)

    @property
    def page(self) -> Page:
        return self.pages[self._number]

    @property
    def busy(self) -> bool:
        return super().busy or self._wheel_rest > 0

    def controls(self) -> Sequence[Control]:
        close = self.close_button(Action.RULES)
        return [*self._page_buttons(), *close, *self._tab_buttons(), *self._side_buttons()]

    def handle(self, event: Input) -> None:
        if not isinstance(event, Scrolled):
            super().handle(event)
        elif event.down and self._wheel_rest <= 0:
            self._wheel_rest = _WHEEL_REST
            self._turn_to(self._number + (1 if event.down > 0 else -1))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._wheel_rest -= seconds

    def paint_body(self, screen: Screen) -> None:
        screen.text(self.page.heading, self._title, title(30, theme.INK, "left"))
        self.page.paint(screen, self._sheet)
        screen.text(self.listing.credit, self._credit, body(16, theme.SOFT_INK, "left"))
        cover = self._side.cut_top(self._cover_height())[0]
        screen.draw(Vignette(cover.w, cover.h, 14, self.listing.cover), cover.center)

    def _open(self, game: str) -> None:
        self.listing = LISTINGS[game]
        rules = self.listing.rules
        remembered = rules.house_rules(self.app.settings.of(game).options, rules.players[-1])
        self.pages = pages(self.listing, self._at_table.get(game) or rules.ruleset(remembered))
        self._number = 0
        chapters = [page.chapter for page in self.pages]
        self._first_pages = {chapter: chapters.index(chapter) for chapter in chapters}

    def _switch_to(self, game: str) -> None:
        self.app.scenes.dissolve()
        self._open(game)

    def _turn_to(self, number: int) -> None:
        if number in range(len(self.pages)):
            self.app.scenes.dissolve()
            self._number = number

    def _cover_height(self) -> float:
        """The cover takes what the buttons leave."""
        lesson = 70 if self._start_lesson else 0
        return self._side.h - 8 - lesson - _CHAPTER_HEIGHT * len(self._first_pages)

    def _page_buttons(self) -> list[Control]:
        left, right = self._pager.columns(2, 10)
        last = self._number == len(self.pages) - 1
        return [
            Button(
                right,
                partial(self._turn_to, self._number + 1),
                label=words.NEXT,
                icon="icons/right",
                look=Look.PLAIN if last else Look.PRIMARY,
                shortcuts=(Action.RIGHT, Action.PAGE_DOWN),
                enabled=not last,
                default=True,
            ),
            Button(
                left,
                partial(self._turn_to, self._number - 1),
                label=words.PREVIOUS,
                icon="icons/left",
                shortcuts=(Action.LEFT, Action.PAGE_UP),
                enabled=self._number > 0,
            ),
        ]

    def _tab_buttons(self) -> list[Control]:
        boxes = self._tabs.columns(len(LISTINGS), 10)
        return [
            Button(
                box,
                partial(self._switch_to, listing.key),
                label=listing.rules.title,
                look=Look.CHOSEN if listing is self.listing else Look.PLAIN,
                shortcuts=(key,),
            )
            for listing, box, key in zip(LISTINGS.values(), boxes, NUMBERS, strict=False)
        ]

    def _side_buttons(self) -> list[Control]:
        rest = self._side.cut_top(self._cover_height(), 8)[1]
        buttons: list[Control] = []
        for chapter, number in self._first_pages.items():
            place, rest = rest.cut_top(_CHAPTER_HEIGHT - 5, 5)
            look = Look.CHOSEN if chapter == self.page.chapter else Look.PLAIN
            turn = partial(self._turn_to, number)
            buttons.append(Button(place, turn, label=chapter, look=look, size=18))
        if self._start_lesson:
            lesson = Button(
                rest.cut_bottom(66)[0],
                partial(self._start_lesson, self.listing.key),
                label=words.LESSON,
                note=words.LESSON_NOTE,
                icon="icons/lesson",
                look=Look.PRIMARY,
                size=19,
            )
            buttons.append(lesson)
        return buttons
