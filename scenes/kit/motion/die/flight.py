"""The ways that a die moves. A throw is planned backwards from the face that must end on top."""

from collections.abc import Callable
from itertools import pairwise
from math import pi, sin
from random import Random
from typing import NamedTuple

from pygame import Vector2, Vector3

from scenes.kit.geometry import Box, mix
from scenes.kit.motion import timing
from scenes.kit.motion.die.solid import UP, Rotation

_HOPS = ((0.34, 4.2, 0.5), (0.23, 1.9, 0.31), (0.15, 0.7, 0.19))
"""Each one's seconds, its height in half sides, and its share of the distance."""
_TIP_SECONDS, _ROCK_SECONDS = 0.2, 0.2
_ROCK_ANGLE = 17


class Stance(NamedTuple):
    """Where the die is at one moment, and how it is turned."""

    at: Vector2
    """The point on the table under the die's centre, in stage units."""
    rotation: Rotation
    lift: float = 0
    """The gap between the die and the table, in half sides."""


class Leg(NamedTuple):
    """One part of a throw, such as a bounce."""

    seconds: float
    stance: Callable[[float], Stance]
    """Is given the progress, from 0 to 1."""
    knocks: bool = False
    """Whether it ends by hitting the table."""


def glide(start: Stance, end: Stance, seconds: float, spins: int = 0) -> Leg:
    """Carried by an unseen hand, which may rattle it on the way."""

    def stance(t: float) -> Stance:
        eased, there = timing.ease_in_out(t), timing.ease_out(t) if spins else timing.ease_in_out(t)
        rotation = start.rotation.towards(end.rotation, eased)
        rotation = rotation.then(Rotation.about(Vector3(1, 0.6, 0.5), 360 * spins * eased))
        return Stance(start.at.lerp(end.at, there), rotation, mix(start.lift, end.lift, there))

    return Leg(seconds, stance)


def throw(
    start: Stance, push: Vector2, face: int, tray: Box, half: float, rng: Random
) -> list[Leg]:
    """Three hops, a last tip over an edge, and a rock to rest, all within the tray.

    `push` is the way and the distance that it would go if nothing were in the way.
    """
    points, heading = [start.at], push.normalize()
    for _, _, share in _HOPS:
        heading = _rebound(points[-1], heading, half, tray)
        points.append(_within(points[-1] + heading * push.length() * share, tray))
        heading = heading.rotate(rng.uniform(-32, 32))
    heading = _rebound(points[-1], heading, half, tray)
    yaw = 90 * rng.randrange(4) - heading.as_polar()[1]
    rest = Stance(_within(points[-1] + heading * 2 * half, tray), Rotation.showing(face, yaw))

    legs = [_tip(points[-1], rest, heading), _rock(rest, heading, half)]
    hops = list(zip(pairwise(points), _HOPS, strict=True))
    for (here, there), (seconds, height, _) in reversed(hops[1:]):
        axis = _axle(there - here) + UP * rng.uniform(-0.7, 0.7)
        angle = seconds * rng.uniform(620, 860)
        legs.insert(0, _hop(here, legs[0].stance(0), seconds, height, axis, angle))
    seconds, height, _ = _HOPS[0]
    height = max(height / 3, height * rng.uniform(0.85, 1.1) - start.lift / 2)
    first = _hop(start.at, legs[0].stance(0), seconds, height, _axle(points[1] - start.at), 360)
    return [_leaving(start, first), *legs]


def _hop(at: Vector2, end: Stance, seconds: float, height: float, axis: Vector3, by: float) -> Leg:
    def stance(t: float) -> Stance:
        rotation = end.rotation.then(Rotation.about(axis, by * (t - 1)))
        return Stance(at.lerp(end.at, t), rotation, height * timing.hump(t))

    return Leg(seconds, stance, knocks=True)


def _leaving(start: Stance, hop: Leg) -> Leg:
    """The hop, but beginning as the die is held. The difference is lost in the spin."""
    axis, angle = start.rotation.way_to(planned := hop.stance(0).rotation)
    own_axis = Rotation(planned.w, -planned.x, -planned.y, -planned.z).of(axis)

    def stance(t: float) -> Stance:
        at, rotation, lift = hop.stance(t)
        return Stance(
            at,
            Rotation.about(own_axis, angle * (t - 1)).then(rotation),
            lift + start.lift * (1 - t),
        )

    return hop._replace(stance=stance)


def _tip(at: Vector2, rest: Stance, heading: Vector2) -> Leg:
    """Slowest as it balances on the edge."""

    def stance(t: float) -> Stance:
        over = t + 0.07 * sin(2 * pi * t)
        rotation = rest.rotation.then(Rotation.about(_axle(heading), 90 * (over - 1)))
        return Stance(at.lerp(rest.at, min(1, over)), rotation)

    return Leg(_TIP_SECONDS, stance, knocks=True)


def _rock(rest: Stance, heading: Vector2, half: float) -> Leg:
    def stance(t: float) -> Stance:
        angle = _ROCK_ANGLE * sin(2 * pi * t) * (1 - t) ** 2
        rotation = rest.rotation.then(Rotation.about(_axle(heading), angle))
        return Stance(rest.at + heading * half * angle / 60, rotation)

    return Leg(_ROCK_SECONDS, stance)


def _axle(heading: Vector2) -> Vector3:
    """What a wheel turns about, to roll this way across the screen."""
    return Vector3(heading.y, heading.x, 0).normalize() if heading else Vector3(1, 0, 0)


def _rebound(at: Vector2, heading: Vector2, distance: float, tray: Box) -> Vector2:
    """The heading, turned back by each rim that it would cross within this distance."""
    x, y = at + heading * distance
    flip_x = (x < tray.x and heading.x < 0) or (x > tray.right and heading.x > 0)
    flip_y = (y < tray.y and heading.y < 0) or (y > tray.bottom and heading.y > 0)
    return Vector2(-heading.x if flip_x else heading.x, -heading.y if flip_y else heading.y)


def _within(at: Vector2, tray: Box) -> Vector2:
    return Vector2(Box(at.x, at.y, 0, 0).kept_within(tray).center)
