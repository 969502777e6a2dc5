"""The time within a scene that is painted from the clock, such as an ending."""

from scenes.kit.geometry import clamp


class Playhead:
    """Stands at the scene's end until it is started, so a finished game opens on its last frame."""

    def __init__(self, seconds: float) -> None:
        self._now = self._end = seconds

    @property
    def running(self) -> bool:
        return self._now < self._end

    def start(self, reduced_motion: bool) -> None:
        self._now = self._end if reduced_motion else 0

    def update(self, seconds: float) -> None:
        self._now = min(self._end, self._now + seconds)

    def reached(self, second: float) -> bool:
        return self._now >= second

    def share(self, start: float, end: float) -> float:
        """How much has been played of the part between these seconds."""
        return clamp((self._now - start) / (end - start))
