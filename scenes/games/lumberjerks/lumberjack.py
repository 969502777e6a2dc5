"""A seat's own character in a lumberjack's clothes, and the swing of the axe."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.rules.lumberjerks.cards import Card
from game.rules.lumberjerks.view import LumberJerksView
from scenes.kit import theme
from scenes.kit.geometry import Box, Point, mix
from scenes.kit.motion import timing
from scenes.kit.render.canvas import Canvas, Drawing, OffscreenCanvas
from scenes.kit.render.pictures import Art
from scenes.table.avatar import seat_shape
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext

STRIKE = 0.14
"""Seconds from the top of the swing to the wood."""

_RESTING, _RAISED, _IN_THE_WOOD, _IN_THE_GROUND = 0, -34, 48, 108
"""The arm's angle, clockwise. The art is drawn at rest, so that it then needs no turning."""
_SHOULDER = 0.7, 0.19
_LEAN = 0.12
"""How far the head follows the axe, in units for each degree."""

_Move = tuple[float, float, Callable[[float], float]]
"""The angle to reach, the seconds, and the curve."""


@dataclass(frozen=True)
class Clothes(Drawing):
    """A checked shirt in the seat's colour, with the seat's shape on the chest."""

    seat: int

    size = 140, 110

    def paint(self, canvas: OffscreenCanvas) -> None:
        badge = Box.around(canvas.box.at(0.5, 0.35), 25)
        canvas.art("lumberjerks/jack-shirt", canvas.box, theme.SEATS[self.seat])
        canvas.art("lumberjerks/jack-trousers", canvas.box)
        canvas.panel(badge, theme.CREAM, badge.w, theme.INK, 1.5)
        canvas.art(seat_shape(self.seat), badge.inset(4))


@dataclass(frozen=True)
class AxeArm(Drawing):
    """The arm that holds the axe, with its shoulder in the middle."""

    seat: int
    axe: Card | None

    size = 180, 180

    def paint(self, canvas: OffscreenCanvas) -> None:
        sleeve = Art("lumberjerks/jack-sleeve", 52, 52, theme.SEATS[self.seat])
        canvas.draw(sleeve, canvas.box.center)
        canvas.art(f"lumberjerks/{self.axe or 'axe'}-held", canvas.box)


class Lumberjack:
    """Whoever sits in a seat, standing at its tree and swinging the axe."""

    def __init__(self, context: TableContext[LumberJerksView], seat: int) -> None:
        self._cast, self._seat = context.cast, seat
        self._bust, self._body = context.spot("seat", seat), context.spot("jack", seat)
        self._angle = self._from = float(_RESTING)
        self._moves: deque[_Move] = deque()
        self._elapsed = 0.0

    @property
    def feet(self) -> Point:
        return self._body.at(0.5, 1)

    @property
    def moving(self) -> bool:
        return bool(self._moves)

    def wind_up(self, seconds: float) -> None:
        self._start((_RAISED, seconds, timing.ease_in_out))

    def strike(self) -> None:
        self._swing(_IN_THE_WOOD, (_IN_THE_WOOD - 4, 0.25, timing.ease_out))

    def miss(self) -> None:
        self._swing(_IN_THE_GROUND, (_IN_THE_GROUND - 8, 0.3, timing.ease_out))

    def bounce(self) -> None:
        wobble = [(angle, 0.11, timing.ease_in_out) for angle in (-34, 41, -14, 21)]
        self._swing(_IN_THE_WOOD, *wobble)

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._moves and self._elapsed >= self._moves[0][1]:
            self._from, took, _ = self._moves.popleft()
            self._angle, self._elapsed = self._from, self._elapsed - took
        if self._moves:
            goal, takes, curve = self._moves[0]
            self._angle = mix(self._from, goal, curve(self._elapsed / takes))

    def paint(
        self, canvas: Canvas, mood: Expression, axe: Card | None, feet: Point, zoom: float = 1
    ) -> None:
        """`axe` is the Jerk card that has taken the place of the plain one."""
        body, bust = (self._standing(box, feet, zoom) for box in (self._body, self._bust))
        bust = bust.moved(round(_LEAN * (self._angle - _RESTING)), 0)
        zoom = body.h / Clothes.size[1]
        angle = round(self._angle)  # So that one turned bitmap serves the slow frames of a swing.
        canvas.draw(AxeArm(self._seat, axe), body.at(*_SHOULDER), zoom=zoom, angle=angle)
        self._cast.paint(canvas, self._seat, bust, mood, arms=False)
        canvas.draw(Clothes(self._seat), body.center, zoom=zoom)

    def scalp(self, feet: Point, zoom: float) -> Point:
        """Where a crown sits."""
        return self._cast.anchor(self._seat, self._standing(self._bust, feet, zoom), Anchor.CROWN)

    def _standing(self, box: Box, feet: Point, zoom: float) -> Box:
        x, y = box.x - self.feet[0], box.y - self.feet[1]
        return Box(feet[0] + x * zoom, feet[1] + y * zoom, box.w * zoom, box.h * zoom)

    def _swing(self, angle: float, *then: _Move) -> None:
        self._start((angle, STRIKE, timing.ease_in), *then, (_RESTING, 0.3, timing.ease_in_out))

    def _start(self, *moves: _Move) -> None:
        self._from, self._moves, self._elapsed = self._angle, deque(moves), 0
