"""Seats count from 0, clockwise. The negative numbers are those who act or look without one."""

from collections.abc import Iterable
from typing import Final

CHANCE: Final = -1
"""The actor when a shuffle, roll or blind pick comes next."""

NOBODY: Final = -2
"""The actor once the game is over."""

ONLOOKER: Final = -3
"""The viewer who sees only what every seat sees."""

ALL_SEEING: Final = -4
"""The viewer who sees every card, for going through a finished game."""

_GROUPS: Final = -8
"""Each viewer below this is a group of seats, with a bit for each."""


def together(seats: Iterable[int]) -> int:
    """The viewer who knows all that any of these seats knows."""
    return _GROUPS - sum(1 << seat for seat in seats)


def sees(viewer: int, seat: int) -> bool:
    """Whether `viewer` may know the secrets of `seat`."""
    if viewer < _GROUPS:
        return bool((_GROUPS - viewer) & 1 << seat)
    return viewer in (seat, ALL_SEEING)


def clockwise(first: int, players: int) -> list[int]:
    """Every seat once, starting with `first`."""
    return [*range(first, players), *range(first)]
