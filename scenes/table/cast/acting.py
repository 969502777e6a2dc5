"""How a sitter holds itself at a given time. All of it is a pure function."""

from math import sin, tau
from typing import NamedTuple

from scenes.kit.geometry import Point
from scenes.kit.motion.life import sway
from scenes.kit.motion.timing import hump
from scenes.table.cast.cues import Expression
from scenes.table.cast.features import AHEAD, Gaze

_BLINK, _GLANCE = 0.14, 1.3
_SCATTER = 0.618
"""Steps from one seat's rhythm to the next, so that no two move together."""
_START = 0.9
"""For how long the head jumps or shakes when a reaction begins."""


class TimedExpression(NamedTuple):
    """An expression, and the times between which it shows."""

    expression: Expression
    start: float
    end: float


def blinking(seat: int, time: float) -> bool:
    own = seat * _SCATTER % 1
    return (time + 1 + 2 * own) % (3.6 + 1.9 * own) < _BLINK


def glance(seat: int, time: float) -> Gaze:
    """Now and then a sitter who has nothing to watch looks to one side."""
    own = seat * _SCATTER % 1
    turn, since = divmod(time + 2 + 6 * own, 9 + 4 * own)
    return (1 if (turn + seat) % 2 else -1, 0) if since < _GLANCE else AHEAD


def gaze_towards(eyes: Point, point: Point) -> Gaze:
    dx, dy = point[0] - eyes[0], point[1] - eyes[1]
    least = max(30, 0.4 * max(abs(dx), abs(dy)))
    return (dx > least) - (dx < -least), (dy > least) - (dy < -least)


def breath(seat: int, time: float, expression: Expression) -> float:
    """How far the head has sunk, as a share of the bust. Whoever cheers bobs faster."""
    seconds = 0.8 if expression is Expression.CHEER else 3.8 + seat % 3 * 0.4
    return 0.006 * (1 + sway(time, seconds, seat * _SCATTER))


def jolt(expression: Expression, age: float) -> Point:
    """How far a fresh reaction moves the head, as shares of the bust."""
    left = max(0, 1 - age / _START)
    match expression:
        case Expression.WINCE | Expression.FIRE:
            return 0.025 * left * sin(tau * 6 * age), 0
        case Expression.CHEER | Expression.GRIN:
            return 0, -0.035 * left * hump(age / 0.3 % 1)
        case Expression.GASP:
            return 0, -0.03 * left
    return 0, 0
