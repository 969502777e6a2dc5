"""What lives on the savannah: birds, grass and fireflies."""

from scenes.kit.geometry import Box
from scenes.kit.motion.life import paint_fireflies, sway
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.tiled import TableMap

_WINGBEAT = (0, 1, 2, 1, 1, 1)
_FLOCK = ((0, 0.5, 30), (-38, 0.3, 24), (-52, 0.72, 26), (-92, 0.55, 20))
"""For each bird: how far behind the first it flies, how low, and its wingspan."""
_CROSSING = 90
"""Seconds in which the birds cross the sky."""
_MARGIN = 340
"""They start and end this far beyond the stage, where the widest window ends."""
_LEANS = 5


def paint_life(canvas: Canvas, places: TableMap, time: float) -> None:
    _paint_birds(canvas, places["birds"].inset(-_MARGIN, 0), time)
    for name, box in places.boxes.items():
        if name.startswith("tuft-"):
            # The wind passes from left to right.
            lean = round((sway(time, 5, -box.x / 1800) + 1) / 2 * (_LEANS - 1))
            canvas.art(f"awimbawe/life/tuft-{lean}", box)
    paint_fireflies(canvas, places["fireflies"], time, 12)


def _paint_birds(canvas: Canvas, sky: Box, time: float) -> None:
    for index, (behind, low, span) in enumerate(_FLOCK):
        x, y = sky.at((0.39 + time / _CROSSING) % 1, low)
        wings = _WINGBEAT[int(time * 4 + index * 2) % len(_WINGBEAT)]
        at = x + behind, y + 4 * sway(time, 7, index / 3)
        canvas.draw(Art(f"awimbawe/life/bird-{wings}", span, span), at)
