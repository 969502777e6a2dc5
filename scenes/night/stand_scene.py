"""What the standings and the podium share: the place, the cast, and a short show."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from game.family.night_score import NightScore
from game.play.seating import named
from game.text import Message, Words, listed, series
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.life import paint_fireflies
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed
from scenes.night import words
from scenes.night.fans import paint_fans
from scenes.night.stand import Stand
from scenes.shell.app import App, LivelyScene
from scenes.table.cast.troupe import Cast

BUTTONS = Box(20, 656, 1240, 56)
_RIBBON = Box(240, 4, 800, 90)
_HEADLINE = Box(322, 12, 636, 56)
_AIR = Box(0, 250, 1280, 220)


class StandScene(LivelyScene, ABC):
    """Shows everybody on the stand. A click or a key ends its show, and does nothing else."""

    def __init__(self, app: App, score: NightScore, order: Sequence[int], seconds: float) -> None:
        super().__init__(app)
        self.score = score
        self.seats = named(map(app.family.people.today, score.night.seats))
        self.cast = Cast(self.seats, app.ambience, app.settings)
        self.stand = Stand(self.seats, self.cast, order)
        self._length = seconds
        self._time = seconds if app.speed == "instant" or app.settings.reduced_motion else 0

    @property
    @abstractmethod
    def headline(self) -> Words: ...

    @abstractmethod
    def paint_stand(self, screen: Screen) -> None: ...

    @property
    def showing(self) -> bool:
        return self._time < self._length

    @property
    def busy(self) -> bool:
        return super().busy or self.showing

    def since(self, start: float, seconds: float) -> float:
        """How far the part of the show that begins at `start` has come, from 0 to 1."""
        return clamp((self._time - start) / seconds)

    def about_leaders(self, sentence: Message, if_all: Words) -> Words:
        places = zip(self.seats, self.score.places, strict=True)
        names = [seat.name for seat, place in places if place == 1]
        if len(names) == len(self.seats):
            return if_all
        return sentence.format(count=len(names), names=listed(names))

    def read_seats(self, screen: Screen, more: Callable[[int], Sequence[Words]]) -> None:
        """Reading aloud gets the totals, the best first, in place of all that is painted so far."""
        screen.read_as("", STAGE)
        totals = self.score.totals
        for seat in () if self.showing else sorted(range(len(totals)), key=lambda n: -totals[n]):
            points = words.POINTS.format(count=totals[seat])
            line = series([self.seats[seat].name, points, *more(seat)])
            screen.read_as(line, self.stand.drum(seat, 1))

    def handle(self, event: Input) -> None:
        if self.showing and isinstance(event, Pressed | Action):
            self._time = self._length
            self.debounce.start()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.showing:
            self._time += seconds * timing.pace(self.app.speed)

    def paint(self, screen: Screen) -> None:
        screen.scenery("night")
        paint_fireflies(screen, _AIR, self.app.ambience.time)
        paint_fans(screen, self.stand.width, self.app.ambience.time)
        self.paint_stand(screen)
        screen.art("night/ribbon", _RIBBON)
        screen.text(self.headline, _HEADLINE, title(40, theme.INK))
        super().paint(screen)
