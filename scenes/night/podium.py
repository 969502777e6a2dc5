"""The end of a game night."""

from collections.abc import Callable, Sequence
from functools import partial

from game.family.awards import night_awards
from game.family.night_score import NightScore
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.life import paint_falling
from scenes.kit.motion.timing import ease_out, hump, overshoot
from scenes.kit.render.pictures import Art
from scenes.kit.render.screen import Screen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.night import words
from scenes.night.award_card import award_words, paint_award
from scenes.night.stand_scene import BUTTONS, StandScene
from scenes.shell.app import App
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression

_PAUSE, _TURN, _CROWNING = 0.6, 0.9, 0.6
_AWARDS = Box(0, 528, 0, 120)
_SKY = Box(0, -20, 1280, 480)
_CONFETTI = [Art(f"night/confetti-{n}", 18, 18, c) for c in theme.SEATS[:5] for n in (1, 2)]
_FIREWORKS = (
    ((84, 62), "#ff8fb8"),
    ((900, 176), "#8cf0ff"),
    ((380, 176), "#ffe27a"),
    ((1150, 250), "#b6ff9e"),
)
_MEDALS = {2: "night/medal-silver", 3: "night/medal-bronze"}


class PodiumScene(StandScene):
    """Calls everybody up from the last place to the first, each with an award."""

    def __init__(self, app: App, score: NightScore) -> None:
        self._places, self._totals = score.places, score.totals
        self._calls = sorted(set(self._places), reverse=True)
        """The places, in the order in which they are called up."""
        best_first = sorted(range(len(self._places)), key=self._places.__getitem__)
        self._crowning = _PAUSE + _TURN * len(self._calls)
        order = best_first[1::2][::-1] + best_first[::2]  # The winner stands in the middle.
        super().__init__(app, score, order, self._crowning + _CROWNING)
        self.awards = night_awards(score.outcomes.values(), len(self.seats))
        self._called = 0

    @property
    def headline(self) -> Words:
        if self._called < len(self._calls):
            return words.WHO_WINS
        return self.about_leaders(words.CHAMPIONS, words.ALL_WIN)

    def controls(self) -> Sequence[Control]:
        home, again = Box.around(BUTTONS.center, 560, BUTTONS.h).columns(2, 14)
        return [
            Button(
                home,
                partial(self._leave, self.app.scenes.unwind),
                label=words.GOOD_NIGHT,
                icon="icons/moon",
                look=Look.PRIMARY,
                shortcuts=(Action.BACK,),
                default=True,
            ),
            Button(
                again,
                partial(self._leave, self.app.routes.to_night),
                label=words.ANOTHER_NIGHT,
                icon="icons/play",
            ),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        called = sum(self._risen(place) > 0 for place in self._calls)
        if called > self._called:
            self._called = called
            self.app.sounds.play("victory" if called == len(self._calls) else "grow")

    def paint_stand(self, screen: Screen) -> None:
        time, crowned = self.app.ambience.time, self.since(self._crowning, _CROWNING)
        if crowned:
            for number, (at, colour) in enumerate(_FIREWORKS):
                age = (time / 3 + 0.35 + number * 0.13) % 1
                burst, zoom = Art("night/firework", 160, 160, colour), 0.3 + 0.7 * ease_out(age)
                screen.draw(burst, at, zoom=zoom, alpha=crowned * min(1, 2 * hump(age)), sharp=1)
            for seat in self._winners:
                rays = Box.around(self.stand.bust(seat, 1).center, 560)
                screen.art("night/rays", rays, alpha=crowned / len(self._winners) ** 0.5)
            paint_falling(screen, _CONFETTI, _SKY, time * 2, 36)
        for seat in range(len(self.seats)):
            self._paint_seat(screen, seat)
        self.read_seats(screen, lambda seat: award_words(self.awards[seat]))
        if crowned:
            for seat in self._winners:
                self._paint_crown(screen, seat, crowned)

    @property
    def _winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self._places) if place == 1]

    def _risen(self, place: int) -> float:
        return self.since(_PAUSE + _TURN * self._calls.index(place), _TURN * 0.7)

    def _paint_seat(self, screen: Screen, seat: int) -> None:
        place = self._places[seat]
        risen, steps = self._risen(place), len(self._calls) - 1
        rise = overshoot(risen) * (self._calls.index(place) / steps if steps else 1)
        mood = Expression.CHEER if place == 1 else Expression.GRIN
        points = round(self._totals[seat] * risen)
        self.stand.paint(screen, seat, rise, points, mood if risen else Expression.CALM)
        if risen:
            column = self.stand.columns[seat]
            card = _AWARDS._replace(x=column.x, w=column.w).inset(3, 0)
            paint_award(screen, card.moved(0, 8 * (1 - ease_out(risen))), self.awards[seat])
        if risen == 1:
            bust = self.stand.bust(seat, rise)
            prize = "night/cup" if place == 1 else _MEDALS.get(place, "night/flowers")
            side = bust.w * (0.44 if place == 1 else 0.36)
            foot = self.stand.drum(seat, rise).at(0.88, 0)
            screen.art(prize, Box.around(foot, side).moved(0, 5 - side / 2))

    def _paint_crown(self, screen: Screen, seat: int, crowned: float) -> None:
        bust = self.stand.bust(seat, 1)
        head = self.cast.anchor(seat, bust, Anchor.CROWN)
        box = Box.around(head, bust.w * 0.46).moved(0, -bust.w * 0.1 - 90 * (1 - ease_out(crowned)))
        screen.art("night/crown", box, alpha=min(1, 3 * crowned))

    def _leave(self, go: Callable[[], object]) -> None:
        self.app.night.refresh()
        if self.app.night.plan == self.score.night:  # Another window may have begun a new one.
            self.app.night.end()
        go()
