"""Words as pictures: wrapped, and shrunk, narrowed or at last shortened until they fit."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.text import Words, names_in
from scenes.kit.geometry import Point
from scenes.kit.render import runs
from scenes.kit.render.fonts import Face, face_for_whole, font
from scenes.kit.render.pictures import Picture, PictureSource, blank
from scenes.kit.render.wrapping import is_japanese, rejoined, wrap
from scenes.kit.theme import CREAM, Colour

Align = Literal["left", "center", "right"]
ALIGNMENT: dict[Align, float] = {"left": 0, "center": 0.5, "right": 1}

SMALLEST = 15
"""What must be read is never shrunk below this."""
NARROWEST = 0.7
"""The share of their width to which letters may be narrowed, before any are left out."""
_LINE = 1.2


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
        face, size = style.face, max(1, round(style.size * scale))
        rim = max(1, round(style.size * scale * 0.08)) if style.outline else 0
        pitch, height = style.size * scale * _LINE, font(face, size).get_height()
        edge = rim + runs.headroom("".join(self.lines), size)
        widths = [runs.width(line, face, size) for line in self.lines]
        # At least as wide as it was measured, so that aligned edges stay in line at any size.
        width = max(round(self.w * scale), *widths)
        surface = blank(
            (width + 2 * rim + 1, round(pitch * (len(self.lines) - 1)) + height + 2 * edge)
        )
        for number, line in enumerate(self.lines):
            if not widths[number]:
                continue
            x = rim + round((width - widths[number]) * ALIGNMENT[style.align])
            y = edge - runs.headroom(line, size) + round(number * pitch)
            if style.outline:
                shadow = runs.lettered(line, face, size, style.outline)
                for degrees in range(0, 360, 24):
                    dx, dy = pygame.Vector2(rim, 0).rotate(degrees)
                    surface.blit(shadow, (x + round(dx), y + round(dy)))
            surface.blit(runs.lettered(line, face, size, style.colour), (x, y))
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
    names = names_in(words)
    enlarged = _fit(text, names, style, w, h, round(SMALLEST * larger))
    return _fit(text, names, style, w, h, SMALLEST) if enlarged.shortened else enlarged


@lru_cache(maxsize=1024)
def _fit(
    words: str, names: tuple[str, ...], style: Style, w: float, h: float, smallest: float
) -> Text:
    style = style._replace(face=face_for_whole(words, style.face))
    floor = min(style.size, smallest)
    while True:
        lines = _wrapped(words, names, style, w)
        room = max(1, int(h / (style.size * _LINE) + 0.15))
        if len(lines) <= room and (widest := _widest(lines, style)) <= w:
            return Text(tuple(lines), style, widest)
        if style.size <= floor:
            break
        style = style._replace(size=max(floor, ceil(style.size) - 1))
    squeezed = _squeezed([*lines[: room - 1], rejoined(lines[room - 1 :])][: len(lines)], style, w)
    # Cutting a word beats losing letters, and cutting a Japanese phrase beats narrowing it.
    if is_japanese(words) or (squeezed.shortened and smallest <= SMALLEST):
        for width in (w, w / NARROWEST):
            lines = _wrapped(words, names, style, width, anywhere=True)
            if len(lines) <= room and (widest := _widest(lines, style)) <= width:
                return Text(tuple(lines), style, min(w, widest))
    return squeezed


def _wrapped(
    words: str, names: tuple[str, ...], style: Style, w: float, anywhere: bool = False
) -> list[str]:
    face, most = style.face, w / style.size
    return wrap(words, lambda line: runs.ems(line, face) <= most, anywhere, names)


def _widest(lines: Iterable[str], style: Style) -> float:
    return max(runs.ems(line, style.face) for line in lines) * style.size


def _squeezed(lines: list[str], style: Style, w: float) -> Text:
    kept = tuple(_shorten(line, style.face, w / style.size / NARROWEST) for line in lines)
    return Text(kept, style, min(w, _widest(kept, style)), kept != tuple(lines))


def _shorten(line: str, face: Face, ems: float) -> str:
    while runs.ems(line, face) > ems and len(letters := runs.clusters(line)) > 1:
        line = "".join(letters[:-2]).rstrip() + "…"
    return line
