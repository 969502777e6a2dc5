"""The round portrait of whoever sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from game.play.seating import Seat, faces_of
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, SizedDrawing
from scenes.table.cast.bust import Bust
from scenes.table.cast.looks import hat_of


@dataclass(frozen=True)
class Portrait(SizedDrawing):
    """The face of a person or a character, on a disc."""

    backdrop: theme.Colour
    face: str
    hat: str

    @property
    def corner(self) -> float:
        return self.w

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, self.backdrop, 0)
        canvas.draw(Bust(self.w, self.h, self.face, hat=self.hat), canvas.box.moved(0, 1).center)
        canvas.round_corners(self.w)


def portrait(face: str, side: float, backdrop: theme.Colour, hat: str = "") -> Portrait:
    return Portrait(side, side, backdrop, face, hat)


def seat_shape(seat: int) -> str:
    """The art that tells a seat from the others without its colour."""
    return f"common/seat-{seat}"


@dataclass(frozen=True)
class Avatar(Drawing):
    """On the seat's colour, and badged with its shape."""

    seat: int
    face: str
    side: float = 48
    hat: str = ""

    @classmethod
    def among(cls, seats: Sequence[Seat], seat: int, side: float) -> Self:
        faces = faces_of(seats)
        return cls(seat, faces[seat], side, hat_of(faces, seat))

    @property
    def size(self) -> Point:
        return self.side, self.side

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = portrait(self.face, self.side - 2, theme.SEATS[self.seat], self.hat)
        canvas.draw(disc, canvas.box.center)
        canvas.panel(canvas.box, None, self.side, theme.CREAM, self.side * 0.04)
        badge = Box.around(canvas.box.at(0.82, 0.82), min(self.side * 0.42, 13 + self.side * 0.16))
        badge = badge.kept_within(canvas.box)
        canvas.panel(badge, theme.CREAM, badge.w)
        canvas.art(seat_shape(self.seat), badge.inset(badge.w * 0.1))
