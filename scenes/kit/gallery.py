"""Keeps pictures as pixels, within a memory limit, and renders slow ones off the main thread."""

from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from pygame import Surface

from scenes.kit.pictures import Picture

_Key = tuple[Picture, float]


class Gallery:
    def __init__(self) -> None:
        self.limit = 16_000_000
        """In bytes. Beyond it the least recently used are let go, and last only while on screen."""
        self._surfaces: WeakValueDictionary[_Key, Surface] = WeakValueDictionary()
        self._latest: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._scales: WeakKeyDictionary[Surface, float] = WeakKeyDictionary()
        self._weights: OrderedDict[Surface, int] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()
        self._painters = ThreadPoolExecutor(2, "painter")
        self._commissions: WeakSet[Future[Surface]] = WeakSet()
        self._ordered: dict[_Key, Future[Surface]] = {}

    def ready(self, picture: Picture, scale: float) -> Surface | None:
        if surface := self._surfaces.get((picture, scale)):
            self._hold(surface)
        return surface

    def surface(self, picture: Picture, scale: float) -> Surface:
        if not (surface := self.ready(picture, scale)):
            surface = picture.render(scale, self)
            self._scales[surface] = scale
            self._surfaces[picture, scale] = self._latest[picture.kin] = surface
            self._hold(surface)
        return surface

    def stand_in(self, picture: Picture) -> tuple[Surface, float] | None:
        """Its kin at some scale, to be stretched until there is time to render the picture."""
        surface = self._latest.get(picture.kin)
        return (surface, self._scales[surface]) if surface else None

    def commission(self, picture: Picture, scale: float) -> Future[Surface]:
        """Renders in the background a picture too large to keep here. The caller keeps it."""
        job = self._painters.submit(picture.render, scale, self)
        self._commissions.add(job)
        return job

    def order(self, picture: Picture, scale: float) -> None:
        """Renders a picture in the background, unless it is here or on its way."""
        if (picture, scale) not in self._ordered and not self.ready(picture, scale):
            self._ordered[picture, scale] = self._painters.submit(self.surface, picture, scale)

    def check_orders(self) -> None:
        """Call this once a frame: a picture that cannot be drawn must fail loudly."""
        for key, job in list(self._ordered.items()):
            if job.done():
                del self._ordered[key]
                job.result()

    def cancel_orders(self) -> None:
        self._ordered = {key: job for key, job in self._ordered.items() if not job.cancel()}

    def finish_orders(self) -> None:
        """Waits for all that the background threads have been given so far."""
        wait([*self._ordered.values(), *self._commissions])

    def close(self) -> None:
        self._painters.shutdown(cancel_futures=True)

    def _hold(self, surface: Surface) -> None:
        with self._lock:
            weight = surface.height * surface.get_pitch()
            self._bytes += weight - self._weights.pop(surface, 0)
            self._weights[surface] = weight
            while self._bytes > self.limit and len(self._weights) > 1:
                self._bytes -= self._weights.popitem(last=False)[1]
