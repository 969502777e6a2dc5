"""Hands sentences to a voice, and knows for how long the game should wait for them."""

from collections.abc import Iterable

from game.text import Words, current_language
from scenes.aloud.voices.voice import Voice
from scenes.kit.motion.timing import reading_seconds
from scenes.kit.render.runs import length

_USUAL_PACE = 2.0
"""How much faster than a slow reader a voice is taken to be, if it cannot report its end."""


class Speaker:
    """Is busy until the voice has ended, but never for longer than a slow reader would take."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._seconds_left = 0.0

    @property
    def busy(self) -> bool:
        return self._seconds_left > 0

    def say(self, lines: Iterable[Words]) -> None:
        for text in filter(None, (str(line).strip() for line in lines)):
            self._voice.say(text, current_language().code)
            self._seconds_left += reading_seconds(length(text))

    def hush(self) -> None:
        self._voice.hush()
        self._seconds_left = 0

    def update(self, seconds: float) -> None:
        """Raises a SpeechError once the voice has failed."""
        speaking = self._voice.speaking
        passed = seconds * (_USUAL_PACE if speaking is None else 1)
        self._seconds_left = 0 if speaking is False else max(0, self._seconds_left - passed)

    def close(self) -> None:
        self._voice.close()
