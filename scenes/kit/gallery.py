"""Keeps pictures as pixels, within a memory limit, and renders slow ones off the main thread."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock

from pygame import Surface

from scenes.kit.pictures import Picture

_Key = tuple[Picture, float]


class Gallery:
    def __init__(self) -> None:
        self.limit = 24_000_000
        """In bytes. The least recently used pictures go first."""
        self._surfaces: OrderedDict[_Key, Surface] = OrderedDict()
        self._latest: dict[Hashable, _Key] = {}
        self._bytes = 0
        self._lock = Lock()
        self._painter = ThreadPoolExecutor(1, "painter")
        self._foreseen: list[_Key] = []
        self._ordered: dict[_Key, Future[Surface]] = {}

    def ready(self, picture: Picture, scale: float) -> Surface | None:
        with self._lock:
            surface = self._surfaces.get((picture, scale))
            if surface is not None:
                self._surfaces.move_to_end((picture, scale))
            return surface

    def surface(self, picture: Picture, scale: float) -> Surface:
        return self.ready(picture, scale) or self._keep(picture, scale, picture.render(scale, self))

    def stand_in(self, picture: Picture) -> tuple[Surface, float] | None:
        """Its kin at some scale, to be stretched until there is time to render the picture."""
        key = self._latest.get(picture.kin)
        return (surface, key[1]) if key and (surface := self.ready(*key)) else None

    def commission(self, picture: Picture, scale: float) -> Future[Surface]:
        """Renders in the background a picture too large to keep here. The caller keeps it."""
        return self._painter.submit(picture.render, scale, self)

    def order(self, wanted: Iterable[_Key]) -> None:
        for key, job in list(self._ordered.items()):
            if job.done():
                del self._ordered[key]
                job.result()  # A picture that cannot be drawn must fail loudly.
        for key in wanted:
            if key not in self._ordered:
                self._ordered[key] = self._painter.submit(self.surface, *key)

    def foresee(self, wanted: Iterable[_Key]) -> None:
        """Renders these one by one, whenever nothing that is on screen is waiting."""
        self._foreseen = list(wanted)

    def work_ahead(self) -> None:
        """Call this once a frame."""
        if self._foreseen and all(job.done() for job in self._ordered.values()):
            self.order([self._foreseen.pop()])

    def cancel_orders(self) -> None:
        self._ordered = {key: job for key, job in self._ordered.items() if not job.cancel()}

    def finish_orders(self) -> None:
        """Waits for all that the background thread has been given so far."""
        self._painter.submit(lambda: None).result()

    def close(self) -> None:
        self._painter.shutdown(cancel_futures=True)

    def _keep(self, picture: Picture, scale: float, surface: Surface) -> Surface:
        with self._lock:
            if (picture, scale) not in self._surfaces:
                self._surfaces[picture, scale] = surface
                self._latest[picture.kin] = picture, scale
                self._bytes += _weight(surface)
            while self._bytes > self.limit and len(self._surfaces) > 1:
                (old, old_scale), dropped = self._surfaces.popitem(last=False)
                self._bytes -= _weight(dropped)
                if self._latest.get(old.kin) == (old, old_scale):
                    del self._latest[old.kin]
        return surface


def _weight(surface: Surface) -> int:
    return surface.height * surface.get_pitch()
