"""House rules: the options that a table may choose, and the ruleset that they make."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

Options = Mapping[str, bool | int]
"""Chosen values by name, as a record holds them. One that is left out has its standard value."""


class Option(NamedTuple):
    """One thing that a table may choose: a switch, or a whole number within limits."""

    standard: bool | int
    """It may never change: every record that leaves the option out relies on it."""
    values: range = range(2)
    players: int = 0
    """The fewest players with whom it may differ from the standard."""
    short: int | None = None
    """For the length of a game, the value that makes a short one."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.standard, bool)

    def allows(self, value: object) -> bool:
        return type(value) is type(self.standard) and value in self.values


OPEN_HANDS: Final = "open-hands"
COMMON_OPTIONS: Final = {OPEN_HANDS: Option(False)}
"""Those that every game has."""


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """The rules of one table, settled before its first step. Each game adds its own numbers."""

    open_hands: bool = False
    """Whether the people see one another's cards. Feeds follow it; a seat's own view does not."""

    def numbers(self) -> dict[str, int]:
        """What the rules in words may quote. The length of the game is named `count`."""
        return {}
