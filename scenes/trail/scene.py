"""The trail through one game's place, with the doors to the calendar and the badges."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.play.characters import FACES
from game.play.seating import GUEST, Seat
from game.text import Words, series
from game.trail.challenge import WALKER, Challenge
from game.trail.progress import Progress
from game.trail.stops import trail
from scenes.family import words as family_words
from scenes.family.cards import FaceCard, colour_of
from scenes.games.catalogue import LISTINGS
from scenes.games.cover import cover
from scenes.history import words as history_words
from scenes.history.reading import Reading
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.life import sway
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Panel
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import NUMBERS
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words as menu_words
from scenes.shell.app import App, LivelyScene
from scenes.shell.page import back_button
from scenes.table.avatar import portrait
from scenes.trail import words
from scenes.trail.badges import BadgesDialog
from scenes.trail.calendar import CalendarDialog
from scenes.trail.goals import InvitationDialog, against_whom
from scenes.trail.road import STOPS, paint_road
from scenes.trail.stops import StopButton, stop_box
from scenes.trail.walkers import WalkersDialog

_TITLE = Box(420, 8, 440, 66)
_READING = Box(420, 76, 440, 34)
_WELCOME = Box(270, 90, 740, 44)
_WALKER = Box(1030, 12, 210, 66)
_BADGES, _DAILY = Box(1030, 86, 210, 52), Box(40, 86, 210, 52)
_TABS = Box(120, 648, 1040, 64)


@dataclass(frozen=True, kw_only=True)
class _Tab(Button):
    game: str

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        picture, rest = face.inset(6).cut_left(face.h - 12, 10)
        name, count = rest.rows(2)
        star, count = count.cut_left(count.h, 5)
        canvas.draw(cover(self.game, picture.w, picture.h), picture.center)
        canvas.text(self.label, name, title(21, ink, "left"))
        canvas.art("common/star", star.inset(1))
        canvas.text(self.note, count, bold(17, ink, "left"))


class TrailScene(LivelyScene):
    """Shows one person's way along one game's trail. Every stop is open from the start."""

    def __init__(self, app: App, game: str | None = None, person: str | None = None) -> None:
        """Without a game or a person, it opens where the last set table was played."""
        super().__init__(app)
        app.family.refresh()
        self._reading = Reading(app, self.shown)
        people, entries = app.family.people, self._reading.history.entries
        last = next((entry for entry in entries if entry.challenge), None)
        if person is None and last:
            person = people.id_at(last.seats[WALKER])
        self.person = person if person in (GUEST, *people.present) else (*people.present, GUEST)[0]
        self.game = game or (last.game if last else next(iter(LISTINGS)))
        self.progress = Progress((), people, self.person)

    @property
    def busy(self) -> bool:
        return super().busy or not self._reading.history.complete

    @property
    def walker(self) -> Seat:
        return self.app.family.people.seat_of(self.person) if self.person else Seat(person=GUEST)

    def shown(self) -> None:
        entries = self._reading.history.entries
        self.progress = Progress(entries, self.app.family.people, self.person)

    def closed(self) -> None:
        self._reading.history.keep_index()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reading.update()

    def controls(self) -> Sequence[Control]:
        dark, walker = partial(Button, look=Look.DARK, size=19), self.walker
        return [
            *self._stops(),
            *self._tabs(),
            back_button(self.app),
            dark(_DAILY, self.open_calendar, label=words.DAILY, icon="icons/calendar"),
            dark(_BADGES, self._open_badges, label=words.BADGES, icon="icons/trophy"),
            FaceCard(
                _WALKER,
                lambda: self.app.scenes.push(WalkersDialog(self.app, self.person, self._walk_as)),
                label=walker.name or family_words.GUEST,
                face=walker.face,
                look=Look.DARK,
            ),
        ]

    def paint(self, screen: Screen) -> None:
        folder = LISTINGS[self.game].folder
        screen.scenery(folder)
        paint_road(screen, folder)
        screen.text(menu_words.TRAIL, _TITLE, title(48, theme.GOLD, outline=theme.INK))
        if not self._reading.history.complete:
            screen.pill(history_words.READING, _READING, body(17), theme.PLATE)
        elif not any(any(self.progress.stars_on(game)) for game in LISTINGS):
            screen.pill(words.WELCOME, _WELCOME, bold(20, theme.INK), theme.CREAM, theme.INK)
        super().paint(screen)
        self._paint_walker(screen)

    def invite_to(self, challenge: Challenge) -> None:
        won = self.progress.stars_at(challenge)
        self.app.scenes.push(InvitationDialog(self.app, challenge, won, self.walker))

    def open_calendar(self) -> None:
        self.app.scenes.push(CalendarDialog(self.app, lambda: self.progress, self.invite_to))

    def _open_badges(self) -> None:
        self.app.scenes.push(BadgesDialog(self.app, self.progress))

    def _stops(self) -> list[Control]:
        upcoming = self.progress.next_stop(self.game)
        return [
            StopButton(
                stop_box(place),
                partial(self.invite_to, stop),
                label=stop.title,
                note=self._note_on(stop),
                default=stop is upcoming,
                number=number,
                rivals=stop.rivals,
                stars=tuple(goal in self.progress.stars_at(stop) for goal in stop.goals),
            )
            for number, (stop, place) in enumerate(zip(trail(self.game), STOPS, strict=True), 1)
        ]

    def _note_on(self, stop: Challenge) -> Words:
        """It is only spoken."""
        stars = words.STARS_OF.format(count=len(self.progress.stars_at(stop)), most=len(stop.goals))
        return series([against_whom(stop), stars])

    def _tabs(self) -> list[Control]:
        return [
            _Tab(
                box,
                partial(self._open_trail, game),
                label=LISTINGS[game].rules.title,
                note=words.SO_MANY_OF.format(
                    count=sum(self.progress.stars_on(game)),
                    total=sum(len(stop.goals) for stop in trail(game)),
                ),
                look=Look.PRIMARY if game == self.game else Look.DARK,
                shortcuts=(key,),
                game=game,
            )
            for game, box, key in zip(
                LISTINGS, _TABS.columns(len(LISTINGS), 10), NUMBERS, strict=False
            )
        ]

    def _paint_walker(self, screen: Screen) -> None:
        """As a pin that bobs over the road, just before the next stop."""
        index = trail(self.game).index(self.progress.next_stop(self.game))
        (x, y), face = STOPS[index], self.walker.face or FACES[WALKER]
        x += 108 if y < STOPS[0][1] - 100 else -108  # The upper row is walked right to left.
        pin = Box.around(screen.snapped((x, y - 34 + 3 * sway(self.app.ambience.time, 2))), 60)
        screen.panel(Box.around((x, y + 14), 34, 12), "#00000050", 6)
        screen.draw(Panel(30, 30, theme.CREAM, 3, theme.INK, 3), pin.at(0.5, 0.9), angle=45)
        screen.panel(pin, theme.CREAM, pin.w, theme.INK, 3)
        screen.draw(portrait(face, pin.w - 12, colour_of(face)), pin.center)

    def _open_trail(self, game: str) -> None:
        if game != self.game:
            self.app.scenes.dissolve()
            self.app.screen.hide()
            self.game = game

    def _walk_as(self, seat: Seat) -> None:
        self.person = seat.person or GUEST
        self.shown()
