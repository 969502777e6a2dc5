"""Finds what a cue speaks of on the table, and dims everything else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Surface

from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Panel, Picture, PictureSource, blank, pixels
from scenes.table.offers import Gesture, Offer
from scenes.table.piece_input import POINTED_LIFT
from scenes.table.table import Table

_SHADE = "#0c070578"
_MARGIN, _RADIUS, _RING = 7, 15, 3


def pieces_named(table: Table[Any], name: str) -> list[Piece]:
    """See `Line.light` for the names."""
    zone, _, card = name.partition(": ")
    pieces = table.stage.board.pieces
    in_zone = [piece for piece in pieces if f"{_zone_name(piece)} ".startswith(f"{zone} ")]
    if in_zone and not card:
        return in_zone
    return [piece for piece in (in_zone if card else pieces) if str(piece.about) == (card or name)]


def boxes_named(table: Table[Any], name: str) -> list[Box]:
    if name in table.context.map.boxes:
        return [table.context.map[name]]
    return [_visible_part(table, piece) for piece in pieces_named(table, name)]


def boxes_offered(table: Table[Any], offers: Sequence[Offer]) -> Iterator[Box]:
    """What the learner may pick up or press, and where it must go if there is a choice."""
    targets = {offer.target for offer in offers if isinstance(offer, Gesture)}
    for offer in offers:
        if offer.refusal:
            continue
        if isinstance(offer, Gesture):
            x, y, w, h = _visible_part(table, offer.piece)
            lift = POINTED_LIFT if offer.piece.fanned else 0
            yield Box(x, y - lift, w, h + lift)
            laid = callable(offer.act) and not offer.piece.fanned
            if offer.target and len(targets) > 1 and not laid:
                yield offer.target.inset(_MARGIN)
        else:
            yield offer.box


@dataclass(frozen=True)
class Spotlight(Picture):
    """A shade over the whole window, with a gold-rimmed opening for each group of boxes."""

    window: Box
    boxes: Sequence[Box]

    @property
    def size(self) -> Point:
        return self.window.w, self.window.h

    def paint(self, canvas: Canvas, alpha: float) -> None:
        canvas.draw(self, self.window.center, alpha=alpha)

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        shade = blank(pixels(self.size, scale))
        shade.fill(_SHADE)
        # All rims go down before any opening is cut, so that touching boxes share one outline.
        for reach, blend in ((_MARGIN + _RING, 0), (_MARGIN, pygame.BLEND_RGBA_SUB)):
            for box in self.boxes:
                x, y, w, h = self._whole(box).inset(-reach).moved(-self.window.x, -self.window.y)
                colour = "#000000" if blend else theme.GOLD
                patch = Panel(w, h, colour, _RADIUS + reach - _MARGIN).render(scale, pictures)
                shade.blit(patch, (round(x * scale), round(y * scale)), special_flags=blend)
        return shade

    def _whole(self, box: Box) -> Box:
        """As much of the box as leaves room for its rim in the window."""
        room = self.window.inset(_MARGIN + _RING)
        x, y = max(box.x, room.x), max(box.y, room.y)
        return Box(x, y, min(box.right, room.right) - x, min(box.bottom, room.bottom) - y)


def _zone_name(piece: Piece) -> str:
    parts = piece.zone if isinstance(piece.zone, tuple) else (piece.zone,)
    return " ".join(map(str, parts))


def _visible_part(table: Table[Any], piece: Piece) -> Box:
    """In a fan or a row, the next card covers the right of this one."""
    box, zone = piece.box, table.stage.lying(piece.zone)
    edges = [above.box.x for above in zone[zone.index(piece) + 1 :] if above.box.overlap(box)]
    right = min([box.right, *(edge for edge in edges if edge > box.x + _MARGIN)])
    return box._replace(w=right - box.x)
