"""Keeps a double click, or a doubled Enter, from acting again on what the first one brought up."""

from math import dist, inf

from scenes.kit.motion import timing
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed, RightClicked

_SAME_PLACE = 24


class Debounce:
    """Ignores a repeated press for a moment after a move or a change of screen."""

    def __init__(self) -> None:
        self._age = inf
        """Seconds since the move or the change of screen."""

    @property
    def active(self) -> bool:
        return self._age < timing.DOUBLE_CLICK

    def start(self) -> None:
        self._age = 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def blocks(self, event: Input, previous: Action | Pressed | RightClicked | None) -> bool:
        """Any press is ignored for an instant, and the same press again for longer."""
        match event, previous:
            case Pressed(at), Pressed(before) if dist(at, before) <= _SAME_PLACE:
                return self.active
            case Action(confirms=True), _ if event == previous:
                return self.active
            case Pressed() | Action(confirms=True), _:
                return self._age < timing.DEBOUNCE
        return False
