"""Tiled maps: tile layers are a screen's scenery, and object layers place things on the stage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pygame
import pytmx
from pygame import Surface

from assets import asset
from scenes.kit.gallery import Gallery
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import Picture, pixels, rasterise
from scenes.kit.theme import NIGHT

_SOFT_ZOOM = 0.2
"""A tile of the type "soft" has no edges. Stretching a small one saves most of its time."""


class Layout:
    """The named boxes of a map's layer `common`, and of its layer `players-N` if it has one."""

    def __init__(self, name: str, players: int = 0) -> None:
        groups = {group.name: group for group in _load(name).objectgroups}
        found = [*groups["common"], *groups.get(f"players-{players}", ())]
        boxes = {thing.name: Box(thing.x, thing.y, thing.width, thing.height) for thing in found}
        self.stage = boxes["stage"]
        self.boxes = {key: box.moved(-self.stage.x, -self.stage.y) for key, box in boxes.items()}
        self._name = name

    def __getitem__(self, key: str) -> Box:
        if key not in self.boxes:
            raise KeyError(f"{self._name}.tmx has no object named {key!r}")
        return self.boxes[key]


@dataclass(frozen=True)
class Scenery(Picture):
    """A map's tile layers around its stage, filling a window of so many pixels."""

    name: str
    window: tuple[int, int]

    @property
    def size(self) -> Point:
        return self.window

    def render(self, scale: float, gallery: Gallery) -> Surface:
        tiled = _load(self.name)
        (w, h), side = self.window, tiled.tilewidth
        # A window beyond the map's margin gets larger scenery. Whole pixels a cell leave no seams.
        cell = max(round(side * scale), -(-w // tiled.width), -(-h // tiled.height))
        middle_x, middle_y = Layout(self.name).stage.center
        left, top = round(w / 2 - middle_x * cell / side), round(h / 2 - middle_y * cell / side)

        # pytmx tells an image loader nothing about flips in a collection of images.
        mirrored = {
            gid for uses in tiled.gidmap.values() for gid, how in uses if how.flipped_horizontally
        }

        @cache
        def drawn(file: Path, size: Point, soft: bool) -> Surface:
            zoom = cell / side
            tile = rasterise(file.read_bytes(), pixels(size, _SOFT_ZOOM if soft else zoom))
            return pygame.transform.smoothscale(tile, pixels(size, zoom)) if soft else tile

        @cache
        def image(gid: int) -> Surface:
            about = tiled.get_tile_properties_by_gid(gid)
            size = int(about["width"]), int(about["height"])
            tile = drawn(tiled.images[gid], size, about.get("type") == "soft")
            return pygame.transform.flip(tile, True, False) if gid in mirrored else tile

        surface = Surface(self.window, 0, 32)
        surface.fill(NIGHT)
        layers = [layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer)]
        for layer in sorted(layers, key=lambda layer: int(layer.id)):
            for column, row, gid in layer.iter_data():
                if gid:
                    corner = left + column * cell, top + (row + 1) * cell
                    surface.blit(image(gid), image(gid).get_rect(bottomleft=corner))
        return surface


@cache
def _load(name: str) -> Any:
    return pytmx.TiledMap(str(asset(f"tables/{name}.tmx")), image_loader=_note_tile)


def _note_tile(file: str, *_: object, **__: object) -> Callable[[], Path]:
    """Only notes each tile's file: it is rasterised later, at the window's size."""
    return lambda: Path(file)
