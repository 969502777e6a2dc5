"""A voice without a sound, so that no test or script reaches the system's speech service."""


class RecordingVoice:
    """Notes what it is given, and has ended at once unless `speaking` is set."""

    def __init__(self) -> None:
        self.speaking: bool | None = False
        self.language = ""
        self._said: list[str] = []

    def take(self) -> list[str]:
        """What has been said since the last call."""
        said, self._said = self._said, []
        return said

    def say(self, text: str, language: str) -> None:
        self._said.append(text)
        self.language = language

    def hush(self) -> None:
        """What was cut short stays noted."""

    def close(self) -> None:
        """There is nothing to close."""
