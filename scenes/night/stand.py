"""The stand under the stars, on which everybody has a drum as high as their points."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.play.seating import Seat
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, mix
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.text import bold, title
from scenes.table.avatar import seat_shape
from scenes.table.cast.cues import Expression
from scenes.table.cast.troupe import Cast
from scenes.table.lineup import broken_name

FLOOR = 508
_SPREAD, _WIDEST_PITCH, _LARGEST = 1244, 300, 186
_LOWEST, _HIGHEST = 116, 204
_SUNK = 6
_HOOP, _STAR = 15, 76


@dataclass(frozen=True)
class _Drum(SizedDrawing):
    colour: theme.Colour

    def paint(self, canvas: OffscreenCanvas) -> None:
        side = canvas.box.inset(6, 4)
        canvas.panel(side, self.colour, 6)
        canvas.panel(side.cut_right(side.w * 0.16)[0], "#3a201640", 0)
        canvas.panel(side.cut_left(side.w * 0.07)[0].moved(side.w * 0.08, 0), "#ffffff38", 0)
        flags = side.moved(0, _HOOP - 6).cut_top(side.w / 8)[0]
        canvas.art("night/drum-flags", flags)
        canvas.panel(side, None, 6, theme.INK, 3)
        for hoop, _ in (canvas.box.cut_top(_HOOP), canvas.box.cut_bottom(_HOOP)):
            canvas.panel(hoop, theme.GOLD, _HOOP / 2, theme.INK, 3)


class Stand:
    """Paints the seats side by side, each on a drum in its own colour."""

    def __init__(self, seats: Sequence[Seat], cast: Cast, order: Sequence[int]) -> None:
        """`order` has the seats from left to right."""
        self._seats, self._cast = seats, cast
        pitch = min(_WIDEST_PITCH, _SPREAD // len(seats))
        self.width = pitch * len(seats)
        row = Box.around((STAGE.center[0], FLOOR), self.width, 0)
        self.columns = dict(zip(order, row.columns(len(seats)), strict=True))
        """By seat, its stretch of the floor."""
        self._side = min(_LARGEST, pitch)

    def drum(self, seat: int, rise: float) -> Box:
        """`rise` goes from 0 to 1."""
        height, column = 2 * round(mix(_LOWEST, _HIGHEST, rise) / 2), self.columns[seat]
        return Box.around((column.center[0], FLOOR - height / 2), min(column.w - 6, 214), height)

    def bust(self, seat: int, rise: float) -> Box:
        drum, side = self.drum(seat, rise), self._side
        return Box(drum.center[0] - side / 2, drum.y + _SUNK - side, side, side)

    def paint(self, canvas: Canvas, seat: int, rise: float, points: int, mood: Expression) -> None:
        drum = self.drum(seat, rise)
        canvas.halo(Box.around(drum.at(0.5, 1), drum.w, 10), radius=5, blur=8)
        self._cast.paint(canvas, seat, self.bust(seat, rise), mood)
        canvas.draw(_Drum(drum.w, drum.h, theme.SEATS[seat]), drum.center)
        plate = Box.around((drum.center[0], FLOOR - 19), min(drum.w, 176), 38)
        self._paint_name(canvas, seat, plate)
        star = Box.around((drum.center[0], (drum.y + plate.y) / 2 + 2), _STAR)
        canvas.art("night/star", star)
        canvas.text(str(points), star.moved(0, star.h * 0.04), title(star.h * 0.37, theme.INK))

    def _paint_name(self, canvas: Canvas, seat: int, plate: Box) -> None:
        canvas.panel(plate, theme.CREAM, plate.h / 2, theme.INK, 2.5)
        shape, name = plate.inset(9, 1).cut_left(16, 3)
        canvas.art(seat_shape(seat), Box.around(shape.center, shape.w))
        canvas.text(broken_name(self._seats[seat].name, name.w), name, bold(21, theme.INK))
