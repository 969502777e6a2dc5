"""The effects that are LumberJerks' own."""

from dataclasses import replace
from random import Random

from scenes.kit.geometry import STAGE, Box, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.effects import Effect, burst, pop
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art

_CHIPS = [Art(f"lumberjerks/chip-{number}", 24, 24) for number in (1, 2, 3)]
_LEAVES = [Art("lumberjerks/leaf", 24, 24)]
_RAYS = Art("lumberjerks/rays", 320, 320)
_RAINDROP = Art("lumberjerks/raindrop", 20, 20)


def chips(at: Point, count: int = 12, reach: float = 120) -> Effect:
    return burst(_CHIPS, at, count, reach)


def flash(at: Point) -> Effect:
    """Rays that shoot from the cut of a critical chop."""
    return replace(pop(_RAYS, at, timing.FLOURISH, rise=0), decorative=True)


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


def falling(bough: Piece) -> Effect:
    """A row of branches that has been cut off drops away."""
    (x, y), zoom, _ = bough.pose

    def paint(canvas: Canvas, t: float) -> None:
        at = x + 26 * t, y + 70 * t * t
        canvas.draw(bough.picture, at, zoom=zoom, angle=24 * t, alpha=clamp(2.5 * (1 - t)))

    return Effect(2 * timing.MOVE, paint, decorative=True)


def on_stage(at: Point, margin: float) -> Point:
    """Keeps a shout over an outer tree this far from the stage's sides."""
    return clamp(at[0], margin, STAGE.right - margin), at[1]
