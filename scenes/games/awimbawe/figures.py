"""The heirs, and the things on the rock that count their hyenas and their rounds."""

from dataclasses import dataclass

from game.rules.awimbawe.cards import FATAL_HYENAS
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import Art

HEIRS = ("tiger", "panther")
"""By seat, as their art is named."""


@dataclass(frozen=True)
class Heir(Drawing):
    """An heir on its feet. Its crown is silver until its seat has won a round, then gold."""

    seat: int
    gold: bool
    faces_left: bool = False

    size = 150, 150

    @property
    def head(self) -> Point:
        return 44 if self.faces_left else 106, 62

    def paint(self, canvas: OffscreenCanvas) -> None:
        art = f"awimbawe/heir-{HEIRS[self.seat]}"
        crown = "awimbawe/crown" if self.gold else "awimbawe/crown-silver"
        canvas.draw(Art(f"{art}-walking", 150, 120, mirrored=self.faces_left), (75, 90))
        canvas.art(art, Box.around(self.head, 88, 80))
        canvas.art(crown, Box.around(self.head, 34).moved(0, -38))


@dataclass(frozen=True)
class Garland(Drawing):
    """Flowers round the neck of an heir who did not win."""

    heir: Heir

    size = Heir.size

    def paint(self, canvas: OffscreenCanvas) -> None:
        x, y = self.heir.head
        for across in (-3, 3, -2, 2, -1, 1, 0):
            at = x + 10 * across, y + 44 - 1.6 * across**2
            canvas.art("awimbawe/flower", Box.around(at, 17))


@dataclass(frozen=True)
class Monarch(Drawing):
    """An heir in its robe, sitting."""

    seat: int

    size = 150, 190

    def paint(self, canvas: OffscreenCanvas) -> None:
        art = f"awimbawe/heir-{HEIRS[self.seat]}"
        canvas.art(f"{art}-sitting", Box(0, 70, 150, 120))
        canvas.art(art, Box.around((75, 50), 114, 104))


@dataclass(frozen=True)
class Dens(SizedDrawing):
    """A row of empty dens, as many as the hyenas that lose a round."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        for den in canvas.box.columns(FATAL_HYENAS):
            canvas.art("awimbawe/den", den)
            canvas.art("awimbawe/hyena-token", den.inset(13).moved(0, 6), alpha=0.2)


@dataclass(frozen=True)
class Pack(SizedDrawing):
    """The hyenas that look out of the dens. Eyes glow in the last one while it threatens."""

    hyenas: int
    threatens: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        dens = canvas.box.columns(FATAL_HYENAS)
        for den in dens[: self.hyenas]:
            canvas.art("awimbawe/hyena-token", den.inset(2).moved(0, 2))
        if self.threatens:
            canvas.art("awimbawe/den-eyes", dens[-1])


@dataclass(frozen=True)
class Medals(SizedDrawing):
    """A sun for each round won, and a hollow for each that is still needed."""

    won: int
    needed: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        for index, place in enumerate(canvas.box.columns(self.needed)):
            canvas.art("awimbawe/medal" if index < self.won else "awimbawe/medal-place", place)
