"""What scenes and cards are painted on. All positions are stage units."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import pygame
from pygame import Surface

from game.text import Words
from scenes.kit.geometry import Box, Point
from scenes.kit.render.pictures import (
    Art,
    Halo,
    Panel,
    Picture,
    PictureSource,
    SizedPicture,
    art_size,
    blank,
    pixels,
    round_corners,
)
from scenes.kit.render.text import ALIGNMENT, Style, Text, fit
from scenes.kit.render.transforms import Transform
from scenes.kit.theme import SHADOW, Colour

LEAST_SCALE = 0.001
_IDENTITY = Transform()
_P = ParamSpec("_P")
_C = TypeVar("_C", bound="Canvas")
_Stroke = Callable[Concatenate[_C, _P], None]


def _repeatable(stroke: _Stroke[_C, _P]) -> _Stroke[_C, _P]:
    """Most strokes of a frame are those of the last one, and need not be worked out again."""

    @wraps(stroke)
    def repeat(canvas: _C, /, *args: _P.args, **keywords: _P.kwargs) -> None:
        canvas.reuse((stroke, args), keywords, lambda: stroke(canvas, *args, **keywords))

    return repeat


class Canvas(ABC):
    """Takes pictures, panels and words. A subclass says what becomes of them."""

    shows_signs = True
    """Whether controls carry the signs of their keys."""

    def __init__(self, scale: float, text_scale: float = 1) -> None:
        self.scale = scale
        self.text_scale = text_scale

    def reuse(
        self, key: Hashable, state: object, paint: Callable[[], None], at: Point = (0, 0)
    ) -> None:
        """Paints, unless the canvas still has what `key` painted in an equal state.

        If `at` has changed since, that is moved along. It should be `snapped`.
        """
        paint()

    @abstractmethod
    def draw(
        self,
        picture: Picture,
        at: Point,
        *,
        zoom: float = 1,
        angle: float = 0,
        squash: float = 1,
        alpha: float = 1,
        sharp: float | None = None,
    ) -> None:
        """Draws a picture centred on `at`, turned clockwise by `angle` degrees.

        `squash` narrows it, as when a card turns through its edge. While `zoom` is being
        animated, pass the zoom at rest as `sharp`, so that one rendering serves every frame.
        """

    @abstractmethod
    def stamp(self, surface: Surface, at: Point, alpha: float = 1) -> None:
        """Draws finished pixels, for what looks different in every frame."""

    def expect(self, picture: Picture, zoom: float) -> None:  # noqa: B027
        """Says that a picture will be drawn in a moment, so that it can be rendered ahead."""

    def snapped(self, at: Point) -> Point:
        """The nearest point that is a whole number of pixels from the origin."""
        return round(at[0] * self.scale) / self.scale, round(at[1] * self.scale) / self.scale

    @_repeatable
    def art(self, name: str, box: Box, tint: Colour | None = None, alpha: float = 1) -> None:
        self.draw(Art(name, box.w, box.h, tint), box.center, alpha=alpha)

    @_repeatable
    def panel(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 12,
        border: Colour | None = None,
        border_width: float = 2,
    ) -> None:
        self.draw(Panel(box.w, box.h, fill, radius, border, border_width), box.center)

    def halo(self, box: Box, colour: Colour = SHADOW, radius: float = 12, blur: float = 14) -> None:
        self.draw(Halo(box.w, box.h, colour, radius, blur), box.center)

    def mention(self, words: Words, box: Box) -> None:  # noqa: B027
        """Words for what a picture tells. They are never drawn, only read aloud."""

    def read_as(self, words: Words, box: Box) -> None:  # noqa: B027
        """A line to read aloud in place of all that has been written in the box, or none."""

    def read_together(self, box: Box) -> None:  # noqa: B027
        """All that has been written in the box is read aloud as one line."""

    def fitted(self, words: Words, box: Box, style: Style) -> Text:
        return fit(words, style, box.w, box.h, self.text_scale)

    @_repeatable
    def text(self, words: Words, box: Box, style: Style, alpha: float = 1) -> None:
        """Writes in the box, centred from top to bottom."""
        if words:
            text = self.fitted(words, box, style)
            x = box.x + text.w / 2 + (box.w - text.w) * ALIGNMENT[style.align]
            self.draw(text, (x, box.center[1]), alpha=alpha)

    @_repeatable
    def pill(
        self, words: Words, box: Box, style: Style, fill: Colour, border: Colour | None = None
    ) -> None:
        """Writes on a plate that is no wider than the words need."""
        if words:
            text = self.fitted(words, box.inset(12, 2), style)
            w, h = text.w + 24, min(box.h, text.size[1] + 12)
            center = box.x + w / 2 + (box.w - w) * ALIGNMENT[style.align], box.center[1]
            self.panel(Box.around(center, w, h), fill, min(h / 2, 18), border)
            self.draw(text, center)


class PixelCanvas(Canvas):
    """A canvas that makes pixels of its strokes. A subclass says where they go."""

    def __init__(self, pictures: PictureSource, scale: float) -> None:
        super().__init__(scale)
        self._pictures = pictures
        self._origin: Point = (0, 0)

    @_repeatable
    def draw(
        self,
        picture: Picture,
        at: Point,
        *,
        zoom: float = 1,
        angle: float = 0,
        squash: float = 1,
        alpha: float = 1,
        sharp: float | None = None,
    ) -> None:
        if alpha <= 0 or zoom <= 0:
            return
        wanted = round(self.scale * (zoom if sharp is None else sharp), 3) or LEAST_SCALE
        surface, scale = self._fetch(picture, wanted, faint=alpha < 1)
        change = Transform(round(angle, 1), round(self.scale * zoom / scale, 2), round(squash, 2))
        self.stamp(
            surface if change == _IDENTITY else self._transformed(surface, change), at, alpha
        )

    def stamp(self, surface: Surface, at: Point, alpha: float = 1) -> None:
        x = self._origin[0] + at[0] * self.scale - surface.width / 2
        y = self._origin[1] + at[1] * self.scale - surface.height / 2
        # A hair more, so that a half is rounded alike wherever it falls.
        self._put(surface, round(x + 1e-6), round(y + 1e-6), min(255, round(alpha * 255)))

    def expect(self, picture: Picture, zoom: float) -> None:
        self._pictures.prefetch(picture, round(self.scale * zoom, 3) or LEAST_SCALE)

    @abstractmethod
    def _fetch(self, picture: Picture, scale: float, faint: bool) -> tuple[Surface, float]:
        """Pixels for the picture, and the scale that they really have."""

    @abstractmethod
    def _transformed(self, surface: Surface, change: Transform) -> Surface: ...

    @abstractmethod
    def _put(self, surface: Surface, x: int, y: int, alpha: int) -> None: ...


class OffscreenCanvas(PixelCanvas):
    """The canvas of one Drawing, with (0, 0) at its top left."""

    def __init__(self, pictures: PictureSource, scale: float, size: Point) -> None:
        super().__init__(pictures, scale)
        self.box = Box(0, 0, *size)
        self.surface = blank(pixels(size, scale))

    def cover_with(self, name: str) -> None:
        """Fills the canvas with art, cropping what does not fit its shape."""
        w, h = art_size(name)
        zoom = max(self.box.w / w, self.box.h / h) * 1.02
        self.art(name, Box.around(self.box.center, w * zoom, h * zoom))

    def round_corners(self, radius: float) -> None:
        round_corners(self.surface, radius * self.scale)

    def multiply(self, colour: Colour) -> None:
        """Tints or darkens all that has been painted so far."""
        tint = blank(self.surface.size)
        tint.fill(colour)
        self.surface.blit(tint, special_flags=pygame.BLEND_RGBA_MULT)

    def dim(self) -> None:
        """Veils all that has been painted so far in grey. Darkening alone turns yellow brown."""
        self.multiply("#bcb6b6")
        self.surface.fill("#141414", special_flags=pygame.BLEND_RGB_ADD)

    def fade_to(self, colour: Colour) -> None:
        """Makes all that has been painted so far an old photograph: pale, and of one colour."""
        pygame.transform.grayscale(self.surface, self.surface)
        self.multiply("#a0a0a0")
        self.surface.fill("#5f5f5f", special_flags=pygame.BLEND_RGB_ADD)
        self.multiply(colour)

    def _fetch(self, picture: Picture, scale: float, faint: bool) -> tuple[Surface, float]:
        # A copy, since other threads share the cache's. pygame locks a surface while it turns
        # it, and refuses to blit a locked one.
        return self._pictures.surface(picture, scale).copy(), scale

    def _transformed(self, surface: Surface, change: Transform) -> Surface:
        return change.finely(surface)

    def _put(self, surface: Surface, x: int, y: int, alpha: int) -> None:
        surface.set_alpha(alpha)
        self.surface.blit(surface, (x, y))


class Drawing(Picture):
    """A picture that is put together from others."""

    slow = True

    @abstractmethod
    def paint(self, canvas: OffscreenCanvas) -> None: ...

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        canvas = OffscreenCanvas(pictures, scale, self.size)
        self.paint(canvas)
        return canvas.surface


class SizedDrawing(SizedPicture, Drawing):
    """A drawing that fills whatever width and height it is given."""
