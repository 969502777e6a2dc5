"""A sitter from the chest up, as a picture."""

from dataclasses import dataclass
from enum import Enum

from game.play.characters import CAST, FACES
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import OffscreenCanvas, SizedDrawing
from scenes.table.cast.cues import Expression


class Anchor(Enum):
    """A place on a bust. Left and right are the onlooker's."""

    CROWN = (0.5, 0.12)
    """The top of the skull, where a hat or a crown sits."""
    MOUTH = (0.5, 0.66)
    LEFT_SHOULDER = (0.28, 0.88)
    RIGHT_SHOULDER = (0.72, 0.88)


def square_in(box: Box) -> Box:
    """Where a bust stands in a box: as large as fits, at the middle of its foot."""
    side = min(box.w, box.h)
    return Box(box.center[0] - side / 2, box.bottom - side, side, side)


@dataclass(frozen=True)
class Bust(SizedDrawing):
    """A sitter who keeps still, for dialogs and menus. It is square."""

    face: str
    expression: Expression = Expression.CALM
    hat: int = 0

    def paint(self, canvas: OffscreenCanvas) -> None:
        if self.face in CAST:
            canvas.art(f"cast/characters/{CAST[self.face].level}", canvas.box)
        else:
            canvas.art(f"cast/people/{FACES[FACES.index(self.face) % 9]}", canvas.box)
