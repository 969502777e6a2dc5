"""The deal of the day. Records rely on the table that a date gives, so it may never change."""

from datetime import date

from game.deeds import Deed
from game.text import dated
from game.trail.challenge import Challenge, Goal

_TABLES: tuple[tuple[str, int, dict[str, bool | int]], ...] = (
    ("awimbawe", 1, {"wins": 1}),
    ("jungle-brunch", 2, {"rounds": 5}),
    ("lumberjerks", 2, {}),
    ("jalape-no", 3, {"rounds": 2}),
)
"""A game, its number of rivals, and its options. They take turns."""
_RIVALS = ("pip", "momo", "clover", "bruno", "sable", "hazel", "ziggy", "roxy", "willa")


def deal_of(day: date) -> Challenge:
    """Its deal number is the date itself, such as 20270314."""
    number = day.toordinal()
    game, count, options = _TABLES[number % len(_TABLES)]
    rivals = tuple(_RIVALS[(number + place) % len(_RIVALS)] for place in range(count))
    deal = day.year * 10_000 + day.month * 100 + day.day
    return Challenge(day.isoformat(), dated(day), game, rivals, options, deal, (Goal(Deed.WIN),))
