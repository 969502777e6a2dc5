"""What is laid on and around the cards to explain a lunch."""

from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.canvas import Drawing, Sheet
from scenes.kit.cards import CARD, CardShaped
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import Picture
from scenes.kit.text import body, bold, title
from scenes.tables.jungle_brunch.faces import DECK_INKS, art, gain
from scenes.tables.jungle_brunch.outcomes import Outcome, Tone
from scenes.words import jungle_brunch as words

NAME_HEIGHT = 28
BAT_INK = "#4b2a7a"
HERD_INK = "#12615f"
_TONES = {
    Tone.WAITING: theme.SOFT_INK,
    Tone.FED: theme.GREEN,
    Tone.HUNGRY: "#566074",
    Tone.HARMED: theme.RED,
    Tone.MISCHIEF: BAT_INK,
}


@dataclass(frozen=True)
class _Board(Drawing):
    w: float
    h: float

    @property
    def size(self) -> Point:
        return self.w, self.h

    @property
    def corner(self) -> float:
        return 10


@dataclass(frozen=True)
class Stall(_Board):
    """Where animals stand, under their owner's shape and name."""

    seat: int
    name: str

    def paint(self, sheet: Sheet) -> None:
        sheet.panel(sheet.box, "#1f120db8", 0)
        band = sheet.box.cut_top(NAME_HEIGHT)[0]
        sheet.panel(band, DECK_INKS[self.seat], 0)
        shape, name = band.inset(4, 0).cut_left(18, 3)
        sheet.art(f"common/seat-{self.seat}", shape)
        sheet.text(self.name, name, bold(17, theme.WHITE, "left"))
        sheet.round_corners(self.corner)


@dataclass(frozen=True)
class Note(_Board):
    """What became of an animal, what that scored, and why."""

    outcome: Outcome

    def paint(self, sheet: Sheet) -> None:
        tone, headline, reason, icons, points = self.outcome
        sheet.panel(sheet.box, theme.SAND if tone is Tone.WAITING else theme.CREAM, 0)
        band, rest = sheet.box.cut_top(23, 1)
        sheet.panel(band, _TONES[tone], 0)
        sheet.text(headline, band, bold(16, theme.WHITE))
        if icons:
            strip, rest = rest.cut_top(36)
            count = len(icons) + (points is not None)
            cells = Box.around(strip.center, 38 * count, strip.h).columns(count)
            for icon, cell in zip(icons, cells, strict=False):
                sheet.art(icon, cell.inset(1))
            if points is not None:
                sheet.text(gain(points), cells[-1].inset(-3, 0), title(24, _TONES[tone]))
        sheet.text(reason, rest.inset(3, 1), body(17 if self.w > 150 else 15, theme.INK))
        sheet.round_corners(self.corner)


@dataclass(frozen=True)
class Ribbon(CardShaped):
    """A few words across the foot of a card's picture."""

    label: str
    colour: theme.Colour

    def paint(self, sheet: Sheet) -> None:
        band = Box(2, 114, CARD.w - 4, 24)
        sheet.panel(band, self.colour, 8)
        sheet.text(self.label, band, bold(18, theme.WHITE))


@dataclass(frozen=True)
class Sticker(CardShaped):
    """Art on a card's top right corner."""

    name: str
    side: float

    def paint(self, sheet: Sheet) -> None:
        sheet.art(art(self.name), Box(CARD.w - self.side, 0, self.side, self.side))


@dataclass(frozen=True)
class Strength(CardShaped):
    """Covers the printed strength."""

    strength: int

    def paint(self, sheet: Sheet) -> None:
        disc = Box(0, 0, 35, 35)
        sheet.panel(disc, BAT_INK, 18, theme.GOLD, 2.5)
        sheet.text(str(self.strength), disc, title(21, theme.WHITE))


@dataclass(frozen=True)
class Copies(CardShaped):
    """How many equal cards lie in a stack."""

    count: int

    def paint(self, sheet: Sheet) -> None:
        tag = Box(1.5, 76, 42, 34)
        sheet.panel(tag, theme.INK, 8)
        sheet.text(words.COPIES.format(count=self.count), tag, bold(26, theme.WHITE))


@dataclass(frozen=True)
class Ghost(CardShaped):
    """Keeps the place of an animal that has left the queue, stamped with the cause."""

    face: Picture
    stamp: str

    def paint(self, sheet: Sheet) -> None:
        sheet.draw(self.face, CARD.center)
        sheet.multiply("#a39a94")
        sheet.art(art(self.stamp), Box(30, 42, 70, 70))
