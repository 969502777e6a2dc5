"""Seats count from 0, clockwise. The negative numbers are those who act or look without one."""

from typing import Final

CHANCE: Final = -1
"""The actor when a shuffle, roll or blind pick comes next."""

NOBODY: Final = -2
"""The actor once the game is over."""

ONLOOKER: Final = -3
"""The viewer who sees only what every seat sees."""

ALL_SEEING: Final = -4
"""The viewer who sees every card, for going through a finished game."""


def sees(viewer: int, seat: int) -> bool:
    """Whether `viewer` may know the secrets of `seat`."""
    return viewer in (seat, ALL_SEEING)


def clockwise(first: int, players: int) -> list[int]:
    """Every seat once, starting with `first`."""
    return [*range(first, players), *range(first)]
