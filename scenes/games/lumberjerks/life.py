"""What moves in the camp by itself: the fire, its smoke, the cabin's, and falling leaves."""

from scenes.kit.motion import life
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.tiled import TableMap

_CHIMNEY = 0.61, 0.24
_FLAMES = 3
_FLICKERS_A_SECOND = 6
_LEAVES = [
    Art("lumberjerks/autumn-leaf", 18, 18, tint, mirrored)
    for tint, mirrored in (("#ffc83d", False), ("#f2863b", True))
]


def paint(canvas: Canvas, boxes: TableMap, time: float) -> None:
    fire = boxes["fire"]
    life.paint_smoke(canvas, boxes["cabin"].at(*_CHIMNEY), time, 80, "#ffffff")
    life.paint_smoke(canvas, fire.at(0.5, 0.1), time, 120, "#ffffff")
    canvas.art(f"lumberjerks/flame-{1 + int(time * _FLICKERS_A_SECOND) % _FLAMES}", fire)
    life.paint_falling(canvas, _LEAVES, boxes["sky"], time, 5)
