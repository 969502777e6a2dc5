"""The family's page: everybody's picture, and the way back for those who were removed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.text import Words
from scenes.family import words
from scenes.family.cards import FaceCard
from scenes.family.person import PersonDialog
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.life import paint_fireflies
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body
from scenes.kit.ui.grids import centred_grid
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, LivelyScene
from scenes.shell.page import CORNER, back_button, paint_title

_FOOT, _WALL = Box(64, 96, 1152, 590).cut_bottom(46, 10)
_COLUMNS, _CARD_W, _CARD_H = 6, 180, 250

_Card = Callable[[Box], Control]


class PeopleScene(LivelyScene):
    """Shows the people, and lets them be made, changed and brought back."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shows_gone = False
        self._pager = Pager(2 * _COLUMNS)

    def shown(self) -> None:
        self.app.family.refresh()
        self._shows_gone &= bool(self._gone())

    def controls(self) -> Sequence[Control]:
        cards = self._gone() if self._shows_gone else self._present()
        shown = self._pager.shown(cards)
        boxes = centred_grid(_WALL, len(shown), _COLUMNS, _CARD_W, _CARD_H)
        controls = [card(box) for card, box in zip(shown, boxes, strict=True)]
        controls += self._pager.buttons(_FOOT, len(cards))
        if self._gone():
            look = Look.PRIMARY if self._shows_gone else Look.DARK
            controls.append(Button(CORNER, self._turn_over, label=words.GONE, look=look, size=18))
        return [*controls, back_button(self.app)]

    def paint(self, screen: Screen) -> None:
        paint_title(screen, words.PEOPLE)
        paint_fireflies(screen, STAGE, self.app.ambience.time, 14)
        note = words.GONE_NOTE if self._shows_gone else words.PEOPLE_NOTE
        screen.pill(note, _FOOT.inset(124, 0), body(20), theme.PLATE)
        super().paint(screen)

    def _present(self) -> list[_Card]:
        cards = [
            self._card(each, words.CHANGE_NOTE, self._edit)
            for each in self.app.family.people.present
        ]
        new = partial(
            FaceCard,
            action=self._edit,
            label=words.NEW_PERSON,
            icon="icons/plus",
            look=Look.PRIMARY,
            size=23,
            default=True,
        )
        return [new, *cards]

    def _gone(self) -> list[_Card]:
        people = self.app.family.people
        cards = [self._card(each, words.WAS_REMOVED, self._bring_back) for each in people.removed]
        for person in people.merged:
            kept = people.today(people.seat_of(person))
            cards.append(
                self._card(person, words.WAS_MERGED.format(name=kept.name), self._bring_back)
            )
        return cards

    def _card(self, person: str, note: Words, act: Callable[[str], None]) -> _Card:
        seat = self.app.family.people.seat_of(person)
        action = partial(act, person)
        return partial(FaceCard, action=action, label=seat.name, note=note, face=seat.face, size=23)

    def _edit(self, person: str = "") -> None:
        self.app.scenes.push(PersonDialog(self.app, person))

    def _bring_back(self, person: str) -> None:
        self.app.family.change(lambda old: old.with_merged(person, "").with_removed(person, False))
        self._turn_over()

    def _turn_over(self) -> None:
        self._shows_gone = not self._shows_gone
        self._pager = Pager(2 * _COLUMNS)
        self.debounce.start()
