"""Streams the music of the place that is on screen."""

from threading import Event, Lock, Thread
from time import monotonic

import pygame

from assets import asset

FADE = 0.6
"""Seconds in which one place's music leaves, and in which the next arrives."""
_STEP = 0.02
_STREAM = Lock()
"""pygame has one stream in a process, and two threads that load it at once would crash."""


class Music:
    """Loops one recording at a time. Its thread loads and fades, so no frame waits for either.

    The other threads only note what is wanted. Between changes the thread sleeps.
    """

    def __init__(self) -> None:
        self._wanted = self._loaded = ""
        self._gain = 0.0
        self._ceiling, self._ceiling_until = 1.0, 0.0
        self._faded_in = 0.0
        self._closing = False
        self._changed = Event()
        self._thread = Thread(target=self._run, name="music", daemon=True)

    @property
    def playing(self) -> str:
        """The place whose music is heard, if any."""
        return self._loaded if self._faded_in else ""

    def start(self) -> None:
        """Needs an open mixer. Until then, changes are only noted."""
        self._thread.start()

    def play(self, place: str) -> None:
        """Changes to `audio/music/PLACE.ogg`. If that is playing, it goes on."""
        if place != self._wanted:
            self._wanted = place
            self._changed.set()

    def set_gain(self, gain: float) -> None:
        """At 0 the stream stops."""
        self._gain = gain
        self._changed.set()

    def duck(self, ceiling: float, seconds: float) -> None:
        """Drops at once to this gain at most, and swells again after a while."""
        self._ceiling, self._ceiling_until = ceiling, monotonic() + seconds
        self._changed.set()

    def close(self) -> None:
        self._closing = True
        self._changed.set()
        if self._thread.is_alive():
            self._thread.join()

    def step(self, seconds: float) -> bool:
        """Brings the stream nearer to what is wanted. True while there is more to do."""
        wanted, gain, stream = self._wanted, self._gain, pygame.mixer.music
        if not (gain and wanted):
            # Never pause or unpause: pygame holds the GIL while they wait for the mixer, and the
            # mixer waits for the GIL whenever an effect ends.
            self._loaded, self._faded_in = "", 0
            stream.stop()
            return False
        if wanted == self._loaded:
            self._faded_in = min(1, self._faded_in + seconds / FADE)
        else:
            self._faded_in = max(0, self._faded_in - seconds / FADE)
        released = max(0, monotonic() - self._ceiling_until) / FADE
        ceiling = self._ceiling + released * gain
        stream.set_volume(self._faded_in * min(gain, ceiling))
        if wanted != self._loaded and not self._faded_in:
            self._load(wanted)
        return self._faded_in < 1 or ceiling < gain

    def _load(self, place: str) -> None:
        self._loaded = place
        try:
            pygame.mixer.music.load(asset(f"audio/music/{place}.ogg"))
            pygame.mixer.music.play(loops=-1)
        except (pygame.error, OSError):  # A damaged recording costs only its own music.
            pygame.mixer.music.unload()

    def _run(self) -> None:
        while not self._closing:
            with _STREAM:
                unfinished = self.step(_STEP)
            if self._changed.wait(_STEP if unfinished else None):
                self._changed.clear()
        with _STREAM:
            pygame.mixer.music.unload()
