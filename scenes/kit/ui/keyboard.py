"""The keys that are being held: which of them repeat, and when they keep text from being typed."""

import pygame

from scenes.kit.motion import timing
from scenes.kit.ui.inputs import Chord, Input, Key, KeyReleased, Typed, Typing

_REPEATING = (
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_BACKSPACE, pygame.K_DELETE),
)


class Keyboard:
    """pygame drops the system's repeats, and its own would repeat Enter and Space too."""

    def __init__(self) -> None:
        self._latest: Key | Chord | None = None
        """The key that was pressed last, for as long as it is held."""
        self._until_repeat = 0.0

    @property
    def repeating(self) -> bool:
        return self._latest is not None and self._latest.code in _REPEATING

    def admit(self, event: Input | Typing | KeyReleased) -> Input | Typing | None:
        """Takes note of an event, and gives it back if scenes should hear of it."""
        match event:
            case Key() | Chord():
                self._latest, self._until_repeat = event, timing.REPEAT_DELAY
            case KeyReleased(code):
                if self._latest and self._latest.code == code:
                    self._latest = None
                return None
            case Typed() if isinstance(self._latest, Chord) and not self._latest.types:
                return None  # X11 sends the letter of Alt+A, and of Ctrl+V in a Russian layout.
        return event

    def repeat(self, seconds: float) -> Key | Chord | None:
        """Lets time pass, and gives the held key if it is due again."""
        self._until_repeat -= seconds
        if not self.repeating or self._until_repeat > 0:
            return None
        self._until_repeat = timing.REPEAT_INTERVAL
        return self._latest

    def release_all(self) -> None:
        self._latest = None
