"""What moves by itself in the clearing: the waterfall, falling leaves and butterflies."""

from scenes.games.jungle_brunch.faces import art
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.life import paint_falling, paint_fireflies, sway
from scenes.kit.motion.timing import hump
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art, Panel
from scenes.kit.render.tiled import TableMap

LEAF, PETAL = Art(art("life/leaf"), 24, 24), Art(art("life/petal"), 20, 20)
_RIPPLE = Panel(4, 26, theme.WHITE, 2)
_FALL_SECONDS = 1.8
_WINGBEATS_A_SECOND = 2.5


def paint_life(canvas: Canvas, layout: TableMap, time: float, feast: bool) -> None:
    """At the feast there are petals and fireflies too."""
    _paint_waterfall(canvas, layout["waterfall"], time)
    paint_falling(canvas, [LEAF, PETAL] if feast else [LEAF], layout["canopy"], time, 3 + 5 * feast)
    _paint_butterfly(canvas, "blue", layout["flowers-left"], time)
    _paint_butterfly(canvas, "gold", layout["flowers-right"], time + 4.1)
    if feast:
        paint_fireflies(canvas, layout["garland"], time)


def _paint_waterfall(canvas: Canvas, box: Box, time: float) -> None:
    for index, lane in enumerate(box.columns(4)):
        fallen = (time / _FALL_SECONDS + 0.38 * index) % 1
        canvas.draw(_RIPPLE, lane.at(0.5, fallen), alpha=hump(fallen))


def _paint_butterfly(canvas: Canvas, colour: str, box: Box, time: float) -> None:
    wings = "shut" if time * _WINGBEATS_A_SECOND % 1 > 0.6 else "open"
    across = 0.5 + 0.45 * sway(time, 19)
    down = 0.5 + 0.35 * sway(time, 7.3) + 0.06 * sway(time, 1.3)
    canvas.draw(Art(art(f"life/butterfly-{colour}-{wings}"), 30, 30), box.at(across, down))
