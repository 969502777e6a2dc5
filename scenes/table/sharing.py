"""Who looks at a shared screen: one person, or everybody."""

from collections.abc import Iterable

from scenes.kit.audio.sounds import Sounds

CALL_TO_LOOK = 0.8
"""Real seconds from the call to look until the game goes on. No speed setting shortens it."""


class Sharing:
    """Knows whose hand is open, who waits to see theirs, and whether the others were called back.

    Each change has a sound, because people who look away can only listen.
    """

    def __init__(self, sounds: Sounds, guarded: bool) -> None:
        """Unless the hands are `guarded`, nobody looks away, and none needs calling back."""
        self._guarded = guarded
        self._sounds = sounds
        self._looker: int | None = None
        self._last_seat: int | None = None
        self._waiting: list[int] = []
        self._looking_away = False
        self._call = 0.0

    @property
    def looker(self) -> int | None:
        """Whose hand is open."""
        return self._looker

    @property
    def next_looker(self) -> int | None:
        """Who has asked to see their hand."""
        return next(iter(self._waiting), None)

    def has_screen(self, seat: int) -> bool:
        """Whether the seat was the last to look or to move."""
        return seat == self._last_seat

    def note_move(self, seat: int) -> None:
        self._last_seat = seat

    def queue(self, seats: Iterable[int]) -> None:
        self._waiting = list(dict.fromkeys([*self._waiting, *seats]))

    def open_hand(self, seat: int) -> None:
        self._waiting = [other for other in self._waiting if other != seat]
        self._looker = self._last_seat = seat
        if self._guarded:
            self._looking_away, self._call = True, 0
            self._sounds.play("look-away")

    def close_hand(self, reopen: bool = False) -> None:
        if reopen and self._looker is not None:
            self._waiting.insert(0, self._looker)
        self._looker = None

    def call_everybody(self) -> bool:
        """Calls those who have been looking away. True while they are given time to look."""
        if self._looking_away:
            self._looking_away, self._call = False, CALL_TO_LOOK
            self._sounds.play("look")
        return self._call > 0

    def update(self, real_seconds: float) -> None:
        self._call -= real_seconds
