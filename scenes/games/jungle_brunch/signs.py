"""What is laid on and around the cards to explain a lunch."""

from dataclasses import dataclass

from game.text import Words
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import BAT_INK, art, gain
from scenes.games.jungle_brunch.outcomes import LunchOutcome, OutcomeKind
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.render.canvas import OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import CARD, CardShaped
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import NARROWEST, SMALLEST, Style, body, bold, fit, title
from scenes.table.avatar import seat_shape

NAME_HEIGHT = 26
HERD_INK = "#12615f"
_BANNERS = (
    (theme.RED, theme.WHITE),
    ("#f5c542", theme.INK),
    (theme.GREEN, theme.WHITE),
    ("#2a68bd", theme.WHITE),
    ("#7445b0", theme.WHITE),
)
"""By seat: its colour, and writing that stands out on it."""
_CHECK = 17
_LETTER_WIDTH = 8.5
"""The mean width of a letter in a card's name."""
_HEADLINE_HEIGHT = 22
_ICONS_HEIGHT = 32
_COLOURS = {
    OutcomeKind.WAITING: theme.SOFT_INK,
    OutcomeKind.FED: theme.GREEN,
    OutcomeKind.HUNGRY: "#566074",
    OutcomeKind.HARMED: theme.RED,
    OutcomeKind.MISCHIEF: BAT_INK,
}


class _Board(SizedDrawing):
    corner = 10


@dataclass(frozen=True)
class Stall(_Board):
    """Where animals stand, under their owner's shape and name."""

    seat: int
    name: str
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.text_scale = self.text_scale
        colour, writing = _BANNERS[self.seat]
        canvas.panel(canvas.box, "#1a1512", 0)
        canvas.panel(canvas.box, f"{colour}38", 0)
        band = canvas.box.cut_top(NAME_HEIGHT)[0]
        canvas.panel(band, colour, 0)
        shape, name = band.inset(3, 0).cut_left(20, 3)
        if fit(self.name, bold(SMALLEST)).w > name.w:
            # The cards bear the shape too, so a long name may have its room.
            canvas.text(self.name, band.inset(3, 0), bold(SMALLEST, writing))
        else:
            canvas.panel(Box.around(shape.center, shape.w), theme.CREAM, shape.w)
            canvas.art(seat_shape(self.seat), shape.inset(2.5))
            canvas.text(self.name, name, bold(17, writing, "left"))
        canvas.round_corners(self.corner)


@dataclass(frozen=True)
class Blanket(_Board):
    """A picnic cloth, checked in a see-through colour."""

    stripe: theme.Colour

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, theme.CREAM, 0)
        columns, rows = (2 * round(side / _CHECK / 2) + 1 for side in self.size)
        for stripe in (*canvas.box.columns(columns)[::2], *canvas.box.rows(rows)[::2]):
            canvas.panel(stripe, self.stripe, 0)
        canvas.round_corners(self.corner)


@dataclass(frozen=True)
class Note(_Board):
    """What became of an animal, what that scored, and why."""

    outcome: LunchOutcome
    text_scale: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.text_scale = self.text_scale
        kind, headline, reason, icons, points = self.outcome
        canvas.panel(canvas.box, theme.SAND if kind is OutcomeKind.WAITING else theme.CREAM, 0)
        band, rest = canvas.box.cut_top(_HEADLINE_HEIGHT, 2)
        canvas.panel(band, _COLOURS[kind], 0)
        canvas.text(headline, band.inset(2, 0).moved(0, -1), bold(16, theme.WHITE))
        if icons:
            strip = rest.cut_top(_ICONS_HEIGHT)[0]
            count = len(icons) + (points is not None)
            cells = Box.around(strip.center, 38 * count, strip.h).columns(count)
            for icon, cell in zip(icons, cells, strict=False):
                canvas.art(icon, cell)
            if points is not None:
                canvas.text(gain(points), cells[-1].inset(-3, 0), title(24, _COLOURS[kind]))
        canvas.text(reason, *self.reason_room())
        canvas.round_corners(self.corner)

    def reason_room(self) -> tuple[Box, Style]:
        above = _HEADLINE_HEIGHT + (_ICONS_HEIGHT if self.outcome.icons else 0)
        room = Box(0, 0, self.w, self.h).cut_top(above)[1].inset(self.w // 28, self.w // 64)
        return room, body(clamp(self.w // 10, SMALLEST, 18), theme.INK)


@dataclass(frozen=True)
class Ribbon(CardShaped):
    """A few words across a card, by default at its foot."""

    label: Words
    colour: theme.Colour
    y: float = 114

    def paint(self, canvas: OffscreenCanvas) -> None:
        band = Box(2, self.y, CARD.w - 4, 24)
        canvas.panel(band, self.colour, 8)
        canvas.text(self.label, band, bold(18, theme.WHITE))


@dataclass(frozen=True)
class Nameless(CardShaped):
    """Hides the name of a card that lies half under another."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(Box(3, 117, CARD.w - 6, 21), theme.CREAM, 6)


@dataclass(frozen=True)
class TuckedName(CardShaped):
    """Moves a name that the next card would cut aside, or hides it if there is no room."""

    name: Words
    showing: float
    """How much of the card's width its neighbour leaves in view."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        needed = _LETTER_WIDTH * len(str(self.name))
        if self.showing >= (CARD.w + needed) / 2:
            return
        canvas.draw(Nameless(), CARD.center)
        if self.showing >= NARROWEST * needed + _LETTER_WIDTH:
            canvas.text(self.name, Box(4, 117, self.showing - 8, 20), title(14.5, theme.INK))


@dataclass(frozen=True)
class Sticker(CardShaped):
    """Art on a card's top right corner."""

    name: str
    side: float

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(art(self.name), Box(CARD.w - self.side, 0, self.side, self.side))


@dataclass(frozen=True)
class Strength(CardShaped):
    """Covers the printed strength."""

    strength: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = Box(0, 0, 35, 35)
        canvas.panel(disc, BAT_INK, 18, theme.GOLD, 2.5)
        canvas.text(str(self.strength), disc, title(21, theme.WHITE))


@dataclass(frozen=True)
class NumberDisc(CardShaped):
    """A number that can be read on a very small card: in its middle, or on its left edge."""

    number: int
    centred: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = Box.around(CARD.center, 80) if self.centred else Box(0, 0, 66, 66)
        canvas.panel(disc, theme.CREAM, disc.w, theme.INK, 4)
        canvas.text(str(self.number), disc.inset(-8), title(disc.h * 0.76, theme.INK))


@dataclass(frozen=True)
class Copies(CardShaped):
    """How many equal cards lie in a stack."""

    count: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        tag = Box(1.5, 76, 42, 34)
        canvas.panel(tag, theme.INK, 8)
        canvas.text(words.COPIES.format(count=self.count), tag, bold(26, theme.WHITE))


@dataclass(frozen=True)
class Ghost(CardShaped):
    """Keeps the place of an animal that has left the queue, stamped with the cause."""

    face: Picture
    stamp: str

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.draw(self.face, CARD.center)
        canvas.multiply(theme.DIM)
        stamp = Box(44, 58, 54, 54)
        canvas.panel(stamp, theme.CREAM, stamp.w, theme.RED, 3)
        canvas.art(art(self.stamp), stamp.inset(5))
