"""The clock of scenery that moves by itself."""

from scenes.kit.geometry import clamp

REST_AFTER = 30.0
"""Seconds with no input and no move."""
FRAMES_A_SECOND = 12
_SLOWING = 3.0


class Ambience:
    """Runs while somebody is there, and slows to a stop when nothing happens."""

    def __init__(self) -> None:
        self._time = self._quiet = 0.0
        self._hidden = self._reduced = False

    @property
    def time(self) -> float:
        """In coarse steps, so that most frames of a moving table reuse the scenery's strokes."""
        return round(self._time * FRAMES_A_SECOND) / FRAMES_A_SECOND

    @property
    def alive(self) -> bool:
        return self._quiet < REST_AFTER and not (self._hidden or self._reduced)

    def stir(self) -> None:
        """There was input, or a move."""
        self._quiet = 0

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden

    def set_reduced(self, reduced: bool) -> None:
        self._reduced = reduced

    def update(self, seconds: float) -> None:
        if self.alive:
            self._time += seconds * clamp((REST_AFTER - self._quiet) / _SLOWING)
            self._quiet += seconds
