"""Plays the sound effects and starts the music. With no sound device there is silence."""

import ctypes
import os
import sys
from random import Random
from time import monotonic

import pygame

from assets import asset
from scenes.kit.audio.music import Music

_CLOSEST = 0.04
"""Seconds between two of the same sound, so that a hurried table does not roar."""
_RATE = 22050
"""That of the recordings. Twice as much would double the mixer's work, and sound the same."""
_ANY_RATE = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
"""The device may have its own rate, but the sounds stay in mono, at half the memory."""
_CALLS = ("look", "look-away")
"""People who are looking away must hear these, however loud the music is set."""
_UNDER_A_CALL = 0.3
"""The music's greatest share of a call's gain."""


class Sounds:
    """Plays sound effects by name, at the player's volume, over the music."""

    def __init__(self) -> None:
        self.music = Music()
        self._gain = 1.0
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._rng = Random()
        # With no speakers plugged in, SDL would wait eight seconds for Windows to offer some.
        if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
            os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        try:
            pygame.mixer.init(_RATE, channels=1, buffer=512, allowedchanges=_ANY_RATE)
        except pygame.error:
            self._audible = False
        else:
            self._audible = True

    def set_volumes(self, effects: float, music: float) -> None:
        """From 0 to 1. Squared, so that equal steps sound about equal."""
        self._gain = effects**2
        self.music.set_gain(music**2)

    def prepare(self) -> None:
        """Starts the music, and loads each effect, which would hold up the frame that plays it."""
        if self._audible:
            self.music.start()
            for path in asset("audio/effects").glob("*-1.wav"):
                self._load(path.stem.removesuffix("-1"))

    def play(self, name: str, loudness: float = 1) -> None:
        """Plays a variant of `audio/effects/NAME-N.wav`, never the same one twice running."""
        now = monotonic()
        if not (self._audible and self._gain) or now - self._last_played.get(name, 0) < _CLOSEST:
            return
        self._last_played[name] = now
        variants = self._load(name)
        sound = variants.pop(self._rng.randrange(max(1, len(variants) - 1)))
        variants.append(sound)
        sound.set_volume(self._gain * loudness)
        if name in _CALLS:
            self.music.duck(self._gain * _UNDER_A_CALL, sound.get_length())
        sound.play()

    def _load(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._variants:
            paths = sorted(asset("audio/effects").glob(f"{name}-*.wav"))
            self._variants[name] = [pygame.mixer.Sound(path) for path in paths]
        return self._variants[name]
