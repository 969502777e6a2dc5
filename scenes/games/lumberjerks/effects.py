"""The effects that are LumberJerks' own."""

from random import Random

from pygame import Vector2

from scenes.kit.geometry import Box, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.effects import Effect, burst
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art

STANDS, FALLS = 0.55, 0.65
"""Seconds for which the felled tree totters, and then falls."""

_LIES = 1.2
_CHIPS = [Art(f"lumberjerks/chip-{number}", 24, 24) for number in (1, 2, 3)]
_LEAVES = [Art("lumberjerks/leaf", 24, 24)]
_RAINDROP = Art("lumberjerks/raindrop", 20, 20)


def chips(at: Point, count: int = 12, reach: float = 120) -> Effect:
    return burst(_CHIPS, at, count, reach)


def leaves(at: Point, count: int = 8, reach: float = 70) -> Effect:
    return burst(_LEAVES, at, count, reach, gravity=-30)


def rain(over: Box) -> Effect:
    rng = Random(over.x)
    drops = [(rng.random(), rng.random()) for _ in range(14)]

    def paint(canvas: Canvas, t: float) -> None:
        for across, head_start in drops:
            at = over.at(across, (2 * t + head_start) % 1)
            canvas.draw(_RAINDROP, at, alpha=clamp(3 * timing.hump(t)))

    return Effect(timing.READ, paint, decorative=True)


def timber(tree: Box, way: int) -> Effect:
    """The whole tree rises from its cards, totters, and comes down: to the right if `way` is 1."""
    whole, foot = Art("lumberjerks/tree-whole", tree.w, tree.h), Vector2(tree.at(0.5, 0.98))
    seconds = STANDS + FALLS + _LIES

    def paint(canvas: Canvas, t: float) -> None:
        now = t * seconds
        fallen, landed = clamp((now - STANDS) / FALLS), clamp((now - STANDS - FALLS) / 0.25)
        totter = -4 * timing.hump(clamp(now / STANDS))
        angle = way * (totter + 86 * fallen**2.4 - 7 * timing.hump(landed))
        x, y = foot + (Vector2(tree.center) - foot).rotate(angle)
        canvas.draw(whole, (x, y), angle=angle, alpha=clamp(min(now * 6, (seconds - now) * 4)))

    return Effect(seconds, paint, decorative=True)
