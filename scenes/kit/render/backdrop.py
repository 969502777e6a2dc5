"""Keeps the scenery that is on show, which is too large for the picture cache."""

from concurrent.futures import Future
from functools import partial

from pygame import Surface, transform

from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.tiled import Scenery


class Backdrop:
    """Renders the scenery in the background, and keeps the latest one."""

    def __init__(self) -> None:
        self._wanted: Scenery | None = None
        self._job: Future[Surface] | None = None
        self._coming: tuple[Scenery, Future[Surface]] | None = None
        self._last: tuple[str, Surface] | None = None
        self._spare: Surface | None = None
        """The scenery that has just left the screen, for the next to be painted over."""

    def surface(self, wanted: Scenery) -> tuple[Surface | None, bool]:
        """The best that there is so far, and whether it is final."""
        if wanted != self._wanted:
            if self._job:
                self._job.cancel()
            coming, self._coming = self._coming, None
            self._wanted, self._job = wanted, coming[1] if coming and coming[0] == wanted else None
        if self._job and self._job.done():
            self._last = wanted.name, self._job.result()
            return self._last[1], True
        if self._last and self._last[0] == wanted.name:
            return transform.scale(self._last[1], wanted.window), False
        if self._last:
            self._spare, self._last = self._last[1], None
        return None, False

    def expect(self, scenery: Scenery, picture_cache: PictureCache, scale: float) -> None:
        """Renders the likely next scenery, once the present one is done."""
        free = not self._job or self._job.done()
        if free and not (self._coming and self._coming[0] == scenery):
            self._coming = scenery, picture_cache.render_uncached(partial(scenery.render, scale))

    def start_rendering(self, picture_cache: PictureCache, scale: float) -> None:
        spare, self._spare = self._spare, None
        if self._wanted and not self._job:
            self._job = picture_cache.render_uncached(partial(self._wanted.render, scale, spare))
