"""Lets people respond out of turn at a shared screen, without telling who could.

The rules ask only a seat that holds a fitting card. So here nobody is asked: everybody whom a
window names gets the same time to call, with a card or without.
"""

from collections.abc import Collection, Mapping

from game.play.feed import OpenWindow
from game.rules import ResponseWindow, Step

CALL_SECONDS = 1.5
"""The least time that people get to call, however fast the game is set or hurried."""

WAIT_PREFERENCE, LONG_WAIT = "beat", "waits"
"""As the settings store it: every window stays open until somebody carries on."""


class Responses:
    """The open response window with its clock, who has called, and what the callers chose."""

    def __init__(self, people: Collection[int], preferences: Mapping[str, str]) -> None:
        self._people = people
        self._preferences = preferences
        self._window: ResponseWindow | None = None
        self._seconds = 0.0
        self._calls: set[int] = set()
        self._caller: int | None = None
        self._unheard: set[int] = set()
        self._choices: dict[int, Step] = {}

    @property
    def calls(self) -> frozenset[int]:
        return frozenset(self._calls)

    @property
    def window(self) -> OpenWindow | None:
        if not (window := self._window):
            return None
        waits = window.decisive or self._preferences.get(WAIT_PREFERENCE) == LONG_WAIT
        first = not window.contested or self._caller == window.seats[0]
        left = None if waits else self._seconds / CALL_SECONDS
        return OpenWindow(window.seats, left, self._caller, first)

    def open(self, window: ResponseWindow | None) -> None:
        """Opens it if it names any of several people. One person alone is simply asked."""
        self._window = self._caller = None
        if window and len(self._people) > 1:
            seats = tuple(seat for seat in window.seats if seat in self._people)
            self._window = window._replace(seats=seats) if seats else None
            self._seconds, self._unheard = CALL_SECONDS, set(seats)
            self._hear_next()

    def run(self, seconds: float) -> None:
        if (window := self.window) and window.time_left is not None and window.caller is None:
            self._seconds -= seconds
            if self._seconds <= 0:
                self._window = None

    def carry_on(self) -> None:
        if self._caller is None:
            self._window = None

    def call(self, seat: int) -> None:
        """A call that comes early waits for the seat's next window. A second one takes it back."""
        if seat in self._people and seat != self._caller:
            self._calls ^= {seat}
            self._hear_next()

    def take_call(self, seat: int) -> bool:
        """Whether the seat had called. The call is used up."""
        called = seat in self._calls
        self._calls.discard(seat)
        return called

    def answer(self, step: Step) -> None:
        """Notes the caller's choice, which stands until the rules get round to their seat."""
        window, shown = self._window, self.window
        assert window and shown and shown.caller is not None
        self._choices[shown.caller] = step
        self._unheard.discard(shown.caller)
        # The others get their full time again, so that a call cannot use it up.
        self._caller, self._seconds = None, CALL_SECONDS
        if not self._unheard or (step != window.decline and shown.caller_goes_first):
            self._window = None
        self._hear_next()

    def take_choice(self, seat: int) -> Step | None:
        return self._choices.pop(seat, None)

    def forget_choices(self) -> None:
        self._choices.clear()

    def _hear_next(self) -> None:
        if self._window and self._caller is None:
            self._caller = next(filter(self.take_call, self._window.seats), None)
