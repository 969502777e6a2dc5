"""The round portrait of whoever sits in a seat."""

from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.canvas import Drawing, Sheet
from scenes.kit.cards import Vignette
from scenes.kit.geometry import Box, Point


@dataclass(frozen=True)
class Avatar(Drawing):
    """Ringed in the seat's colour and badged with its shape."""

    seat: int
    level: str | None
    side: float = 48

    @property
    def size(self) -> Point:
        return self.side, self.side

    def paint(self, sheet: Sheet) -> None:
        portrait = f"common/opponent-{self.level}" if self.level else "common/person"
        inner = self.side - 2
        sheet.draw(Vignette(inner, inner, inner, theme.SAND, portrait), sheet.box.center)
        sheet.panel(sheet.box, None, self.side, theme.SEATS[self.seat], self.side * 0.06)
        sheet.art(f"common/seat-{self.seat}", Box.around(sheet.box.at(0.8, 0.8), self.side * 0.4))
