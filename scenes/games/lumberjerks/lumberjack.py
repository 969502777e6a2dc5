"""A lumberjack and the swing of the axe."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from scenes.kit import theme
from scenes.kit.geometry import Box, mix
from scenes.kit.motion import timing
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import Art
from scenes.table.avatar import seat_shape

STRIKE = 0.14
"""Seconds from the top of the swing to the wood."""

_FISTS = 190 / 300
_RESTING, _RAISED, _IN_THE_WOOD, _IN_THE_GROUND = 22, -22, 82, 150
"""The axe's angle, clockwise from upright."""
_LEAN_BACK, _LEAN_IN = 0.26, 0.06
"""How much of the axe's turn the body follows."""

_Move = tuple[float, float, Callable[[float], float]]
"""The angle to reach, the seconds, and the curve."""


@dataclass(frozen=True)
class _Body(SizedDrawing):
    """In a shirt of the seat's colour, with the badge of the seat's portrait on its sleeve."""

    seat: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        badge = Box.around(canvas.box.at(0.33, 0.55), self.w * 0.18)
        canvas.art(f"lumberjerks/jack-{self.seat}", canvas.box)
        canvas.panel(badge, theme.CREAM, badge.w, theme.INK, self.w / 90)
        canvas.art(seat_shape(self.seat), badge.inset(badge.w * 0.16))


class Lumberjack:
    """The figure at a seat's tree, who swings the axe."""

    def __init__(self, seat: int, box: Box) -> None:
        self._box = box = Box.around(box.center, box.h)
        self._body = _Body(box.w, box.h, seat)
        self._axe = Art("lumberjerks/axe-held", box.w, box.h)
        self._angle = self._from = float(_RESTING)
        self._moves: deque[_Move] = deque()
        self._elapsed = 0.0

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
        wobble = [(angle, 0.11, timing.ease_in_out) for angle in (-20, 55, 0, 35)]
        self._swing(_IN_THE_WOOD, *wobble)

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._moves and self._elapsed >= self._moves[0][1]:
            self._from, took, _ = self._moves.popleft()
            self._angle, self._elapsed = self._from, self._elapsed - took
        if self._moves:
            goal, takes, curve = self._moves[0]
            self._angle = mix(self._from, goal, curve(self._elapsed / takes))

    def paint(self, canvas: Canvas) -> None:
        canvas.reuse(self, self._angle, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        box, swung = self._box, self._angle - _RESTING
        lean, feet = swung * (_LEAN_IN if swung > 0 else _LEAN_BACK), Vector2(box.at(0.45, 1))
        parts = (self._axe, box.at(_FISTS, _FISTS), self._angle), (self._body, box.center, lean)
        for picture, upright, angle in parts:
            x, y = feet + (upright - feet).rotate(lean)
            canvas.draw(picture, (x, y), angle=angle)

    def _swing(self, angle: float, *then: _Move) -> None:
        self._start((angle, STRIKE, timing.ease_in), *then, (_RESTING, 0.3, timing.ease_in_out))

    def _start(self, *moves: _Move) -> None:
        self._from, self._moves, self._elapsed = self._angle, deque(moves), 0
