"""Lets people respond out of turn at a shared screen, without telling who could.

The rules ask only a seat that holds a fitting card. So here nobody is asked: everybody whom a
window names gets the same time to call, with a card or without. On a phone the same time is
for choosing the card itself.
"""

from collections.abc import Collection, Mapping

from game.play.feed import OpenWindow
from game.rules import ResponseWindow, Step

CALL_SECONDS = 1.5
"""The least time that people get to call, however fast the game is set or hurried."""
PHONE_SECONDS = 2.0
"""Longer, since a card must be found and tapped."""

WAIT_PREFERENCE, LONG_WAIT = "beat", "waits"
"""As the settings store it: every window stays open until somebody carries on."""


class Responses:
    """The open response window with its clock, who has called, and what the callers chose."""

    def __init__(
        self, people: Collection[int], preferences: Mapping[str, str], phones: Collection[int]
    ) -> None:
        self._people = people
        self._phones = phones
        self._length = PHONE_SECONDS if phones else CALL_SECONDS
        self._preferences = preferences
        self._window: ResponseWindow | None = None
        self._seconds = 0.0
        self._calls: set[int] = set()
        self._caller: int | None = None
        self._unheard: set[int] = set()
        self._choices: dict[int, Step] = {}
        self._asked_phones: set[int] = set()
        self._awaited_phones: set[int] = set()
        self._screen_is_done = False

    @property
    def calls(self) -> frozenset[int]:
        return frozenset(self._calls)

    @property
    def asked_phones(self) -> frozenset[int]:
        """The seats whose phones may still answer in the open window."""
        return frozenset(self._asked_phones if self._window else ())

    @property
    def awaited_phones(self) -> frozenset[int]:
        """Those of them that the window will not close without."""
        return frozenset(self._awaited_phones if self._window else ())

    @property
    def window(self) -> OpenWindow | None:
        if not (window := self._window):
            return None
        first = not window.contested or self._caller == window.seats[0]
        left = 0 if self._screen_is_done else None if self._waits else self._seconds / self._length
        return OpenWindow(self._at_screen, left, self._caller, first)

    def open(self, window: ResponseWindow | None) -> None:
        """Opens it if it names any person. One who has the screen to themselves is simply asked."""
        self._window = self._caller = None
        if window and (len(self._people) > 1 or self._phones):
            seats = tuple(seat for seat in window.seats if seat in self._people)
            self._window = window._replace(seats=seats) if seats else None
            self._seconds, self._unheard = self._length, set(self._at_screen)
            self._asked_phones = {seat for seat in seats if seat in self._phones}
            self._awaited_phones = set(self._asked_phones if self._waits else ())
            self._screen_is_done = self._waits and not self._at_screen
            self._hear_next()

    def run(self, seconds: float) -> None:
        if (window := self.window) and window.time_left is not None and window.caller is None:
            self._seconds -= seconds
            if self._seconds <= 0:
                self._finish_at_screen()

    def carry_on(self) -> None:
        if self._caller is None:
            self._finish_at_screen()

    def call(self, seat: int) -> None:
        """A call that comes early waits for the seat's next window. A second one takes it back.

        From a phone, it keeps the open window from closing until that phone has answered.
        """
        if seat in self._phones:
            self._awaited_phones |= {seat} & self.asked_phones
        elif seat in self._people and seat != self._caller:
            self._calls ^= {seat}
            self._hear_next()

    def take_call(self, seat: int) -> bool:
        """Whether the seat had called. The call is used up."""
        called = seat in self._calls
        self._calls.discard(seat)
        return called

    def answer(self, seat: int, step: Step) -> None:
        """Notes a choice, which stands until the rules get round to the seat."""
        window, shown = self._window, self.window
        assert window and shown
        self._choices[seat] = step
        if seat in self._phones:
            self._asked_phones.discard(seat)
            self._awaited_phones.discard(seat)
            if self._screen_is_done:
                self._finish_at_screen()
            return
        self._unheard.discard(seat)
        # The others get their full time again, so that a call cannot use it up.
        self._caller, self._seconds = None, self._length
        if not self._unheard or (step != window.decline and shown.caller_goes_first):
            self._finish_at_screen()
        self._hear_next()

    def take_choice(self, seat: int) -> Step | None:
        return self._choices.pop(seat, None)

    def forget_choices(self) -> None:
        self._choices.clear()

    @property
    def _waits(self) -> bool:
        decisive = self._window is not None and self._window.decisive
        return decisive or self._preferences.get(WAIT_PREFERENCE) == LONG_WAIT

    @property
    def _at_screen(self) -> tuple[int, ...]:
        named = self._window.seats if self._window else ()
        return tuple(seat for seat in named if seat not in self._phones)

    def _finish_at_screen(self) -> None:
        self._screen_is_done = True
        if not self._awaited_phones:
            self._window = None

    def _hear_next(self) -> None:
        if self._caller is None and not self._screen_is_done:
            self._caller = next(filter(self.take_call, self._at_screen), None)
