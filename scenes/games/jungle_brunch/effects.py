"""The effects that are Jungle Brunch's own."""

from scenes.kit.geometry import Box, between, mix
from scenes.kit.motion import timing
from scenes.kit.motion.effects import Effect
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Picture

_STEPS, _STEP_HEIGHT = 4, 14


def walk(bust: Picture, start: Box, end: Box, seconds: float) -> Effect:
    """A sitter who bobs from one box to another. The picture has the size of `end`."""

    def paint(canvas: Canvas, t: float) -> None:
        way = timing.ease_in_out(t)
        x, y = between(start.center, end.center, way)
        at = x, y - _STEP_HEIGHT * timing.hump(t * _STEPS % 1)
        canvas.draw(bust, at, zoom=mix(start.w / end.w, 1, way), sharp=1)

    return Effect(seconds, paint)
