"""Pictures are hashable descriptions. A PictureCache turns them into pixels, once for each size."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from math import ceil
from typing import ClassVar, Protocol
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface

from assets import art_file
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour

_FRAME = rb'(?:width="[^"]*" height="[^"]*" )?viewBox="([^"]*)"'


class PictureSource(Protocol):
    """Where a picture that is built from others gets their pixels."""

    def surface(self, picture: "Picture", scale: float) -> Surface: ...

    def prefetch(self, picture: "Picture", scale: float) -> None: ...


class Picture(ABC):
    """Subclasses are frozen dataclasses: equal pictures look the same."""

    slow: ClassVar[bool] = False
    """Whether it takes milliseconds to render, and is better left to the background."""

    @property
    @abstractmethod
    def size(self) -> Point:
        """In stage units."""

    @property
    def corner(self) -> float | None:
        """The corner radius of a solid, card-like picture. None for a cut-out figure."""
        return None

    @property
    def fallback_key(self) -> Hashable:
        """Pictures with equal keys have one size, and may stand in for each other for a frame."""
        return self

    @abstractmethod
    def render(self, scale: float, pictures: PictureSource) -> Surface:
        """The picture at `scale` pixels to the unit."""


@dataclass(frozen=True)
class SizedPicture(Picture):
    """A picture whose first two fields are its size."""

    w: float
    h: float

    @property
    def size(self) -> Point:
        return self.w, self.h


@dataclass(frozen=True)
class Art(Picture):
    """An SVG, named as `art_file` takes it, as large as fits in w by h."""

    name: str
    w: float = 100
    h: float = 100
    tint: Colour | None = None
    mirrored: bool = False

    slow = True

    @property
    def size(self) -> Point:
        return self.w, self.h

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        if not (self.tint or self.mirrored):
            return rasterise(art_file(self.name).read_bytes(), pixels(self.size, scale))
        surface = pictures.surface(Art(self.name, self.w, self.h), scale).copy()
        if self.tint:
            surface.fill(self.tint, special_flags=pygame.BLEND_RGBA_MULT)
        return pygame.transform.flip(surface, True, False) if self.mirrored else surface


@dataclass(frozen=True)
class Panel(SizedPicture):
    """A rounded rectangle."""

    fill: Colour | None
    radius: float
    border: Colour | None = None
    border_width: float = 2

    @property
    def corner(self) -> float:
        return self.radius

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        size, radius = pixels(self.size, scale), self.radius * scale
        line = max(1, round(self.border_width * scale))
        # Between its corners a panel is the same all along, so a small one is stretched.
        w, h = (min(side, 2 * (ceil(radius) + line) + 1) for side in size)
        surface = _rounded((w, h), self.fill or "#00000000", radius)
        if self.border:
            ring = _rounded((w, h), self.border, radius)
            hole = _rounded((max(1, w - 2 * line), max(1, h - 2 * line)), "#000000", radius - line)
            ring.blit(hole, (line, line), special_flags=pygame.BLEND_RGBA_SUB)
            surface.blit(ring)
        return _stretched(surface, size)


@dataclass(frozen=True)
class Halo(Picture):
    """A blurred rounded rectangle, for shadows and glows. It reaches `blur` beyond w by h."""

    w: float
    h: float
    colour: Colour
    radius: float
    blur: float

    @property
    def size(self) -> Point:
        return self.w + 2 * self.blur, self.h + 2 * self.blur

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        # Blurring a small copy looks the same, and costs the same at every window size.
        reach = 5
        small = reach / self.blur
        clear = pygame.Color(self.colour)
        clear.a = 0
        surface = blank(pixels(self.size, small))
        surface.fill(clear)
        core = surface.get_rect().inflate(-2 * reach, -2 * reach)
        pygame.draw.rect(surface, self.colour, core, border_radius=round(self.radius * small))
        blurred = pygame.transform.gaussian_blur(surface, 2)
        return pygame.transform.smoothscale(blurred, pixels(self.size, scale))


@cache
def art_size(name: str) -> Point:
    """The width and height of an SVG's view box."""
    with art_file(name).open("rb") as file:
        _, root = next(ElementTree.iterparse(file, ["start"]))
    _, _, w, h = root.attrib["viewBox"].split()
    return float(w), float(h)


def pixels(size: Point, scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def rasterise(svg: bytes, size: tuple[int, int]) -> Surface:
    """In the pixel order of `blank`, which is the one that blits quickly."""
    return pygame.image.load_sized_svg(BytesIO(svg), size).convert(blank((1, 1)))


def rasterise_part(svg: bytes, size: tuple[int, int], part: Rect) -> Surface:
    """Those pixels of `rasterise(svg, size)` that lie in the part, at the cost of those alone."""

    def crop(frame: re.Match[bytes]) -> bytes:
        left, top, w, _ = map(float, frame[1].split())
        x, y, across, down = (side * w / size[0] for side in part)
        view = left + x, top + y, across, down
        return b'width="%d" height="%d" viewBox="%f %f %f %f"' % (*part.size, *view)

    return rasterise(re.sub(_FRAME, crop, svg, count=1), part.size)


def round_corners(surface: Surface, radius: float) -> None:
    w, h = surface.size
    side = min(round(radius), w // 2, h // 2)
    if side < 1:
        return
    for x, part_x in ((0, 0), (w - side, side)):
        for y, part_y in ((0, 0), (h - side, side)):
            part = (part_x, part_y, side, side)
            surface.blit(_disc(side), (x, y), part, pygame.BLEND_RGBA_MULT)


def _rounded(size: tuple[int, int], colour: Colour, radius: float) -> Surface:
    surface = blank(size)
    surface.fill(colour)
    round_corners(surface, radius)
    return surface


def _stretched(small: Surface, size: tuple[int, int]) -> Surface:
    """Made larger by repeating its middle row and its middle column."""
    large = blank(size)
    across, down = (_thirds(*sides) for sides in zip(small.size, size, strict=True))
    for (x, w, new_x, new_w), (y, h, new_y, new_h) in product(across, down):
        if w and h:
            part = large.subsurface(new_x, new_y, new_w, new_h)
            pygame.transform.scale(small.subsurface(x, y, w, h), part.size, part)
    return large


def _thirds(old: int, new: int) -> list[tuple[int, int, int, int]]:
    """The start and length of one end, the middle pixel and the other end: before and after."""
    end, rest = old // 2, old - old // 2 - 1
    return [(0, end, 0, end), (end, 1, end, new - end - rest), (end + 1, rest, new - rest, rest)]


@lru_cache(maxsize=32)
def _disc(radius: int) -> Surface:
    svg = b'<svg viewBox="0 0 64 64"><circle cx="32" cy="32" r="32" fill="#fff"/></svg>'
    disc = rasterise(svg, (2 * radius, 2 * radius))
    disc.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    return disc
