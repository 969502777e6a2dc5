"""Keeps pictures as pixels, within a memory limit, and renders slow ones off the main thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from threading import Lock, RLock
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from pygame import Surface

from game.text import Language, current_language
from scenes.kit.render.pictures import Picture

LEAST_LIMIT = 12_000_000

_Key = tuple[Picture, float]
_Family = WeakKeyDictionary[Surface, float]
"""The renderings that share a fallback key and a language, each with its scale."""


class PictureCache:
    """Renders each picture once for a scale and a language, and keeps the pixels."""

    def __init__(self) -> None:
        self.limit = LEAST_LIMIT
        """In bytes. Beyond it the least recently used are let go, and last only while on screen."""
        self._surfaces: WeakValueDictionary[tuple[Picture, float, Language], Surface] = (
            WeakValueDictionary()
        )
        """By language too, since a drawing renders its Messages as it is painted."""
        self._families: WeakValueDictionary[Hashable, _Family] = WeakValueDictionary()
        self._family_of: WeakKeyDictionary[Surface, _Family] = WeakKeyDictionary()
        """Keeps a family for as long as it has a member."""
        self._sizes: OrderedDict[Surface, int] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()
        self._frame_lock = RLock()
        self._painter = ThreadPoolExecutor(1, "painter")
        self._pool = ThreadPoolExecutor(2, "pool")
        """For a whole new screen. While things move, a second thread would cost frames."""
        self._uncached: WeakSet[Future[Surface]] = WeakSet()
        self._noted: dict[_Key, bool] = {}
        """Each with whether the frame lacks it, or will only need it in a moment."""
        self._prefetching: dict[_Key, Future[Surface]] = {}

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in (*self._prefetching.values(), *self._uncached))

    def paused(self) -> AbstractContextManager[object]:
        """Holds the background threads back. They would hold the GIL during a frame."""
        return self._frame_lock

    def ready(self, picture: Picture, scale: float) -> Surface | None:
        if surface := self._surfaces.get((picture, scale, current_language())):
            self._hold(surface)
        return surface

    def surface(self, picture: Picture, scale: float) -> Surface:
        self._give_way()
        if not (surface := self.ready(picture, scale)):
            language = current_language()
            surface = picture.render(scale, self)
            with self._lock:
                family = self._families.setdefault(
                    (picture.fallback_key, language), WeakKeyDictionary()
                )
                family[surface], self._family_of[surface] = scale, family
                if language is current_language():
                    self._surfaces[picture, scale, language] = surface
            self._hold(surface)
        return surface

    def stand_in(self, picture: Picture) -> tuple[Surface, float] | None:
        """A rendering with the same fallback key, to stretch until the picture's own is ready."""
        with self._lock:
            members = list(
                self._families.get((picture.fallback_key, current_language()), {}).items()
            )
        return members[-1] if members else None

    def render_uncached(self, render: Callable[[], Surface]) -> Future[Surface]:
        """Renders in the background something too large to keep here. The caller keeps it."""
        job = self._pool.submit(self._render, render)
        self._uncached.add(job)
        return job

    def prefetch(self, picture: Picture, scale: float, lacking: bool = False) -> None:
        """Notes a picture to render in the background, unless it is here or on its way."""
        if (picture, scale) not in self._prefetching and not self.ready(picture, scale):
            self._noted[picture, scale] = lacking or self._noted.get((picture, scale), False)

    def start_prefetches(self, rush: bool = False) -> None:
        """Call this once a frame, when all has been noted. A rush takes only what is lacking."""
        for key, job in list(self._prefetching.items()):
            if job.done():
                del self._prefetching[key]
                job.result()  # A picture that cannot be drawn must fail loudly.
        executor = self._pool if rush else self._painter
        for key in [key for key, lacking in self._noted.items() if lacking or not rush]:
            del self._noted[key]
            self._prefetching[key] = executor.submit(self.surface, *key)

    def cancel_prefetches(self) -> None:
        self._noted = {}
        self._prefetching = {key: job for key, job in self._prefetching.items() if not job.cancel()}

    def finish_prefetches(self, timeout: float | None = None) -> None:
        """Waits for all that the background threads have been given so far."""
        wait([*self._prefetching.values(), *self._uncached], timeout)

    def close(self) -> None:
        for executor in (self._painter, self._pool):
            executor.shutdown(cancel_futures=True)

    def _give_way(self) -> None:
        """Before each picture and each part of one, background threads let a frame finish."""
        with self._frame_lock:
            pass

    def _render(self, render: Callable[[], Surface]) -> Surface:
        self._give_way()
        return render()

    def _hold(self, surface: Surface) -> None:
        with self._lock:
            size = surface.height * surface.get_pitch()
            self._bytes += size - self._sizes.pop(surface, 0)
            self._sizes[surface] = size
            while self._bytes > self.limit and len(self._sizes) > 1:
                self._bytes -= self._sizes.popitem(last=False)[1]
