"""The round portrait of whoever sits in a seat."""

from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.canvas import Drawing, Sheet
from scenes.kit.cards import Vignette
from scenes.kit.geometry import Box, Point


def portrait(level: str | None, side: float, backdrop: theme.Colour) -> Vignette:
    """The character of a computer's level, or with no level a person, on a disc."""
    art = f"common/opponent-{level}" if level else "common/person"
    return Vignette(side, side, side, backdrop, art)


def seat_shape(seat: int) -> str:
    """The art that tells a seat from the others without its colour."""
    return f"common/seat-{seat}"


@dataclass(frozen=True)
class Avatar(Drawing):
    """On the seat's colour, and badged with its shape."""

    seat: int
    level: str | None
    side: float = 48

    @property
    def size(self) -> Point:
        return self.side, self.side

    def paint(self, sheet: Sheet) -> None:
        sheet.draw(portrait(self.level, self.side - 2, theme.SEATS[self.seat]), sheet.box.center)
        sheet.panel(sheet.box, None, self.side, theme.CREAM, self.side * 0.04)
        sheet.art(seat_shape(self.seat), Box.around(sheet.box.at(0.8, 0.8), self.side * 0.4))
