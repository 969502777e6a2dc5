"""Sleeps between frames."""

from math import ceil, inf
from time import monotonic

import pygame

from scenes.shell.pads import PAD_EVENTS, Pads
from scenes.shell.window import sdl_library

FRAMES_A_SECOND = 60
FRAME = 1 / FRAMES_A_SECOND
_PAD_POLL = 2 * FRAME
_LONGEST_SLEEP = 0.25
"""Neither Ctrl+C nor a newly plugged pad ends a sleep, so they are looked for this often."""


class Pacer:
    """Each of its waits gives the seconds since the end of the one before."""

    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self._clock = pygame.Clock()
        self._frame_began = monotonic()

    def next_frame(self, frames_a_second: float = FRAMES_A_SECOND) -> float:
        """At a rate of 0 it does not wait."""
        milliseconds = self._clock.tick(frames_a_second)
        self._frame_began = monotonic()
        return milliseconds / 1000

    def next_input(self, within: float = inf) -> float:
        """Waits for input, or until so many seconds after the last frame began."""
        while not self.has_input() and (left := self._frame_began + within - monotonic()) > 0:
            if self._pads.plugged_in:  # SDL's wait would poll them a thousand times a second.
                pygame.time.wait(_milliseconds(min(left, _PAD_POLL)))
            else:  # pygame's `event.wait` always polls in that way. SDL's own truly sleeps.
                sdl_library().SDL_WaitEventTimeout(None, _milliseconds(min(left, _LONGEST_SLEEP)))
        return self.next_frame()

    def has_input(self) -> bool:
        """A stick at rest still reports, and that must not cost a frame."""
        for event in pygame.event.get(PAD_EVENTS):
            self._pads.take(event)
        return self._pads.busy or pygame.event.peek(pump=False)


def _milliseconds(seconds: float) -> int:
    return ceil(seconds * 1000)
