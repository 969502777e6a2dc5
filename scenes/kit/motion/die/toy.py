"""The die on a table: it can be picked up and thrown, but the number is always given to it."""

from collections import deque
from collections.abc import Callable
from random import Random

from pygame import Vector2, Vector3

from scenes.kit.geometry import Box, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.die import look
from scenes.kit.motion.die.flight import Leg, Stance, glide, throw
from scenes.kit.motion.die.solid import Rotation
from scenes.kit.render.canvas import Canvas

_HALF = 39
"""Half a side, in stage units."""
_RESTING_YAW = 22
_HELD_LIFT = 2.2
_NEARER = 0.045
"""How much larger it looks for each half side that it is lifted."""
_SHORTEST_THROW, _LONGEST_THROW = 200, 420
_WHIRL = 2
"""Degrees in one frame."""
_FLICK = 150
"""A hand that moves more slowly, in units a second, drops the die and does not throw it."""


class RollingDie:
    """The die that is held, thrown and drawn on a table."""

    def __init__(self, tray: Box, face: int, knock: Callable[[], object]) -> None:
        """The die's centre comes to rest inside `tray`."""
        self.tray = tray
        self.rng = Random()
        self.stance = self._home(face)
        self._knock = knock
        self._legs: deque[Leg] = deque()
        self._elapsed = 0.0
        self._hand: Vector2 | None = None
        self._speed = Vector2()
        self._whirling = False
        self._thrown = False

    @property
    def face(self) -> int:
        return self.stance.rotation.top

    @property
    def held(self) -> bool:
        return self._hand is not None

    @property
    def moving(self) -> bool:
        return bool(self._legs) or self.held

    @property
    def thrown(self) -> bool:
        """From a roll until it is picked up or put back."""
        return self._thrown

    @property
    def flung(self) -> bool:
        """Whether it has left a hand that gave it a direction."""
        return not self.held and self._speed.length() > _FLICK

    @property
    def box(self) -> Box:
        """Where it is seen."""
        at, rotation, lift = self.stance
        centre = at.x, at.y - (lift + rotation.clearance) * _HALF * look.RISE
        return Box.around(centre, 2.7 * _HALF)

    def hold(self, at: Point) -> None:
        self._legs.clear()
        self._hand = Vector2(at[0], at[1] + (_HELD_LIFT + 1) * _HALF * look.RISE)

    def let_go(self) -> None:
        self._hand = None

    def put_back(self, face: int) -> None:
        self._hand, self._speed = None, Vector2()
        self._play([glide(self.stance, self._home(face), 1.5 * timing.MOVE)])

    def wind_up(self, seconds: float, reduced_motion: bool = False) -> None:
        """Rattles it in the air: at the tray's rim, or where a hand let go of it."""
        at = self.stance.at if self.flung else Vector2(self.tray.at(0, 0.7))
        aloft = Stance(at, self.stance.rotation, _HELD_LIFT)
        spins = 0 if reduced_motion else max(1, round(seconds * 2))
        self._play([glide(self.stance, aloft, seconds, spins)])

    def roll(self, face: int, reduced_motion: bool = False) -> None:
        if reduced_motion:
            self._play(
                [glide(self.stance, self._home(face), timing.FLOURISH)._replace(knocks=True)]
            )
        else:
            self._play(throw(self.stance, self._push(), face, self.tray, _HALF, self.rng))
        self._speed, self._thrown = Vector2(), True

    def update(self, seconds: float, real_seconds: float) -> None:
        before = self.stance.rotation
        if self._hand is not None:
            self._trail(self._hand, real_seconds)
        self._elapsed += seconds
        knocked = False
        while self._legs and self._elapsed >= self._legs[0].seconds:
            leg = self._legs.popleft()
            self._elapsed -= leg.seconds
            self.stance, knocked = leg.stance(1), knocked or leg.knocks
        if self._legs:
            self.stance = self._legs[0].stance(self._elapsed / self._legs[0].seconds)
        self._whirling = self.moving and before.way_to(self.stance.rotation)[1] > _WHIRL
        if knocked:
            self._knock()

    def paint(self, canvas: Canvas, numbered: bool = True) -> None:
        at, rotation, lift = self.stance
        unit, height = _HALF * canvas.scale, lift + rotation.clearance
        # Rounded, so that one shadow serves several frames.
        roughly = Rotation(*(round(part, 1) for part in rotation))
        shadow = look.draw_shadow(
            roughly if self.moving else rotation, max(1, round(unit * look.SHADOW_SPAN))
        )
        cast = at.x + height * _HALF * 0.22, at.y + _HALF * 0.06
        canvas.stamp(shadow, cast, 0.5 / (1 + 0.3 * lift))
        pixels = max(1, round(unit * look.SPAN * (1 + _NEARER * lift)))
        canvas.stamp(look.draw_die(rotation, pixels, self._whirling, numbered), self.box.center)

    def _home(self, face: int) -> Stance:
        return Stance(Vector2(self.tray.center), Rotation.showing(face, _RESTING_YAW))

    def _play(self, legs: list[Leg]) -> None:
        self._legs, self._elapsed, self._thrown = deque(legs), 0, False

    def _push(self) -> Vector2:
        if self.flung:
            distance = clamp(self._speed.length() * 0.35, _SHORTEST_THROW, _LONGEST_THROW)
            return self._speed.normalize() * distance
        inward = Vector2(1 if self.stance.at.x <= self.tray.center[0] else -1, 0)
        distance = self.rng.uniform(_SHORTEST_THROW, _LONGEST_THROW)
        return inward.rotate(self.rng.uniform(-20, 20)) * distance

    def _trail(self, hand: Vector2, seconds: float) -> None:
        """It follows the hand, and rolls over as it is moved."""
        if not seconds:
            return
        at, rotation, lift = self.stance
        step = (hand - at) * min(1.0, timing.FOLLOW_RATE * seconds)
        self._speed = self._speed.lerp(step / seconds, min(1.0, 14 * seconds))
        if step.length() > 0.05:
            rotation = rotation.then(
                Rotation.about(Vector3(step.y, step.x, 0), step.length() * 0.8)
            )
        self.stance = Stance(at + step, rotation, timing.follow(lift, _HELD_LIFT, seconds))
