"""Animals from the games, who come to watch wherever the stand leaves room."""

from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.timing import hump
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.night.stand import FLOOR

_FANS = (
    (-1, 84, 130, "jungle_brunch/cub-trotting"),
    (1, 84, 130, "lumberjerks/fox-figure"),
    (-1, 190, 104, "jalape_no/pepper-green"),
    (1, 196, 96, "lumberjerks/owl-figure"),
    (-1, 284, 88, "awimbawe/mouse-cheering"),
    (1, 284, 80, "lumberjerks/squirrel-figure"),
)
"""Each one's side, distance from the stage's edge, size and art."""


def paint_fans(canvas: Canvas, stand_width: float, time: float) -> None:
    for number, (side, inward, size, art) in enumerate(_FANS):
        if (across := STAGE.w / 2 - inward) - size / 2 > stand_width / 2 - 20:
            x, hop = STAGE.center[0] + side * across, 7 * hump((time + number * 0.37) % 1)
            canvas.halo(Box.around((x, FLOOR - 6), size * 0.6, 6), radius=3, blur=8)
            canvas.draw(Art(art, size, size), canvas.snapped((x, FLOOR - size / 2 - hop)))
