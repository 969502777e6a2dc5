"""Tiled maps: tile layers are a screen's scenery, and object layers place things on the stage."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pygame
import pytmx
from pygame import Rect, Surface

from assets import folder_of
from scenes.kit.geometry import Box, Point
from scenes.kit.render.pictures import pixels, rasterise, rasterise_part
from scenes.kit.theme import NIGHT

_SOFT_ZOOM = 0.2
"""A tile of the type "soft" has no edges. Stretching a small one saves most of its time."""


class TableMap:
    """The named boxes of a map's layer `common`, and of those further layers that it has.

    A later layer's box takes the place of an earlier one with the same name.
    """

    def __init__(self, name: str, *layers: str) -> None:
        groups = {group.name: group for group in _load(name).objectgroups}
        found = [thing for layer in ("common", *layers) for thing in groups.get(layer, ())]
        boxes = {thing.name: Box(thing.x, thing.y, thing.width, thing.height) for thing in found}
        self.stage = boxes["stage"]
        self.boxes = {key: box.moved(-self.stage.x, -self.stage.y) for key, box in boxes.items()}
        self._name = name

    def __getitem__(self, key: str) -> Box:
        if key not in self.boxes:
            raise KeyError(f"The map of {self._name} has no object named {key!r}")
        return self.boxes[key]


class _Tile(NamedTuple):
    file: Path
    size: Point
    zoom: float
    soft: bool

    def draw(self, part: Rect) -> Surface:
        svg, whole = self.file.read_bytes(), pixels(self.size, self.zoom)
        if self.soft:
            small = rasterise(svg, pixels(self.size, _SOFT_ZOOM))
            return pygame.transform.smoothscale(small, whole).subsurface(part)
        return rasterise_part(svg, whole, part)


class _Placed(NamedTuple):
    tile: _Tile
    mirrored: bool
    area: Rect

    def seen_part(self, window: Rect) -> Rect:
        """The tile's own pixels that the window shows."""
        part = self.area.clip(window).move(-self.area.x, -self.area.y)
        return part.move_to(right=self.area.w - part.left) if self.mirrored else part

    def corner_of(self, part: Rect) -> Point:
        """Where the top left of this part lies in the window, once it has been mirrored."""
        x = self.area.right - part.right if self.mirrored else self.area.x + part.x
        return x, self.area.y + part.y


@dataclass(frozen=True)
class Scenery:
    """A map's tile layers around its stage, filling a window of so many pixels."""

    name: str
    window: tuple[int, int]

    def render(self, scale: float, spare: Surface | None = None) -> Surface:
        """Paints over `spare` if that fits, because fresh memory of this size is slow to get."""
        placed = list(self._placed(scale))
        surface = spare if spare and spare.size == self.window else Surface(self.window, 0, 32)
        # Half of a large tile may lie in the margin that only other window shapes show.
        parts: dict[_Tile, Rect] = {}
        for each in placed:
            seen = each.seen_part(surface.get_rect())
            parts[each.tile] = parts.get(each.tile, seen).union(seen)
        # Scenery is what a new screen waits for longest, and drawing an SVG frees the GIL.
        with ThreadPoolExecutor(2, "tiles") as pool:
            drawn = {tile: pool.submit(tile.draw, part) for tile, part in parts.items()}
            surface.fill(NIGHT)

            @cache
            def image(tile: _Tile, mirrored: bool) -> Surface:
                plain = drawn[tile].result()
                return pygame.transform.flip(plain, True, False) if mirrored else plain

            for each in placed:
                surface.blit(image(each.tile, each.mirrored), each.corner_of(parts[each.tile]))
        return surface

    def _placed(self, scale: float) -> Iterator[_Placed]:
        """Each tile in the window, from the back."""
        tiled = _load(self.name)
        (w, h), side = self.window, tiled.tilewidth
        # A window beyond the map's margin gets larger scenery. Whole pixels a cell leave no seams.
        cell = max(round(side * scale), -(-w // tiled.width), -(-h // tiled.height))
        middle_x, middle_y = TableMap(self.name).stage.center
        left, top = round(w / 2 - middle_x * cell / side), round(h / 2 - middle_y * cell / side)

        # pytmx tells an image loader nothing about flips in a collection of images.
        mirrored = {
            gid for uses in tiled.gidmap.values() for gid, how in uses if how.flipped_horizontally
        }

        @cache
        def tile_of(gid: int) -> _Tile:
            about = tiled.get_tile_properties_by_gid(gid)
            size = int(about["width"]), int(about["height"])
            return _Tile(tiled.images[gid], size, cell / side, about.get("type") == "soft")

        layers = [layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer)]
        for layer in sorted(layers, key=lambda layer: int(layer.id)):
            for column, row, gid in layer.iter_data():
                if gid:
                    tile = tile_of(gid)
                    area = Rect((0, 0), pixels(tile.size, tile.zoom))
                    area.bottomleft = left + column * cell, top + (row + 1) * cell
                    if area.colliderect(0, 0, w, h):
                        yield _Placed(tile, gid in mirrored, area)


@cache
def _load(name: str) -> Any:
    return pytmx.TiledMap(str(folder_of(name) / "map.tmx"), image_loader=_note_tile)


def _note_tile(file: str, *_: object, **__: object) -> Callable[[], Path]:
    """Only notes each tile's file: it is rasterised later, at the window's size."""
    return lambda: Path(file)
