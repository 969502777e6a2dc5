"""The house rules of one game: its options, and the cards of the real box."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules import Options
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus.house_rules import words
from scenes.menus.house_rules.cards_page import CardsPage
from scenes.menus.house_rules.choices import Choices
from scenes.menus.house_rules.game_page import GamePage
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog

_SIDE = 214
_TAB, _TAB_GAP = 58, 8
_BOX_HEADING = 44
_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class HouseRulesScene(Dialog):
    """Lets a family change a game's rules, a page at a time. Each change is remembered at once."""

    def __init__(self, app: App, game: str) -> None:
        self._listing = listing = LISTINGS[game]
        self._has_cards = bool(listing.rules.card_options)
        size = (1256, 700) if self._has_cards else (940, 372)
        super().__init__(app, words.TITLE.format(game=listing.rules.title), *size)
        self._choices = Choices(app, listing.rules)
        if self._has_cards:
            self._side, rest = self.body.cut_left(_SIDE, 20)
            self._reset_box = self._side.cut_bottom(72)[0]
        else:
            foot, rest = self.body.cut_bottom(56, 8)
            self._reset_box = Box.around(foot.center, 360, foot.h)
        self._note, self._sheet = rest.cut_top(30, 8)
        self._number = 0
        self._laid: tuple[Options, list[GamePage | CardsPage]] | None = None

    def controls(self) -> Sequence[Control]:
        reset = Button(
            self._reset_box,
            self._ask_to_reset,
            label=words.RESET,
            size=18,
            enabled=bool(self._choices.changed),
        )
        page = self._pages()[self._number]
        return [*self._tabs(), *page.controls(), reset, *self.close_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Action) and event in _TURNS:
            self._turn_to((self._number + _TURNS[event]) % len(self._pages()))
        else:
            super().handle(event)

    def paint_body(self, screen: Screen) -> None:
        page = self._pages()[self._number]
        screen.text(page.note, self._note, body(19, theme.SOFT_INK, "left"))
        page.paint(screen)
        if self._has_cards:
            heading = self._tab_box(1)._replace(h=28).moved(0, -32)
            screen.text(words.YOUR_BOX, heading, bold(18, theme.SOFT_INK))
        if self._number and self.focus.visible and not signs.last_device().is_pad:
            above = self._reset_box._replace(h=64).moved(0, -70)
            keys = words.KEYS.format(next=signs.sign_of(Action.NEXT))
            screen.text(keys, above, body(16, theme.SOFT_INK))

    def _pages(self) -> list[GamePage | CardsPage]:
        changed = self._choices.changed
        if not self._laid or self._laid[0] != changed:
            box = self._listing.load().box(changed)
            cards = [CardsPage(page, self._choices, self._sheet) for page in box]
            self._laid = changed, [GamePage(self._listing, self._choices, self._sheet), *cards]
        return self._laid[1]

    def _tabs(self) -> Iterator[Control]:
        for number, page in enumerate(self._pages() if self._has_cards else ()):
            changes = self._choices.count_changed(page.names)
            yield Button(
                self._tab_box(number),
                partial(self._turn_to, number),
                label=page.title,
                note=words.CHANGED.format(count=changes) if changes else "",
                look=Look.CHOSEN if number == self._number else Look.PLAIN,
                size=19,
            )

    def _tab_box(self, number: int) -> Box:
        down = number * (_TAB + _TAB_GAP) + (_BOX_HEADING if number else 0)
        return self._side._replace(h=_TAB).moved(0, down)

    def _turn_to(self, number: int) -> None:
        if number != self._number:
            self.app.scenes.dissolve()
            self._number = number
            self.focus.move_to(self._tab_box(number))

    def _ask_to_reset(self) -> None:
        question = words.RESET_QUESTION.format(game=self._listing.rules.title)
        answers = words.RESET_NO, words.RESET_YES, self._choices.reset
        self.app.scenes.push(ConfirmDialog(self.app, words.RESET, question, *answers))
