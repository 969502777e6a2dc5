"""Small things that move in the scenery. Each is a pure function of the ambience's time."""

from collections.abc import Sequence
from functools import cache
from math import sin, tau
from random import Random

from scenes.kit.geometry import Box, Point
from scenes.kit.motion.timing import hump
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Halo, Picture
from scenes.kit.theme import Colour


def sway(time: float, seconds: float, phase: float = 0) -> float:
    """From -1 to 1 and back, once in so many seconds."""
    return sin(tau * (time / seconds + phase))


def paint_fireflies(canvas: Canvas, box: Box, time: float, count: int = 8) -> None:
    """They wander in the box, and glow and fade."""
    glow = Halo(5, 5, "#fff2a0", 2.5, 5)
    for a, b, c in _scatter(box, count):
        x = 0.1 + 0.8 * a + 0.1 * sway(time, 11 + 8 * b, c)
        y = 0.15 + 0.7 * b + 0.15 * sway(time, 8 + 6 * c, a)
        canvas.draw(glow, box.at(x, y), alpha=0.6 + 0.4 * sway(time, 2.5 + 2 * a, b))


def paint_falling(
    canvas: Canvas, pictures: Sequence[Picture], box: Box, time: float, count: int = 4
) -> None:
    """Leaves or petals that drift from the top of the box to its bottom."""
    for index, (a, b, c) in enumerate(_scatter(box, count)):
        share = (time / (9 + 6 * b) + c) % 1
        x, y = box.at(a, share)
        at = x + 22 * sway(time, 3 + b, a), y
        canvas.draw(pictures[index % len(pictures)], at, alpha=min(1, 4 * hump(share)))


def paint_smoke(
    canvas: Canvas, at: Point, time: float, height: float = 110, colour: Colour = "#e8e0d8"
) -> None:
    """Puffs that rise from a point, spread and thin out."""
    puffs = 5
    for puff in range(puffs):
        share = (time / 6 + puff / puffs) % 1
        side = 8 + 2 * round(7 * share)
        x = at[0] + share * (14 + 9 * sway(time, 4, puff / puffs))
        picture = Halo(side, side, colour, side / 2, 7)
        canvas.draw(picture, (x, at[1] - height * share), alpha=0.45 * hump(share))


@cache
def _scatter(box: Box, count: int) -> list[tuple[float, float, float]]:
    rng = Random(str(box))
    return [((n + rng.random()) / count, rng.random(), rng.random()) for n in range(count)]
