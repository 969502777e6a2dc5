"""Name tags, and what is laid on the cards."""

from dataclasses import dataclass

from game.text import Words
from scenes.games.jungle_brunch.faces import art
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import CARD, CardShaped
from scenes.kit.render.text import SMALLEST, bold, fit, title
from scenes.table.avatar import seat_shape

_BANNERS = (
    (theme.RED, theme.WHITE),
    ("#f5c542", theme.INK),
    (theme.GREEN, theme.WHITE),
    ("#2a68bd", theme.WHITE),
    ("#7445b0", theme.WHITE),
)
"""By seat: its colour, and writing that stands out on it."""


@dataclass(frozen=True)
class NameTag(SizedDrawing):
    """Says whose animal stands above it."""

    seat: int
    name: str
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.text_scale = self.text_scale
        colour, writing = _BANNERS[self.seat]
        canvas.panel(canvas.box, colour, self.h, theme.INK)
        shape, name = canvas.box.inset(5, 0).cut_left(20, 2)
        if fit(self.name, bold(SMALLEST)).w > name.w:
            canvas.text(self.name, canvas.box.inset(5, 0), bold(SMALLEST, writing))
        else:
            canvas.panel(Box.around(shape.center, shape.w), theme.CREAM, shape.w)
            canvas.art(seat_shape(self.seat), shape.inset(2.5))
            canvas.text(self.name, name, bold(18, writing))


@dataclass(frozen=True)
class Ribbon(CardShaped):
    """A few words across the foot of a card."""

    label: Words
    colour: theme.Colour

    def paint(self, canvas: OffscreenCanvas) -> None:
        band = Box(2, 114, CARD.w - 4, 24)
        canvas.panel(band, self.colour, 8)
        canvas.text(self.label, band, bold(18, theme.WHITE))


@dataclass(frozen=True)
class HerdSticker(CardShaped):
    """The sign of a herd, on a card's top right corner."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(art("herd"), Box(CARD.w - 34, 0, 34, 34))


@dataclass(frozen=True)
class NumberDisc(CardShaped):
    """A number that can be read on a very small card: in its middle, or on its left edge."""

    number: int
    centred: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = Box.around(CARD.center, 70) if self.centred else Box(0, 0, 66, 66)
        canvas.panel(disc, theme.CREAM, disc.w, theme.INK, 4)
        canvas.text(str(self.number), disc.inset(-8), title(disc.h * 0.76, theme.INK))
