"""The cards below the table: the people, a guest, and the twelve characters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from game.ai.levels import Level
from game.family.seating_plan import SeatingPlan
from game.narration.words import LEVELS
from game.play.characters import Character, characters_of
from game.play.seating import GUEST, Seat
from game.text import Words, sentences
from scenes.family import words
from scenes.family.cards import FaceCard
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import title
from scenes.kit.ui.grids import grid
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Control, Look

BENCH = Box(14, 490, 1252, 222)
_PEOPLE, _RIVALS = BENCH.cut_left(486, 10)
_FIXED, _PEOPLE_ROOM = _PEOPLE.inset(9).cut_top(12)[1].cut_left(152, 6)
_NEW_PERSON, _GUEST = _FIXED.rows(2, 6)
"""They stay where they are as the family grows, so a second click there finds the same card."""
_ABREAST, _MOST_CARDS = 2, 6
_RIVAL_COLUMNS = _RIVALS.inset(9).cut_top(12)[1].columns(len(Level), 6)


@dataclass(frozen=True, kw_only=True)
class BenchCard(FaceCard):
    """Somebody who can be put on a chair."""

    seat: Seat | None = None
    about: Words = ""
    """What the table says while the card is pointed at."""

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        super().paint_content(canvas, face, ink, alpha)
        if self.look is Look.CHOSEN:
            tick = Box.around((face.x + 10, face.y + 10), 22)
            canvas.panel(tick, theme.GOLD, 11, theme.INK)
            canvas.art("icons/check", tick.inset(4), theme.INK)


class Bench:
    """Makes a card for everybody who could play, and ticks those who have a chair."""

    def __init__(self, choose: Callable[[Seat], None], make_person: Callable[[], None]) -> None:
        self._choose, self._make_person = choose, make_person
        self._pager = Pager(_MOST_CARDS)

    def controls(self, plan: SeatingPlan, people: Sequence[Seat]) -> list[Control]:
        crowded = len(people) > _MOST_CARDS
        guest, pager = _GUEST.rows(2, 4) if crowded else (_GUEST, None)
        controls: list[Control] = [
            BenchCard(
                _NEW_PERSON,
                self._make_person,
                label=words.NEW_PERSON,
                about=words.NEW_PERSON_NOTE,
                icon="icons/plus",
                size=18,
            ),
            self._card(guest, plan, Seat(person=GUEST), words.GUEST, about=words.GUEST_NOTE),
        ]
        rows = ceil(min(len(people), _MOST_CARDS) / _ABREAST)
        cells = grid(_PEOPLE_ROOM, _ABREAST, max(2, rows), 6)
        for seat, cell in zip(self._pager.shown(people), cells, strict=False):
            controls.append(self._card(cell, plan, seat, seat.name))
        if pager:
            controls += self._pager.buttons_at(pager.columns(2, 8), len(people))
        for level, column in zip(Level, _RIVAL_COLUMNS, strict=True):
            for character, box in zip(characters_of(level), column.rows(3, 6), strict=True):
                controls.append(self._rival(box, plan, character))
        return controls

    def paint(self, canvas: Canvas) -> None:
        for tray, heading in ((_PEOPLE, words.PEOPLE), (_RIVALS, words.RIVALS)):
            canvas.panel(tray, "#6e4226", 18, theme.INK, 3)
            sign = Box(tray.x + 14, tray.y - 14, tray.w / 2, 30)
            canvas.pill(heading, sign, title(17, theme.INK, "left"), theme.CREAM, theme.INK)

    def _rival(self, box: Box, plan: SeatingPlan, character: Character) -> BenchCard:
        key, name, level, habit = character.key, character.name, character.level, character.habit
        note = words.LEVEL_AND_HABIT.format(level=LEVELS[level], habit=words.HABITS[habit])
        notes = words.LEVEL_NOTES[level], words.HABIT_NOTES[habit]
        about = sentences(each.format(name=name) for each in notes)
        return self._card(box, plan, Seat(level=level, face=key), name, note, about)

    def _card(
        self,
        box: Box,
        plan: SeatingPlan,
        seat: Seat,
        label: Words,
        note: Words = "",
        about: Words = "",
    ) -> BenchCard:
        return BenchCard(
            box,
            partial(self._choose, seat),
            label=label,
            note=note,
            about=about,
            seat=seat,
            face=seat.face,
            look=Look.PLAIN if plan.place_of(seat) is None else Look.CHOSEN,
            size=19,
        )
