"""The flames round a pepper in the trick, and from the mouth of whoever takes it."""

from math import copysign

from scenes.kit.geometry import STAGE, Point, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.effects import Effect
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art

_FLICKERS_A_SECOND = 4
_BREATH_FLICKERS_A_SECOND = 10


def paint_blaze(canvas: Canvas, pepper: Piece, time: float) -> None:
    """Behind the card."""
    frame = 1 + int(time * _FLICKERS_A_SECOND) % 2
    x, y = pepper.at
    canvas.draw(Art(f"jalape_no/blaze-{frame}", 150, 190), (x, y - 10), zoom=pepper.pose.zoom)


def breath(mouth: Point, length: float, seconds: float) -> Effect:
    """A plume that shoots out towards the middle of the stage, and dies down."""
    way = copysign(1, STAGE.center[0] - mouth[0])

    def paint(canvas: Canvas, t: float) -> None:
        frame = 1 + int(t * seconds * _BREATH_FLICKERS_A_SECOND) % 2
        plume = Art(f"jalape_no/breath-{frame}", length, length / 2, mirrored=way < 0)
        grown = timing.ease_out(clamp(min(t, 1 - t) * 5))
        canvas.draw(plume, (mouth[0] + way * grown * length / 2, mouth[1]), zoom=grown, sharp=1)

    return Effect(seconds, paint, decorative=True)
