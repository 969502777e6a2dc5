"""The moments at which a seat may cut in out of turn, kept from telling who could.

The rules ask only a seat that holds a fitting card. So at a shared screen nobody is asked: every
such moment gets the same public beat, in which any person may call, with a card or without.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.play.match import Match
from game.rules import CHANCE, ONLOOKER, Step
from scenes.kit.geometry import Box

CALL_SECONDS = 1.2
"""The least time that people get to call, however fast the game is set or hurried."""


@dataclass(frozen=True)
class Opening:
    """What a table says about such a moment. It must follow from public knowledge alone."""

    seats: Sequence[int]
    """Those that the rules would ask if they held a card, in that order."""
    decline: Step
    seconds: float
    """How long the motion lasts that the beat rides on."""
    button: Box | None = None
    """If given, people at a shared screen end the beat with a button there, and not a timer."""
    contested: bool = False
    """Whether several of the seats can hold a fitting card at once."""


class Beat:
    def __init__(self, opening: Opening, people: Sequence[int]) -> None:
        """`people` are those who share the screen."""
        self.opening = opening
        self.callers = [seat for seat in opening.seats if seat in people]
        """Who may call."""
        self.caller: int | None = None
        """Who has stopped the game, until they have finished with their hand."""
        self.held = False
        """Whether the director has stopped to ask."""
        self._motion = opening.seconds
        self._time_to_call = CALL_SECONDS if self.callers else 0.0

    @property
    def waits(self) -> bool:
        return bool(self.callers) and self.opening.button is not None

    @property
    def left(self) -> float:
        """The share of the time to call that remains."""
        return max(0.0, self._time_to_call / CALL_SECONDS)

    @property
    def over(self) -> bool:
        return max(self._motion, self._time_to_call) <= 0

    def run(self, seconds: float, real_seconds: float) -> None:
        self._motion -= seconds
        self._time_to_call -= min(seconds, real_seconds)

    def call(self, seat: int) -> None:
        if self.caller is None and seat in self.callers:
            self.caller, self.held = seat, False

    def resume(self) -> None:
        """The others get their full time again, so that a call cannot use it up."""
        self.caller, self.held, self._time_to_call = None, False, CALL_SECONDS

    def goes_first(self, seat: int) -> bool:
        """Whether no other person's card could come before this seat's."""
        return not self.opening.contested or seat == self.callers[0]


def asks_in_secret(match: Match) -> bool:
    return match.actor >= 0 and match.view(ONLOOKER).actor == CHANCE


def last_open_move(match: Match, decline: Step) -> int:
    """The first moment of the last step that everybody saw a seat take."""
    copy, first = Match(replace(match.record, steps=())), 0
    for step in map(match.game.parse, match.record.steps):
        if copy.actor != CHANCE and not (step == decline and asks_in_secret(copy)):
            first = len(copy.moments)
        copy.take(step)
    return first


def rehearse(match: Match, seat: int, decline: Step) -> Match | None:
    """A copy of the match in which those before `seat` have declined, if it is then asked."""
    copy = Match(match.record)
    while asks_in_secret(copy) and len(copy.moments) == len(match.moments):
        if copy.actor == seat:
            return copy
        copy.take(decline)
    return None
