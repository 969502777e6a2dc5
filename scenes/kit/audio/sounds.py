"""Plays the sound effects. With no sound device there is silence."""

import ctypes
import os
import sys
from random import Random
from time import monotonic

import pygame

from assets import asset

_CLOSEST = 0.04
"""Seconds between two of the same sound, so that a hurried table does not roar."""
_ANY_RATE = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
"""The device may have its own rate, but the sounds stay in mono, at half the memory."""


class Sounds:
    """Plays sound effects by name, at the player's volume."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._rng = Random()
        # With no speakers plugged in, SDL would wait eight seconds for Windows to offer some.
        if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
            os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        try:
            pygame.mixer.init(channels=1, buffer=512, allowedchanges=_ANY_RATE)
        except pygame.error:
            self._audible = False
        else:
            self._audible = True

    def prepare(self) -> None:
        """Loads them all, since each would otherwise hold up the frame that first plays it."""
        for path in asset("audio/effects").glob("*-1.wav") if self._audible else ():
            self._load(path.stem.removesuffix("-1"))

    def play(self, name: str, loudness: float = 1) -> None:
        """Plays a variant of `audio/effects/NAME-N.wav`, never the same one twice running."""
        now = monotonic()
        if not (self._audible and self.volume) or now - self._last_played.get(name, 0) < _CLOSEST:
            return
        self._last_played[name] = now
        variants = self._load(name)
        sound = variants.pop(self._rng.randrange(max(1, len(variants) - 1)))
        variants.append(sound)
        sound.set_volume(self.volume**2 * loudness)
        sound.play()

    def _load(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._variants:
            paths = sorted(asset("audio/effects").glob(f"{name}-*.wav"))
            self._variants[name] = [pygame.mixer.Sound(path) for path in paths]
        return self._variants[name]
