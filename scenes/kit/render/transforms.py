"""Turns, stretches and squashes pixels: roughly while many things move, finely once they rest."""

from typing import NamedTuple
from weakref import WeakValueDictionary

from pygame import Surface, transform

from scenes.kit.render.pictures import pixels


class Transform(NamedTuple):
    """How a rendered picture is turned, stretched and squashed."""

    angle: float = 0
    """Clockwise, in degrees."""
    stretch: float = 1
    squash: float = 1

    def finely(self, surface: Surface) -> Surface:
        if self.angle and self.squash == 1:
            return transform.rotozoom(surface, -self.angle, self.stretch)
        sized = transform.smoothscale(surface, self._size(surface))
        return transform.rotozoom(sized, -self.angle, 1) if self.angle else sized

    def roughly(self, surface: Surface) -> Surface:
        """Five times as fast, with jagged edges that motion hides."""
        return transform.rotate(transform.scale(surface, self._size(surface)), -self.angle)

    def _size(self, surface: Surface) -> tuple[int, int]:
        return pixels((surface.width * self.squash, surface.height), self.stretch)


class Transformer:
    """Remembers its results while they are on screen, so that memory is bounded."""

    def __init__(self) -> None:
        self._fine: WeakValueDictionary[tuple[Surface, Transform], Surface] = WeakValueDictionary()
        self._rough: WeakValueDictionary[tuple[Surface, Transform], Surface] = WeakValueDictionary()
        self._allowance = 0.0
        self._turning = 0
        self._crowded = False

    def begin(self, allowance: float, still: bool = False) -> None:
        """Starts a frame, in which about so many pixels may be turned finely.

        In a `still` one nothing has moved, so however many are turned, each may be turned finely.
        """
        self._crowded = self._turning > 1 and not still
        self._allowance, self._turning = allowance, 0

    def transformed(self, surface: Surface, change: Transform) -> tuple[Surface, bool]:
        """The result, and whether it is rough."""
        key = surface, change
        if fine := self._fine.get(key):
            return fine, False
        if change.angle:
            rough = self._rough.get(key)
            self._turning += rough is None
            # The eye follows a card that turns alone, such as a dragged one.
            if self._allowance <= 0 or (self._crowded and rough is None):
                self._rough[key] = rough = rough or change.roughly(surface)
                return rough, True
            self._allowance -= surface.width * surface.height
        self._fine[key] = fine = change.finely(surface)
        return fine, False
