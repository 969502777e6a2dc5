"""The window's canvas. Scenes paint all of every frame; only what changed reaches the pixels."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.kit.canvas import Canvas, Drawing
from scenes.kit.gallery import Gallery
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.pictures import Picture, blank
from scenes.kit.theme import NIGHT, VEIL
from scenes.kit.tiled import Scenery

_RENDER_BUDGET = 0.008
"""Seconds of a frame after which pictures are stretched from another size, if there is one."""
_CACHED_WINDOWS = 3
_STRIP = 64


class _Blit(NamedTuple):
    surface: Surface
    x: int
    y: int
    alpha: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.surface.size)


class Screen(Canvas):
    def __init__(self, gallery: Gallery, target: Surface) -> None:
        super().__init__(gallery, 1)
        self._stand_ins = 0
        self.hidden = False
        """Set while an old picture covers the frame, which may then take a few to be complete."""
        self.bare = False
        """Whether the last frame lacked its scenery."""
        self._blits: list[_Blit] = []
        self._strokes: dict[Hashable, tuple[object, list[_Blit]]] = {}
        self._old_strokes = self._strokes
        self._poses: dict[tuple[Surface, float, float, float], Surface] = {}
        self._old_poses = self._poses
        self._scenery: tuple[Scenery, Future[Surface]] | None = None
        self._last_scenery: tuple[str, Surface] | None = None
        self._deadline = 0.0
        self._nothing = blank((1, 1))
        self.attach(target)

    def attach(self, target: Surface) -> None:
        """Fits the stage into a new or resized surface."""
        self.target = target
        self.size = w, h = target.size
        self.scale = round(min(w / STAGE.w, h / STAGE.h), 3) or 0.001
        self._home = (w - STAGE.w * self.scale) / 2, (h - STAGE.h * self.scale) / 2
        self.origin = self._home
        self._shown: list[_Blit] | None = None
        self._strokes = {}
        self._veil = blank((w, _STRIP))
        self._veil.fill(VEIL)
        self.gallery.cancel_orders()
        self.gallery.limit = max(24_000_000, _CACHED_WINDOWS * 4 * w * h)

    @property
    def unfinished(self) -> bool:
        """Whether the last frame had stand-ins, so that another must follow."""
        return self.bare or self._stand_ins > 0

    @property
    def window(self) -> Box:
        """All that the window shows: the stage, and a margin unless it is 16:9."""
        return Box.around(STAGE.center, self.size[0] / self.scale, self.size[1] / self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._home[0]) / self.scale, (pixel[1] - self._home[1]) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return self._home[0] + point[0] * self.scale, self._home[1] + point[1] * self.scale

    def shift(self, down: float) -> None:
        """Moves all that is painted from now on, scenery apart."""
        self.origin = self._home[0], self._home[1] + down * self.scale

    def begin(self) -> None:
        self._blits = []
        self._old_poses, self._poses = self._poses, {}
        self._old_strokes, self._strokes = self._strokes, {}
        self._deadline = perf_counter() + _RENDER_BUDGET
        self._stand_ins, self.bare = 0, False
        self.shift(0)

    def reuse(self, key: Hashable, state: object, paint: Callable[[], None]) -> None:
        state = state, self.origin, self.text_scale
        kept = self._old_strokes.get(key)
        if kept and kept[0] == state:
            self._blits += kept[1]
        else:
            start, stand_ins = len(self._blits), self._stand_ins
            paint()
            if self._stand_ins > stand_ins:
                return
            kept = state, self._blits[start:]
        self._strokes[key] = kept

    def scenery(self, name: str) -> None:
        """Fills the window with a map's tile layers."""
        wanted = Scenery(name, self.size)
        if not self._scenery or self._scenery[0] != wanted:
            if self._scenery:
                self._scenery[1].cancel()
            self._scenery = wanted, self.gallery.commission(wanted, self.scale)
        if self._scenery[1].done():
            surface = self._scenery[1].result()
            self._last_scenery = name, surface
        elif self._last_scenery and self._last_scenery[0] == name:
            surface = pygame.transform.scale(self._last_scenery[1], self.size)
            self._stand_ins += 1
        else:
            self._last_scenery, self.bare = None, True
            return
        self._put(surface, 0, 0, 255)

    def veil(self) -> None:
        """Darkens all that has been painted."""
        for y in range(0, self.size[1], _STRIP):
            self._put(self._veil, 0, y, 255)

    def cover(self, snapshot: Surface, alpha: float) -> None:
        self._put(snapshot, 0, 0, round(alpha * 255))

    def end(self) -> bool:
        """Brings the pixels up to date, and says whether any changed."""
        damage = self._damage()
        rects = [blit.rect for blit in self._blits] if damage else []
        for area in damage:
            self.target.set_clip(area)
            if self.bare:
                self.target.fill(NIGHT)
            for index in area.collidelistall(rects):
                self._blit(self._blits[index])
        self.target.set_clip(None)
        self._shown = self._blits
        self.gallery.work_ahead()
        return bool(damage)

    def _blit(self, blit: _Blit) -> None:
        if blit.alpha == 255:
            self.target.blit(blit.surface, (blit.x, blit.y))
            return
        solid = blit.surface.get_alpha()
        blit.surface.set_alpha(blit.alpha)
        self.target.blit(blit.surface, (blit.x, blit.y))
        blit.surface.set_alpha(solid)

    def _damage(self) -> list[Rect]:
        whole = self.target.get_rect()
        if self._shown is None:
            return [whole]
        if self._shown == self._blits:
            return []
        changed = set(self._shown) ^ set(self._blits)
        stayed = ([b for b in frame if b not in changed] for frame in (self._shown, self._blits))
        restacked = {b for pair in zip(*stayed, strict=False) if pair[0] != pair[1] for b in pair}
        areas: list[Rect] = []
        for blit in changed | restacked:
            area = blit.rect.clip(whole)
            while (touching := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(touching))
            areas.append(area)
        return areas

    def _fetch(self, picture: Picture, scale: float) -> tuple[Surface, float]:
        if surface := self.gallery.ready(picture, scale):
            return surface, scale
        late = perf_counter() > self._deadline
        if self.hidden and late:
            self._stand_ins += 1
            return self._nothing, scale
        slow = not self.hidden and (late or isinstance(picture, Drawing))
        if slow and (stand_in := self.gallery.stand_in(picture)):
            self.gallery.order([(picture, scale)])
            self._stand_ins += 1
            return stand_in
        return super()._fetch(picture, scale)

    def _pose(self, surface: Surface, angle: float, stretch: float, squash: float) -> Surface:
        # Only the last frame's poses are kept: resting cards cost nothing, and memory is bounded.
        key = surface, angle, stretch, squash
        posed = self._poses.get(key) or self._old_poses.get(key) or super()._pose(*key)
        self._poses[key] = posed
        return posed

    def _put(self, surface: Surface, x: int, y: int, alpha: int) -> None:
        self._blits.append(_Blit(surface, x, y, alpha))
