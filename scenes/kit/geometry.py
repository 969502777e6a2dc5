"""Points and boxes in stage units: the stage is 1280 by 720 whatever the window's size."""

from typing import NamedTuple

Point = tuple[float, float]


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def between(start: Point, end: Point, amount: float) -> Point:
    return mix(start[0], end[0], amount), mix(start[1], end[1], amount)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


class Box(NamedTuple):
    """A rectangle in stage units, which can be cut into smaller ones."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, center: Point, w: float, h: float | None = None) -> "Box":
        """A box, or with no height a square, with the given centre."""
        h = w if h is None else h
        return cls(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Box") -> float:
        """The area that the two boxes share."""
        (x, y, w, h), (left, top, across, down) = self, other
        if x >= left + across or left >= x + w or y >= top + down or top >= y + h:
            return 0
        return (min(x + w, left + across) - max(x, left)) * (min(y + h, top + down) - max(y, top))

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def kept_within(self, outer: "Box") -> "Box":
        x = clamp(self.x, outer.x, outer.right - self.w)
        return Box(x, clamp(self.y, outer.y, outer.bottom - self.h), self.w, self.h)

    def cut_left(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        """The strip that is cut off, and the rest. The other three cuts do likewise."""
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def columns(self, count: int, gap: float = 0) -> "list[Box]":
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]


STAGE = Box(0, 0, 1280, 720)
