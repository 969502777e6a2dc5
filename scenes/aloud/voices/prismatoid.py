"""Speaks on Windows and macOS through the screen reader that is running, or the system's voice."""

from prism import Context

from scenes.aloud.voices.voice import SpeechError

_LAST_RESORT = "UIA"
"""Prism falls back on it when it finds no reader and no voice. It then takes every text and says
none, and under Wine the first one ends the process."""


class PrismVoice:
    """The best of the ways that Prism finds. Make it and use it on one thread."""

    def __init__(self) -> None:
        self._context = Context()
        self._backend = self._context.create_best()
        if self._backend.name == _LAST_RESORT:
            self.close()
            raise SpeechError(_LAST_RESORT)
        self._features = self._backend.features
        self._language = ""

    @property
    def speaking(self) -> bool | None:
        return bool(self._backend.speaking) if self._features.supports_is_speaking else None

    def say(self, text: str, language: str) -> None:
        if language != self._language:
            self._choose_voice(language)
            self._language = language
        # `output` reaches a braille display too.
        speak = self._backend.output if self._features.supports_output else self._backend.speak
        speak(text)

    def hush(self) -> None:
        if self._features.supports_stop and self.speaking is not False:
            self._backend.stop()

    def close(self) -> None:
        del self._backend, self._context

    def _choose_voice(self, language: str) -> None:
        """The user's own, if it speaks the language. A screen reader keeps its own anyway."""
        backend, features = self._backend, self._features
        if not (features.supports_set_voice and features.supports_get_voice_language):
            return
        fitting = [
            voice
            for voice in range(backend.voices_count)
            if backend.get_voice_language(voice).lower().startswith(language[:2])
        ]
        if fitting and not (features.supports_get_voice and backend.voice in fitting):
            backend.voice = fitting[0]
