"""What reading aloud needs of a voice."""

from typing import Protocol


class SpeechError(OSError):
    """The speech service is missing, or has stopped answering."""


class Voice(Protocol):
    """Says texts one after another. Any of its calls may raise a SpeechError."""

    @property
    def speaking(self) -> bool | None:
        """None if the service cannot tell, as some screen readers cannot."""

    def say(self, text: str, language: str) -> None:
        """After all that it was given before."""

    def hush(self) -> None:
        """Stops, and forgets what it had yet to say."""

    def close(self) -> None: ...
