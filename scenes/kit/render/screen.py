"""The window's canvas. Scenes paint all of every frame; only what changed reaches the pixels."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from time import perf_counter

import pygame
from pygame import Rect, Surface

from game.text import current_language
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.render.backdrop import Backdrop
from scenes.kit.render.blits import Blit, damage, repair
from scenes.kit.render.canvas import LEAST_SCALE, Canvas, PixelCanvas
from scenes.kit.render.picture_cache import LEAST_LIMIT, PictureCache
from scenes.kit.render.pictures import Picture, blank
from scenes.kit.render.recorder import Recorder
from scenes.kit.render.tiled import Scenery
from scenes.kit.render.transforms import Transform, Transformer
from scenes.kit.theme import NIGHT, VEIL

_RENDER_BUDGET = 0.006
"""Seconds of a frame after which pictures are stretched from another size, if there is one."""
_FINE_SHARE = 1 / 30
"""How much of the window may be turned finely in one frame."""
_CACHED_WINDOWS = 1.5
_STRIP = 64
_DIMMING = "#f7f7f7"


class Screen(Canvas):
    """What a scene paints on: the stage, and the scenery that fills the window around it."""

    @property
    @abstractmethod
    def window(self) -> Box:
        """All that the window shows: the stage, and a margin unless it is 16:9."""

    @property
    def hidden(self) -> bool:
        """While it is, frames only prefetch their pictures, and the old one stays on show."""
        return False

    def scenery(self, name: str) -> None:
        """Fills the window with a map's tile layers."""

    def expect_scenery(self, name: str) -> None:
        """Says which scenery is likely to come next, so that it can be rendered ahead."""


class WindowScreen(PixelCanvas, Screen):
    """Fits the stage into the window, and redraws the pixels that changed."""

    def __init__(self, picture_cache: PictureCache, target: Surface) -> None:
        super().__init__(picture_cache, 1)
        self.picture_cache = picture_cache
        self._recorder = Recorder()
        self._hidden = False
        self._bare = False
        """Whether the frame lacks its scenery, so that nothing covers the last one."""
        self._covered = False
        """Whether the snapshot hides all of the frame."""
        self._transformer = Transformer()
        self._backdrop = Backdrop()
        self._deadline = 0.0
        self._nothing = blank((1, 1))
        self.attach(target)

    def attach(self, target: Surface) -> None:
        """Fits the stage into a new or resized surface."""
        self.target = target
        self.size = w, h = target.size
        self.scale = round(min(w / STAGE.w, h / STAGE.h), 3) or LEAST_SCALE
        self._home = (w - STAGE.w * self.scale) / 2, (h - STAGE.h * self.scale) / 2
        self._origin = self._home
        self._shown: list[Blit] | None = None
        self._recorder.forget_strokes()
        # One surface serves for every snapshot, because fresh memory of this size costs a frame.
        self._snapshot = blank(self.size)
        self._veil = blank((w, _STRIP))
        self._veil.fill(VEIL)
        self.picture_cache.cancel_prefetches()
        self.picture_cache.limit = max(LEAST_LIMIT, round(_CACHED_WINDOWS * 4 * w * h))

    @property
    def hidden(self) -> bool:
        return self._hidden

    @property
    def unfinished(self) -> bool:
        return self._recorder.unfinished

    def hide(self) -> None:
        self._hidden = True

    def reveal(self) -> None:
        self._hidden = False

    @property
    def waiting(self) -> bool:
        """Whether painting is pointless, since the frame is hidden and its pictures are not in."""
        return self.hidden and self.unfinished and self.picture_cache.busy

    @property
    def window(self) -> Box:
        return Box.around(STAGE.center, self.size[0] / self.scale, self.size[1] / self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._home[0]) / self.scale, (pixel[1] - self._home[1]) / self.scale

    def to_pixel(self, point: Point) -> Point:
        return self._home[0] + point[0] * self.scale, self._home[1] + point[1] * self.scale

    def shift(self, down: float) -> None:
        """Moves all that is painted from now on, scenery apart."""
        self._origin = self._home[0], self._home[1] + down * self.scale

    def begin(self) -> None:
        self._recorder.begin()
        share = _FINE_SHARE * (6 if self.hidden else 1)
        self._transformer.begin(self.size[0] * self.size[1] * share, still=self.hidden)
        self._deadline = perf_counter() + _RENDER_BUDGET
        self._bare = self._covered = False
        self.shift(0)

    def reuse(
        self, key: Hashable, state: object, paint: Callable[[], None], at: Point = (0, 0)
    ) -> None:
        state = state, self._origin, self.text_scale, current_language()
        self._recorder.reuse(key, state, paint, at, self.scale)

    def scenery(self, name: str) -> None:
        surface, final = self._backdrop.surface(Scenery(name, self.size))
        if not final:
            self._recorder.note_stand_in()
        self._bare = surface is None
        if surface:
            self._put(surface, 0, 0, 255)

    def expect_scenery(self, name: str) -> None:
        if not self.hidden:
            self._backdrop.expect(Scenery(name, self.size), self.picture_cache, self.scale)

    def veil(self) -> None:
        """Darkens all that has been painted."""
        for y in range(0, self.size[1], _STRIP):
            self._put(self._veil, 0, y, 255)

    def snapshot(self) -> Surface:
        """A copy of what is on show, which lasts until the next is taken."""
        self._snapshot.blit(self.target)
        self._shown = None
        return self._snapshot

    def dim(self) -> None:
        """Darkens the old picture and its snapshot a little, as a sign of life while waiting."""
        for surface in (self.target, self._snapshot):
            surface.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    def cover(self, snapshot: Surface, alpha: float) -> None:
        self._covered = alpha == 1
        self._put(snapshot, 0, 0, round(alpha * 255))

    def end(self) -> list[Rect]:
        """Brings the pixels up to date, and says where they changed."""
        blits = self._recorder.end()
        self._backdrop.start_rendering(self.picture_cache, self.scale)
        self.picture_cache.start_prefetches(rush=self.hidden)
        if self.hidden or (self._covered and self._shown is None):
            return []
        whole = self.target.get_rect()
        areas = [whole]
        if self._bare:
            self.target.fill(NIGHT)
        elif self._shown is not None:
            areas = [part for area in damage(self._shown, blits) if (part := area.clip(whole))]
        if areas:
            repair(self.target, blits, areas)
        self._shown = blits
        return areas

    def _fetch(self, picture: Picture, scale: float, faint: bool) -> tuple[Surface, float]:
        if surface := self.picture_cache.ready(picture, scale):
            return surface, scale
        if self.hidden or picture.slow or perf_counter() > self._deadline:
            stand_in = None if self.hidden else self.picture_cache.stand_in(picture)
            # Nobody misses the first frame of something that fades in.
            if stand_in or self.hidden or faint:
                self.picture_cache.prefetch(picture, scale, lacking=True)
                self._recorder.note_stand_in()
                return stand_in or (self._nothing, scale)
        return self.picture_cache.surface(picture, scale), scale

    def _transformed(self, surface: Surface, change: Transform) -> Surface:
        transformed, rough = self._transformer.transformed(surface, change)
        if rough:
            self._recorder.note_stand_in()
        return transformed

    def _put(self, surface: Surface, x: int, y: int, alpha: int) -> None:
        self._recorder.add(surface, x, y, alpha)
