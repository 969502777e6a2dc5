"""Keeps a speech service off the window's thread, since it may take seconds to start, or hang."""

import sys
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from scenes.aloud.voices.voice import SpeechError, Voice

_POLL_SECONDS = 0.05
_PATIENCE = 20.0
"""Seconds after which a call that has not returned counts as a dead service."""
_CLOSING_SECONDS = 0.3


def system_voice() -> Voice:
    if sys.platform == "linux":
        from scenes.aloud.voices.speechd import SpeechdVoice

        return SpeechdVoice()
    from scenes.aloud.voices.prismatoid import PrismVoice

    return PrismVoice()


class BackgroundVoice:
    """Opens another voice on a thread of its own, and passes each call on without waiting."""

    def __init__(self, open_voice: Callable[[], Voice], patience: float = _PATIENCE) -> None:
        self._calls: SimpleQueue[Callable[[Voice], None] | None] = SimpleQueue()
        self._patience = patience
        self._given = 0
        self._state: tuple[int, bool | None] = 0, False
        """How many calls had been passed on when the voice was last asked, and its answer."""
        self._stuck_since: float | None = monotonic()
        self._error: Exception | None = None
        self._thread = Thread(target=self._serve, args=(open_voice,), name="voice", daemon=True)
        self._thread.start()

    @property
    def speaking(self) -> bool | None:
        since, (passed, speaking) = self._stuck_since, self._state
        if self._error or (since and monotonic() - since > self._patience):
            raise SpeechError(self._error)
        return passed < self._given or speaking

    def say(self, text: str, language: str) -> None:
        self._give(lambda voice: voice.say(text, language))

    def hush(self) -> None:
        self._give(lambda voice: voice.hush())

    def close(self) -> None:
        self._calls.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _give(self, call: Callable[[Voice], None]) -> None:
        self._given += 1
        self._calls.put(call)

    def _serve(self, open_voice: Callable[[], Voice]) -> None:
        try:
            voice = open_voice()
            try:
                self._pass_calls(voice)
            finally:
                voice.close()
        except Exception as error:  # Each service fails in ways of its own.
            self._error = error

    def _pass_calls(self, voice: Voice) -> None:
        passed, listening = 0, False
        while True:
            self._stuck_since = None
            try:
                call = self._calls.get(timeout=_POLL_SECONDS if listening else None)
            except Empty:  # Not straight after a call: a voice takes a moment to begin.
                self._stuck_since = monotonic()
                self._state = passed, voice.speaking
                listening = bool(self._state[1])
                continue
            self._stuck_since = monotonic()
            if call is None:
                voice.hush()
                return
            call(voice)
            passed, listening = passed + 1, True
