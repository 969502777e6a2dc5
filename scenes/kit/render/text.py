"""Words as pictures: wrapped, and shrunk, narrowed or at last shortened until they fit."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from math import ceil
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.text import Words
from scenes.kit.geometry import Point
from scenes.kit.render.pictures import Picture, PictureSource, blank
from scenes.kit.theme import CREAM, Colour

Align = Literal["left", "center", "right"]
ALIGNMENT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}

SMALLEST = 15
"""What must be read is never shrunk below this."""
NARROWEST = 0.7
"""The share of their width to which letters may be narrowed, before any are left out."""
_LINE = 1.2
_MEASURING_SIZE = 200


class Face(Enum):
    """A typeface, as the package and the file that it comes from."""

    TITLE = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    """Latin letters only: never for players' names."""
    BOLD = ("font_source_sans_pro", "SourceSansPro-Bold.ttf")
    BODY = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf")


class Style(NamedTuple):
    """How words are lettered."""

    size: float = 18
    colour: Colour = CREAM
    face: Face = Face.BODY
    align: Align = "center"
    outline: Colour | None = None


def body(size: float = 18, colour: Colour = CREAM, align: Align = "center") -> Style:
    return Style(size, colour, Face.BODY, align)


def bold(size: float = 18, colour: Colour = CREAM, align: Align = "center") -> Style:
    return Style(size, colour, Face.BOLD, align)


def title(
    size: float, colour: Colour = CREAM, align: Align = "center", outline: Colour | None = None
) -> Style:
    return Style(size, colour, Face.TITLE, align, outline)


@dataclass(frozen=True)
class Text(Picture):
    """Made by `fit`."""

    lines: tuple[str, ...]
    style: Style
    w: float
    shortened: bool = False
    """Whether letters were left out."""

    @property
    def size(self) -> Point:
        return self.w, len(self.lines) * self.style.size * _LINE

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        style = self.style
        font = _font(style.face, max(1, round(style.size * scale)))
        rim = max(1, round(style.size * scale * 0.08)) if style.outline else 0
        pitch, height = style.size * scale * _LINE, font.get_height()
        # At least as wide as it was measured, so that aligned edges stay in line at any size.
        width = max(round(self.w * scale), *(font.size(line)[0] for line in self.lines))
        surface = blank(
            (width + 2 * rim + 1, round(pitch * (len(self.lines) - 1)) + height + 2 * rim)
        )
        for number, line in enumerate(self.lines):
            x = rim + round((width - font.size(line)[0]) * ALIGNMENT[style.align])
            y = rim + round(number * pitch)
            if style.outline and line:
                shadow = font.render(line, True, style.outline)
                for degrees in range(0, 360, 24):
                    dx, dy = pygame.Vector2(rim, 0).rotate(degrees)
                    surface.blit(shadow, (x + round(dx), y + round(dy)))
            if font.size(line)[0]:
                surface.blit(font.render(line, True, style.colour), (x, y))
        # Narrows what `fit` could not shrink, and small type that hinting has made wider.
        widest = ceil(self.w * scale) + 2 * rim + 2
        if surface.width > widest:
            return pygame.transform.smoothscale(surface, (widest, surface.height))
        return surface


def fit(
    words: Words, style: Style, w: float = 10_000, h: float = 10_000, larger: float = 1
) -> Text:
    """The words in a box of w by h, as large as they fit, and at most at the style's size.

    With `larger`, they are narrowed rather than shrunk back, unless letters would be lost.
    """
    text, style = str(words), style._replace(size=style.size * larger)
    enlarged = _fit(text, style, w, h, round(SMALLEST * larger))
    return _fit(text, style, w, h, SMALLEST) if enlarged.shortened else enlarged


@lru_cache(maxsize=1024)
def _fit(words: str, style: Style, w: float, h: float, smallest: float) -> Text:
    size, floor = style.size, min(style.size, smallest)
    while True:
        lines = _wrap(words, style.face, w / size)
        room = max(1, int(h / (size * _LINE) + 0.15))
        widest = max(_width(line, style.face) for line in lines) * size
        if len(lines) <= room and widest <= w:
            return Text(tuple(lines), style._replace(size=size), widest)
        if size <= floor:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
            shortened = tuple(_shorten(line, style.face, w / size / NARROWEST) for line in kept)
            widest = max(_width(line, style.face) for line in shortened) * size
            return Text(
                shortened, style._replace(size=size), min(w, widest), shortened != tuple(kept)
            )
        size = max(floor, ceil(size) - 1)


def _wrap(words: str, face: Face, ems: float) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        line, *rest = paragraph.split(" ")
        for word in rest:
            if _width(f"{line} {word}", face) <= ems:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        if line == paragraph or " " in line:
            lines.append(line)
        else:
            lines += _without_lone_word(lines.pop(), line, face, ems)
    return lines


def _without_lone_word(above: str, lone_word: str, face: Face, ems: float) -> list[str]:
    """A word that would stand alone on a paragraph's last line takes the one before it along."""
    start, _, last = above.rpartition(" ")
    if " " in start and _width(pair := f"{last} {lone_word}", face) <= ems:
        return [start, pair]
    return [above, lone_word]


def _shorten(line: str, face: Face, ems: float) -> str:
    while len(line) > 1 and _width(line, face) > ems:
        line = line[:-2].rstrip() + "…"
    return line


def _width(line: str, face: Face) -> float:
    return _font(face, _MEASURING_SIZE).size(line)[0] / _MEASURING_SIZE


@lru_cache(maxsize=18)  # Each takes a quarter of a megabyte.
def _font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(BytesIO(_font_file(face)), size)


@lru_cache
def _font_file(face: Face) -> bytes:
    package, name = face.value
    return files(package).joinpath("files").joinpath(name).read_bytes()
