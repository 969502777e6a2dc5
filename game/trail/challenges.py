"""Finds the set table that a record or an entry of the history names."""

from datetime import date

from game.trail.challenge import Challenge
from game.trail.days import deal_of
from game.trail.stops import trail


def challenge_named(game: str, key: str) -> Challenge | None:
    """None for a key that this release does not know."""
    try:
        known: tuple[Challenge, ...] = (deal_of(date.fromisoformat(key)),)
    except ValueError:
        known = trail(game)
    return next((each for each in known if (each.game, each.key) == (game, key)), None)
