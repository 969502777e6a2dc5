"""What lies on the cards and beside them: names, prices, counts and piles."""

from dataclasses import dataclass

from game.rules.jalape_no.cards import Colour
from game.text import Words, signed
from scenes.games.jalape_no.faces import BADGES, pepper_portrait, shape
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import CARD, CardBack, CardShaped
from scenes.kit.render.text import bold, title
from scenes.table.avatar import seat_shape


@dataclass(frozen=True)
class Label(Drawing):
    """Lies on a played card: whose it is, and in red whether it is taking the trick."""

    seat: int
    name: str
    warning: Words
    text_scale: float

    size = CARD.w + 12, CARD.h + 8
    lettering = 18

    def paint(self, canvas: OffscreenCanvas) -> None:
        size = self.lettering * self.text_scale
        foot = canvas.box.cut_bottom(size * (2.4 if self.warning else 1.6))[0]
        fill, ink = (theme.RED, theme.WHITE) if self.warning else (theme.CREAM, theme.INK)
        if self.warning:
            canvas.panel(canvas.box.inset(3, 1), None, 12, theme.RED, 5)
        canvas.panel(foot, fill, 12, theme.INK)
        lines = foot.inset(5, 0 if self.warning else 2)
        line = lines.cut_top(size * 1.3)[0]
        sign, name = line.cut_left(14, 3)
        if self.warning:  # Or the red seat's shape would be lost on it.
            canvas.panel(Box.around(sign.center, 18), theme.CREAM, 9)
        canvas.art(seat_shape(self.seat), sign)
        canvas.text(self.name, name, bold(size, ink))
        if self.warning:
            canvas.text(self.warning, lines.cut_bottom(size * 1.35)[0], bold(size, ink))


@dataclass(frozen=True)
class Bill(SizedDrawing):
    """What a seat would score if the round ended now."""

    seat: int
    """Keeps the board from mistaking one seat's bill for another's."""
    figure: Words
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, theme.RED, self.h, theme.CREAM)
        canvas.text(self.figure, canvas.box.inset(4, 0), title(20 * self.text_scale, theme.WHITE))


@dataclass(frozen=True)
class Pile(CardShaped):
    """The cards that a seat has taken, face down."""

    seat: int
    """Keeps the board from mistaking one seat's pile for another's."""
    back: CardBack

    def paint(self, canvas: OffscreenCanvas) -> None:
        for step in (1, 0, -1):
            canvas.draw(self.back, CARD.moved(4 * step, 7 * step).center, zoom=0.9)


@dataclass(frozen=True)
class Price(CardShaped):
    """Lies on a card that costs its holder points, on the edge that a fan leaves in view."""

    points: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        tag = Box(2, 66, 38, 30)
        canvas.panel(tag, theme.RED, 9, theme.CREAM, 2)
        canvas.text(signed(self.points), tag, title(23, theme.WHITE))


@dataclass(frozen=True)
class Emblem(CardShaped):
    """Covers a pepper that is too small to read: its shape and portrait, or its shape alone."""

    colour: Colour
    whole: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(CARD, BADGES[self.colour], self.corner, theme.CREAM, 4)
        if not self.whole:
            portrait = Box(-8, 24, 116, 116)
            canvas.panel(portrait.inset(14, 8), theme.CREAM, 40)
            canvas.art(pepper_portrait(self.colour), portrait)
        plate = Box.around(CARD.center, 100) if self.whole else Box(0, 0, 48, 48)
        canvas.panel(plate, theme.CREAM, 14, BADGES[self.colour], 3)
        canvas.art(shape(self.colour), Box.around(plate.center, plate.w * 0.88))


@dataclass(frozen=True)
class HandCount(CardShaped):
    """Lies on the top card of a face-down hand."""

    count: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = Box.around(CARD.center, 92)
        canvas.panel(disc, theme.CREAM, disc.h, theme.INK, 3)
        canvas.text(str(self.count), disc, title(60, theme.INK))
