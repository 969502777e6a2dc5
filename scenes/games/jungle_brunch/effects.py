"""The effects that are Jungle Brunch's own."""

from pygame import Vector2

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.effects import Effect
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold


def placard(line: Words, at: Point, seconds: float) -> Effect:
    def paint(canvas: Canvas, _: float) -> None:
        canvas.pill(line, Box.around(at, 260, 36), bold(21, theme.INK), theme.GOLD, theme.INK)

    return Effect(seconds, paint)


def circling(art: str, start: Point, seconds: float) -> Effect:
    """A bird that flies one wide loop from `start`, facing the way it goes."""

    def paint(canvas: Canvas, t: float) -> None:
        x, y = Vector2(0, -1).rotate(360 * t)
        bird = Art(art, 160, 160, mirrored=y > 0)
        canvas.draw(bird, (start[0] + 300 * x, start[1] + 60 * (y + 1)))

    return Effect(seconds, paint, decorative=True)
