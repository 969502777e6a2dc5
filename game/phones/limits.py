"""What the server takes, and how it counts. `docs/maintainers/phones.md` states the same limits."""

from collections.abc import Callable, Hashable
from threading import Lock
from time import monotonic
from typing import NamedTuple

MOST_PHONES = 16
MOST_CONNECTIONS = 128
BODY_BYTES = 1024
HEADER_BYTES = 8192
"""A browser also sends the cookies of other programs at the same address."""
SILENT_SECONDS = 20
"""After this long without a byte, a connection is closed."""
POLL_SECONDS = 5.0
AWAY_SECONDS = POLL_SECONDS + 3
_MOST_COUNTED = 1024


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    burst: int
    a_second: float


PHONE_REQUESTS = Rate(200, 50)
STRANGER_REQUESTS = Rate(200, 20)
"""For each address."""
WRONG_CODES = Rate(5, 1 / 12)
"""For each address."""
ALL_WRONG_CODES = Rate(30, 1 / 2)


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._buckets: dict[Hashable, tuple[float, float]] = {}
        self._lock = Lock()

    def has_room(self, key: Hashable) -> bool:
        with self._lock:
            return self._left(key) >= 1

    def spend(self, key: Hashable) -> bool:
        """False if there was nothing left."""
        with self._lock:
            if (left := self._left(key)) < 1:
                return False
            self._buckets.pop(key, None)
            self._buckets[key] = left - 1, self._clock()
            if len(self._buckets) > _MOST_COUNTED:
                del self._buckets[next(iter(self._buckets))]
            return True

    def _left(self, key: Hashable) -> float:
        now = self._clock()
        left, then = self._buckets.get(key, (self._rate.burst, now))
        return min(self._rate.burst, left + (now - then) * self._rate.a_second)
