"""Everybody at one table, alive."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from random import Random

from game.play.seating import Seat
from game.storage.settings import Settings
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.ambience import Ambience
from scenes.kit.render.canvas import Canvas
from scenes.table.cast import acting
from scenes.table.cast.bust import Anchor, Bust, Posture, paint_bust, square_in
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.cast.features import AHEAD, Gaze
from scenes.table.cast.looks import hat_of
from scenes.table.cast.talk import Line, Talk

_WATCHING = 1.6
_LAG = 0.02
"""Seconds by which each seat's eyes follow those of the seat before."""
_PONDERING = 0.25
"""Seconds before thought shows, so that a quick answer makes no face flicker."""


class Cast:
    """Paints the sitters, and lets them look, react and speak. Cue it from public events only."""

    def __init__(self, seats: Sequence[Seat], ambience: Ambience, settings: Settings) -> None:
        self._seats = seats
        self._hats = [hat_of([each.face for each in seats], seat) for seat in range(len(seats))]
        self._ambience = ambience
        self._settings = settings
        self._talk: Talk | None = None
        self._now = self._watched_until = self._thinking_since = 0.0
        self._sights: deque[tuple[float, Point]] = deque(maxlen=2)
        """When and where there was something to watch, the latest first."""
        self._thinker: int | None = None
        self._reactions: dict[int, acting.TimedExpression] = {}
        self._squares: dict[int, Box] = {}
        self._cues = 0
        """Seeds the choice to speak, which so depends on public events alone."""

    @property
    def line(self) -> Line | None:
        """What somebody is saying."""
        return self._talk.line if self._talk else None

    @property
    def busy(self) -> bool:
        return bool(self.line) or bool(self._reactions) or self._now < self._watched_until

    @property
    def squares(self) -> dict[int, Box]:
        """Where each seat's bust was last painted."""
        return dict(self._squares)

    def paint(
        self,
        canvas: Canvas,
        seat: int,
        box: Box,
        mood: Expression = Expression.CALM,
        *,
        arms: bool = True,
    ) -> None:
        """Call it in every frame. The bust is square, and stands at the middle of the box's foot.

        `mood` shows while there is no reaction: work it out from the view, as for an ending.
        Without `arms` it never raises its own, for a table that draws them.
        """
        square = self._squares[seat] = square_in(box)
        expression, gaze = self.expression(seat, mood), self._gaze(seat, square)
        # Life may stop at any time, and must not leave anybody with their eyes shut.
        blinking = self._ambience.alive and acting.blinking(seat, self._ambience.time)
        x, y = self._nod(seat, expression, gaze)
        nod = canvas.snapped((x * square.w, y * square.w))
        look = square, self._seats[seat].face, self._hats[seat]
        posture = Posture(expression, gaze, blinking, nod, arms)
        canvas.reuse(look, posture, partial(paint_bust, canvas, *look, posture))

    def expression(self, seat: int, mood: Expression = Expression.CALM) -> Expression:
        if reaction := self._reactions.get(seat):
            return reaction.expression
        thinks = seat == self._thinker and self._now - self._thinking_since >= _PONDERING
        return Expression.THINK if thinks else mood

    def still(self, seat: int, side: float, expression: Expression = Expression.CALM) -> Bust:
        return Bust(side, side, self._seats[seat].face, expression, self._hats[seat])

    def anchor(self, seat: int, box: Box, anchor: Anchor) -> Point:
        """Where that part of the seat's bust is, when it is painted in `box`."""
        return anchor.on(self._seats[seat].face, square_in(box))

    def react(self, seat: int, expression: Expression, seconds: float = 1.8) -> None:
        """Shows the expression for so many seconds of the table's time."""
        self._cues += 1
        self._reactions[seat] = acting.TimedExpression(expression, self._now, self._now + seconds)

    def look_at(self, point: Point) -> None:
        """Turns everybody's eyes there for a while."""
        self._cues += 1
        self._sights.appendleft((self._now, point))
        self._watched_until = self._now + _WATCHING + _LAG * len(self._seats)

    def say(self, seat: int, occasion: Occasion) -> None:
        """Gives the seat a chance to speak. People never do, and computers seldom."""
        self._cues += 1
        sitter = self._seats[seat]
        if self._talk and sitter.level and self._settings.table_talk:
            luck = Random(f"{seat} {sitter.face} {occasion} {self._cues}")
            self._talk.offer(seat, sitter.face, occasion, luck)

    def give_voice(self, talk: Talk) -> None:
        """Until then nobody speaks, which suits a lesson and a playback."""
        self._talk = talk

    def update(self, seconds: float, thinker: int | None) -> None:
        """`thinker` is the computer whose turn everybody knows it to be."""
        self._now += seconds
        if thinker != self._thinker:
            self._thinker, self._thinking_since = thinker, self._now
        self._reactions = {s: each for s, each in self._reactions.items() if self._now < each.end}

    def _gaze(self, seat: int, square: Box) -> Gaze:
        for since, point in self._sights:
            if 0 <= self._now - since - _LAG * seat < _WATCHING:
                return acting.gaze_towards(square.center, point)
        return acting.glance(seat, self._ambience.time) if self._ambience.alive else AHEAD

    def _nod(self, seat: int, expression: Expression, gaze: Gaze) -> Point:
        if self._settings.reduced_motion:
            return 0, 0
        reaction = self._reactions.get(seat)
        x, y = acting.jolt(expression, self._now - reaction.start) if reaction else (0, 0)
        return x + 0.012 * gaze[0], y + acting.breath(seat, self._ambience.time, expression)
