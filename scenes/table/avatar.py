"""The round portrait of whoever sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from pygame import Color, Surface

from assets import art_file
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import PictureSource, SizedPicture, pixels, rasterise

_PEOPLE = ("explorer", "puffs", "ginger", "bob", "grandpa", "plaits", "beard", "grandma", "curls")
_HATS = ("bow", "cap", "flowers", "bobble", "pirate", "straw", "headphones", "chef")
_STOOP = 0.04
"""The share of the disc by which a character ducks to make room for a hat."""


class _Family(NamedTuple):
    coat: str
    """The colours in the character's art that its relatives have otherwise, the main one first."""
    dyes: str
    """Each relative's main colour."""
    brow: float
    """How far down its hats sit, as a share of the disc."""


_FAMILIES = {
    "easy": _Family(
        "#ffe066 #ffd84a #f9c236 #f5b92e #fff0a6",
        "#fffaf0 #c9955c #ffc2cf #ffe066 #b9c3cf #8fcf7a #9fd6f5 #e0a070",
        0,
    ),
    "medium": _Family(
        "#b07544 #9a6238 #965e34 #7f4c2a",
        "#dcae72 #8f8f9a #7d5238 #d9793a #c9bcae #a8553a #e6c9a0 #6f7785",
        -0.02,
    ),
    "hard": _Family(
        "#d8bc98 #c4a583 #bd9d78 #a48462",
        "#8d8794 #dfe3ea #e8a45c #a9825f #f5e6c8 #9aa9b8 #cf8058 #e8c766",
        0.02,
    ),
    "expert": _Family(
        "#a3c56e #86ac58 #84aa55 #5d8340",
        "#8fd4bc #d9b36c #b9a6d6 #b08f6a #d3d66e #79b0c9 #c5cdc2 #6fae66",
        -0.05,
    ),
}


class Sitter(Protocol):
    """A person or a computer, as much as a portrait needs to know of them."""

    @property
    def level(self) -> str | None: ...


@dataclass(frozen=True)
class _Relative(SizedPicture):
    """A level's character in another coat."""

    level: str
    number: int

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        family = _FAMILIES[self.level]
        coat, dye = family.coat.split(), Color(family.dyes.split()[self.number - 1])
        svg = art_file(f"cast/characters/{self.level}").read_text(encoding="utf-8")
        for colour in coat:
            shade = sum(Color(colour)[:3]) / sum(Color(coat[0])[:3])
            dyed = bytes(min(255, round(channel * shade)) for channel in dye[:3])
            svg = svg.replace(colour, f"#{dyed.hex()}")
        return rasterise(svg.encode(), pixels(self.size, scale))


@dataclass(frozen=True)
class Portrait(SizedDrawing):
    """The face of a person or a character, on a disc."""

    backdrop: theme.Colour
    level: str | None
    number: int

    @property
    def corner(self) -> float:
        return self.w

    def paint(self, canvas: OffscreenCanvas) -> None:
        box = canvas.box.moved(0, 1)
        canvas.panel(canvas.box, self.backdrop, 0)
        if not self.level:
            canvas.art(f"cast/people/{_PEOPLE[self.number]}", box)
        elif not self.number:
            canvas.art(f"cast/characters/{self.level}", box)
        else:
            box = box.moved(0, _STOOP * box.h)
            canvas.draw(_Relative(box.w, box.h, self.level, self.number), box.center)
            hat = box.moved(0, _FAMILIES[self.level].brow * box.h)
            # Each family starts elsewhere on the rack, so that a mixed table has mixed hats.
            first = 2 * list(_FAMILIES).index(self.level)
            canvas.art(f"cast/hats/{_HATS[(first + self.number - 1) % len(_HATS)]}", hat)
        canvas.round_corners(self.w)


def portrait(level: str | None, side: float, backdrop: theme.Colour, number: int = 0) -> Portrait:
    """On a disc: a level's character or its nth relative, or with no level the nth person."""
    return Portrait(side, side, backdrop, level, number)


def seat_shape(seat: int) -> str:
    """The art that tells a seat from the others without its colour."""
    return f"common/seat-{seat}"


@dataclass(frozen=True)
class Avatar(Drawing):
    """On the seat's colour, and badged with its shape."""

    seat: int
    level: str | None
    side: float = 48
    relative: int = 0
    """Counts from the level's own character. A person's looks go with the seat."""

    @classmethod
    def among(cls, sitters: Sequence[Sitter], seat: int, side: float) -> Self:
        """A level's further seats go to its relatives, in the order of their names."""
        levels = [sitter.level for sitter in sitters]
        return cls(seat, levels[seat], side, levels[:seat].count(levels[seat]))

    @property
    def size(self) -> Point:
        return self.side, self.side

    def paint(self, canvas: OffscreenCanvas) -> None:
        number, colour = self.relative if self.level else self.seat, theme.SEATS[self.seat]
        canvas.draw(portrait(self.level, self.side - 2, colour, number), canvas.box.center)
        canvas.panel(canvas.box, None, self.side, theme.CREAM, self.side * 0.04)
        badge = Box.around(canvas.box.at(0.82, 0.82), min(self.side * 0.42, 13 + self.side * 0.16))
        badge = badge.kept_within(canvas.box)
        canvas.panel(badge, theme.CREAM, badge.w)
        canvas.art(seat_shape(self.seat), badge.inset(badge.w * 0.1))
