"""The calendar of daily deals."""

from calendar import Calendar
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from game.play.record import now
from game.trail.challenge import Challenge
from game.trail.days import deal_of
from game.trail.progress import Progress
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.grids import grid
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.trail import words

_WEEK = 7
_EMBLEMS = {
    "awimbawe": "awimbawe/mouse-cheering",
    "jungle-brunch": "jungle_brunch/bananas",
    "lumberjerks": "lumberjerks/axe",
    "jalape-no": "jalape_no/pepper-red",
}


@dataclass(frozen=True, kw_only=True)
class DayButton(Button):
    """A day with its game's emblem. It has a tick once it is played, and a star once it is won."""

    day: int
    game: str
    played: bool
    won: bool

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        number, picture = face.inset(8).columns(2)
        number, tick = number.rows(2)
        canvas.text(str(self.day), number, title(23, ink), alpha)
        if self.won:
            canvas.art("common/star", picture.inset(-4))
        elif self.enabled:
            canvas.art(_EMBLEMS[self.game], picture, alpha=1 if self.default else 0.75)
        if self.played:
            canvas.art("icons/check", tick.inset(3), theme.DARK_GREEN)


class CalendarDialog(Dialog):
    """A month of deals. Every day up to today can be played, and a missed one is never marked."""

    def __init__(
        self, app: App, progress: Callable[[], Progress], invite: Callable[[Challenge], None]
    ) -> None:
        super().__init__(app, words.DAILY, 960, 688)
        self._progress, self._invite = progress, invite
        self._today = now().date()
        self._month = self._today.replace(day=1)
        self._note, rest = self.body.cut_bottom(30, 8)
        turning, rest = rest.cut_top(46, 4)
        self._earlier, rest_of_row = turning.inset(230, 0).cut_left(54)
        self._later, self._name = rest_of_row.cut_right(54)
        self._weekdays, self._days = rest.cut_top(28, 2)

    def controls(self) -> Sequence[Control]:
        days = list(Calendar().itermonthdates(self._month.year, self._month.month))
        boxes = grid(self._days, _WEEK, len(days) // _WEEK, 6)
        turn = partial(Button, compact=True)
        return [
            *(
                self._day(day, box)
                for day, box in zip(days, boxes, strict=True)
                if day.month == self._month.month
            ),
            turn(
                self._earlier,
                partial(self._turn, -1),
                label=words.EARLIER_MONTH,
                icon="icons/left",
                shortcuts=(Action.PAGE_UP,),
            ),
            turn(
                self._later,
                partial(self._turn, 31),
                label=words.LATER_MONTH,
                icon="icons/right",
                shortcuts=(Action.PAGE_DOWN,),
                enabled=self._month < self._today.replace(day=1),
            ),
            *self.close_button(),
        ]

    def paint_body(self, screen: Screen) -> None:
        name = words.MONTH.format(month=words.MONTHS[self._month.month - 1], year=self._month.year)
        screen.text(name, self._name, bold(26, theme.INK))
        for weekday, box in zip(words.WEEKDAYS, self._weekdays.columns(_WEEK, 6), strict=True):
            screen.text(weekday, box, bold(17, theme.SOFT_INK))
        screen.text(words.DAILY_NOTE, self._note, body(19, theme.SOFT_INK))

    def _day(self, day: date, box: Box) -> Button:
        deal, progress = deal_of(day), self._progress()
        return DayButton(
            box,
            partial(self._invite, deal),
            label=deal.title,
            look=Look.PRIMARY if day == self._today else Look.PLAIN,
            default=day == self._today,
            enabled=day <= self._today,
            day=day.day,
            game=deal.game,
            played=progress.has_played(deal),
            won=bool(progress.stars_at(deal)),
        )

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
