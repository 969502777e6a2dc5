"""A seat's fir. Each of its cards is a row of branches, and chopping one leaves a notch."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.lumberjerks.cards import TREE
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.pictures import Art

SIZE = 176, 320
"""What the art is drawn for. A tree is as tall as its box on the map."""
STUMP = Art("lumberjerks/stump", 120, 46)

_TRUNK = Art("lumberjerks/trunk", 48, 320)
_CUT, _LOWEST_BOUGH, _PITCH = 292, 259, 37
"""Down from the tip: where the trunk meets its stump, and the rows of branches."""
_NOTCH_BELOW_BOUGH = 14


def zoom_in(box: Box) -> float:
    return box.h / SIZE[1]


def bough_at(box: Box, level: int) -> Point:
    """Levels count from 1 at the foot."""
    return _down(box, _LOWEST_BOUGH - _PITCH * (level - 1))


def cut_at(box: Box) -> Point:
    """The middle of the stump's top."""
    return _down(box, _CUT)


def stump_at(box: Box) -> Point:
    return _down(box, _CUT + 13)


def pieces(box: Box, seat: int, chopped: int) -> Iterator[Piece]:
    """The top row stays on: the last chop goes through the trunk."""
    zoom = zoom_in(box)
    yield Piece(_TRUNK, Pose(box.center, zoom), ("trunk", seat), kind="trunk", scenery=True)
    for level in range(1, TREE + 1):
        (x, y), zone = bough_at(box, level), ("tree", seat, level)
        if level > chopped or level == TREE:
            bough = Art(f"lumberjerks/bough-{level}", 176, 74)
            yield Piece(bough, Pose((x, y), zoom), zone, kind="bough", scenery=True)
        else:
            notch = Art(f"lumberjerks/notch-{level}", 80, 38)
            pose = Pose((x, y + _NOTCH_BELOW_BOUGH * zoom), zoom)
            yield Piece(notch, pose, zone, kind="notch", scenery=True)


@dataclass(frozen=True)
class Fir(Drawing):
    """A tree in one piece, without its stump."""

    chopped: int

    size = SIZE

    def paint(self, canvas: OffscreenCanvas) -> None:
        for piece in pieces(canvas.box, 0, self.chopped):
            canvas.draw(piece.picture, piece.at)
        if self.chopped == TREE:
            canvas.art("lumberjerks/log-end", Box.around(_down(canvas.box, _CUT + 4), 44, 20))


def _down(box: Box, distance: float) -> Point:
    return box.at(0.5, distance / SIZE[1])
