"""Animations are written as generators, so that they read in order and the loop never blocks."""

from collections.abc import Callable, Iterator

Script = Iterator[float | Callable[[], bool]]
"""Yields seconds to wait, or a condition to wait for."""


class Performer:
    """Plays one script at a time."""

    def __init__(self) -> None:
        self._script: Script | None = None
        self._wait: float | Callable[[], bool] = 0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def start(self, script: Script | None) -> None:
        self._script, self._wait = script, 0

    def update(self, seconds: float) -> None:
        while self._script is not None:
            if callable(self._wait):
                if not self._wait():
                    return
            elif self._wait > seconds:
                self._wait -= seconds
                return
            else:
                seconds -= self._wait
            script = self._script
            wait = next(script, None)
            if script is not self._script:
                return
            if wait is None:
                self._script = None
            else:
                self._wait = wait
