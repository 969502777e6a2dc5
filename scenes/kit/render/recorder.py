"""Notes a frame as a list of blits, and takes from the last frame what has not changed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Surface

from scenes.kit.geometry import Point
from scenes.kit.render.blits import Blit


@dataclass(slots=True)
class _Stroke:
    state: object
    at: Point
    blits: list[Blit]
    parts: "_Strokes"
    """The strokes within it, most of which survive a change of its state."""

    def move(self, at: Point, scale: float) -> None:
        dx = round(at[0] * scale) - round(self.at[0] * scale)
        dy = round(at[1] * scale) - round(self.at[1] * scale)
        self.at, self.blits = at, [blit.moved(dx, dy) for blit in self.blits]


_Strokes = dict[Hashable, _Stroke]


class Recorder:
    """Lists a frame's blits, and reuses those of strokes that have not changed."""

    def __init__(self) -> None:
        self._blits: list[Blit] = []
        self._old_blits = self._blits
        """Keeps the last frame's surfaces in the weak caches, even if it was never shown."""
        self._strokes: _Strokes = {}
        self._old_strokes = self._strokes
        self._stand_ins = 0
        """Counts what is not final in this frame. A stroke with any is not reused."""

    @property
    def unfinished(self) -> bool:
        """Whether the last frame had stand-ins, so that another must follow."""
        return self._stand_ins > 0

    def begin(self) -> None:
        self._old_blits, self._blits = self._blits, []
        self._old_strokes, self._strokes = self._strokes, {}
        self._stand_ins = 0

    def reuse(
        self, key: Hashable, state: object, paint: Callable[[], None], at: Point, scale: float
    ) -> None:
        kept = self._old_strokes.get(key)
        if kept and kept.state == state:
            kept.state = state  # Next time the same objects are compared, which is quick.
            if at != kept.at:
                kept.move(at, scale)
            self._blits += kept.blits
            self._strokes[key] = kept
            return
        start, stand_ins = len(self._blits), self._stand_ins
        outer = self._old_strokes, self._strokes
        parts: _Strokes = {}
        self._old_strokes, self._strokes = kept.parts if kept else {}, parts
        paint()
        self._old_strokes, self._strokes = outer
        final = self._stand_ins == stand_ins
        self._strokes[key] = _Stroke(state if final else None, at, self._blits[start:], parts)

    def add(self, surface: Surface, x: int, y: int, alpha: int) -> None:
        self._blits.append(Blit(surface, (x, y, *surface.size), alpha))

    def note_stand_in(self) -> None:
        self._stand_ins += 1

    def end(self) -> list[Blit]:
        """Gives this frame and drops the last, or two screens would be in memory at once."""
        self._old_blits, self._old_strokes = [], {}
        return self._blits

    def forget_strokes(self) -> None:
        self._strokes = {}
