"""A sitter from the chest up, put together from its parts."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.table.cast.cues import Expression
from scenes.table.cast.features import AHEAD, Gaze, eyes_can_move
from scenes.table.cast.looks import SIDE, look_of
from scenes.table.cast.parts import Arms, Body, EyePair, Head, Part, Sign


class Anchor(Enum):
    """A place on a bust."""

    CROWN = auto()
    """The top of the skull, where a hat or a crown sits."""
    MOUTH = auto()

    def on(self, face: str, square: Box) -> Point:
        look = look_of(face)
        return square.at(0.5, (look.crown if self is Anchor.CROWN else look.mouth + 10) / SIDE)


class Posture(NamedTuple):
    """How a sitter holds itself in one frame."""

    expression: Expression = Expression.CALM
    gaze: Gaze = AHEAD
    blinking: bool = False
    nod: Point = (0, 0)
    """How far the head has moved, in stage units that make whole pixels."""
    arms: bool = True


def square_in(box: Box) -> Box:
    """Where a bust stands in a box: as large as fits, at the middle of its foot."""
    side = min(box.w, box.h)
    return Box(box.center[0] - side / 2, box.bottom - side, side, side)


def paint_bust(canvas: Canvas, square: Box, face: str, hat: str, posture: Posture) -> None:
    side, expression, moved = square.w, posture.expression, square.moved(*posture.nod)
    gaze, blinking = (
        (posture.gaze, posture.blinking) if eyes_can_move(expression) else (AHEAD, False)
    )
    parts: list[tuple[Part, Box]] = [
        (Body(face, side), square),
        (Head(face, side, expression, hat), moved),
        (EyePair(face, side, expression, AHEAD if blinking else gaze, blinking), moved),
        (Sign("", side, expression), square),
    ]
    if posture.arms:
        parts.append((Arms(face, side, expression), square))
    for part, place in parts:
        if not isinstance(part, Sign | Arms) or part.markup():
            canvas.draw(part, part.place(place))


@dataclass(frozen=True)
class Bust(SizedDrawing):
    """A sitter who keeps still, for dialogs and menus. It is square."""

    face: str
    expression: Expression = Expression.CALM
    hat: str = ""

    def paint(self, canvas: OffscreenCanvas) -> None:
        paint_bust(canvas, canvas.box, self.face, self.hat, Posture(self.expression))
