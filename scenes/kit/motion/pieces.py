"""Pieces say where things lie when all is at rest. The board gets them there."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from game.text import Words
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD, CardBack, zoom_to_fit
from scenes.kit.render.pictures import Halo, Picture
from scenes.kit.theme import SHADOW, Colour

_MARGIN = 12
_FROST = "#dfeaff58"
"""Lies on a dimmed card, whose cream would otherwise look like mud."""


class Pose(NamedTuple):
    """Where a piece lies, how large, and at what angle."""

    at: Point
    zoom: float = 1
    angle: float = 0


class Tip(NamedTuple):
    """What is said beside an enlarged piece."""

    name: Words
    rule: Words


@dataclass(frozen=True)
class Piece:
    """A card or token as it lies at rest on a table."""

    picture: Picture
    pose: Pose
    zone: Hashable
    """The hand, pile or place that it belongs to, such as ("hand", 1)."""
    about: Any = None
    """What it stands for, such as the rules' card, for the table's own use."""
    kind: str = "card"
    """A piece can only ever turn over into another of its kind."""
    tip: Tip | None = None
    marks: tuple[Picture, ...] = ()
    """Pictures that lie on it and move with it."""
    glow: Colour | None = None
    dim: bool = False
    fanned: bool = False
    """Whether its zone parts around the piece that is pointed at."""
    scenery: bool = False
    """Part of the place, such as a tree, so that a speech bubble may cover it."""
    in_action: bool = False
    """A figure in mid-leap. It takes this look, and drops it, without turning over like a card."""

    @property
    def face_down(self) -> bool:
        return isinstance(self.picture, CardBack)

    @property
    def at(self) -> Point:
        return self.pose.at

    @cached_property
    def box(self) -> Box:
        w, h = self.picture.size
        return Box.around(self.at, w * self.pose.zoom, h * self.pose.zoom)


@dataclass(frozen=True)
class Decorated(Drawing):
    """A picture with its shadow or glow baked in, so that turning it is one operation."""

    picture: Picture
    marks: tuple[Picture, ...] = ()
    glow: Colour | None = None
    dim: bool = False

    @property
    def size(self) -> Point:
        w, h = self.picture.size
        return w + 2 * _MARGIN, h + 2 * _MARGIN

    @property
    def fallback_key(self) -> Hashable:
        return Decorated, self.picture, self.marks

    def paint(self, canvas: OffscreenCanvas) -> None:
        (w, h), corner, center = self.picture.size, self.picture.corner, canvas.box.center
        if self.glow and corner is None:
            canvas.draw(Halo(w, h, self.glow, min(w, h) / 2, _MARGIN), center)
        elif self.glow and corner is not None:
            canvas.draw(Halo(w + 6, h + 6, self.glow, corner + 3, 9), center)
            canvas.panel(Box.around(center, w + 4, h + 4), self.glow, corner + 2)
        elif corner is not None:
            canvas.draw(Halo(w, h, SHADOW, corner, 8), (center[0], center[1] + 2))
        canvas.draw(self.picture, center)
        if self.dim:
            canvas.dim()
            if corner is not None:
                canvas.panel(Box.around(center, w, h), _FROST, corner)
        for mark in self.marks:
            canvas.draw(mark, center)


def placed(picture: Picture, box: Box, angle: float = 0) -> Pose:
    """As large as fits in the box."""
    return Pose(box.center, zoom_to_fit(picture, box), angle)


def row(box: Box, count: int, gap: float = 6, align: float = 0.5) -> list[Pose]:
    """Cards as tall as the box, side by side, overlapping only if they must."""
    zoom = box.h / CARD.h
    return [Pose((x, box.center[1]), zoom) for x in _spread(box, count, zoom, gap, align)]


def fan(box: Box, count: int, overlap: float = 0.2) -> list[Pose]:
    """A hand of cards on a shallow arc that stays inside the box."""
    zoom = box.h * 0.9 / CARD.h
    room = box.inset(box.h * 0.06, 0)
    poses = []
    for x in _spread(room, count, zoom, -overlap * CARD.w * zoom, 0.5):
        lean = (x - box.center[0]) / max(1, room.w / 2 - CARD.w * zoom / 2)
        sag = (lean * lean - 0.7) * box.h * 0.06
        poses.append(Pose((x, box.center[1] + sag), zoom, lean * 7))
    return poses


def _spread(box: Box, count: int, zoom: float, gap: float, align: float) -> Iterator[float]:
    width = CARD.w * zoom
    pitch = min(width + gap, (box.w - width) / max(1, count - 1))
    start = box.x + width / 2 + (box.w - width - pitch * (count - 1)) * align
    return (start + pitch * index for index in range(count))
