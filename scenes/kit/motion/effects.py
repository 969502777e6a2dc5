"""Things that are painted over a table for a moment, and leave nothing behind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from pygame import Vector2

from game.text import Words
from scenes.kit.geometry import Point, between, clamp
from scenes.kit.motion import timing
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art, Picture
from scenes.kit.render.text import fit, title
from scenes.kit.theme import GOLD, INK, Colour


@dataclass
class Effect:
    """A short animation that is painted over the pieces."""

    seconds: float
    paint: Callable[[Canvas, float], None]
    """Is given the progress, from 0 to 1."""
    decorative: bool = False
    """Left out under reduced motion."""
    elapsed: float = 0

    def run(self, seconds: float) -> bool:
        """False once it is over."""
        self.elapsed += seconds
        return self.elapsed < self.seconds


def _fade(t: float) -> float:
    return clamp(min(t * 8, (1 - t) * 5))


def travel(
    art: str,
    start: Point,
    end: Point,
    size: float = 130,
    seconds: float = timing.FLOURISH,
    arc: float = 0,
    hops: int = 0,
    ease: Callable[[float], float] = timing.ease_in_out,
) -> Effect:
    """A figure that runs, leaps or flies across the table, facing the way it goes."""
    figure = Art(art, size, size, mirrored=end[0] < start[0])

    def paint(canvas: Canvas, t: float) -> None:
        x, y = between(start, end, ease(t))
        lift = arc * timing.hump(ease(t)) + size * 0.08 * timing.hump(t * hops % 1)
        canvas.draw(figure, (x, y - lift), alpha=_fade(t))

    return Effect(seconds, paint, decorative=True)


def burst(
    pictures: Sequence[Picture],
    at: Point,
    count: int = 10,
    reach: float = 110,
    seconds: float = timing.FLOURISH,
    gravity: float = 120,
) -> Effect:
    """Bits that fly out, tumble and fall. Negative gravity makes them rise."""
    rng = Random()
    bits = [
        (
            pictures[index % len(pictures)],
            Vector2(0, -reach * rng.uniform(0.45, 1)).rotate(rng.uniform(-110, 110)),
            rng.uniform(-240, 240),
        )
        for index in range(count)
    ]

    def paint(canvas: Canvas, t: float) -> None:
        for picture, throw, spin in bits:
            x, y = throw * timing.ease_out(t) + at
            canvas.draw(picture, (x, y + gravity * t * t), angle=spin * t, alpha=_fade(t))

    return Effect(seconds, paint, decorative=True)


def pop(picture: Picture, at: Point, seconds: float = timing.READ, rise: float = 18) -> Effect:
    """A picture that springs up, drifts and fades."""

    def paint(canvas: Canvas, t: float) -> None:
        zoom = timing.overshoot(clamp(t * 4))
        canvas.draw(picture, (at[0], at[1] - rise * t), zoom=zoom, alpha=_fade(t), sharp=1)

    return Effect(seconds, paint)


def shout(
    words: Words, at: Point, size: float = 34, colour: Colour = GOLD, seconds: float = timing.READ
) -> Effect:
    """A word or a number in the title face, so not a player's name."""
    style = title(size, colour, outline=INK)
    return Effect(seconds, lambda canvas, t: pop(fit(words, style), at).paint(canvas, t))
