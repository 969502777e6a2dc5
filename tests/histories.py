"""Finished games for the history's tests."""

from datetime import UTC, datetime, timedelta
from functools import cache

from msgspec.structs import replace

from game.ai.levels import Level
from game.play.record import Details
from game.play.seating import Seat
from game.rules import GAMES
from tests.games import random_record

NEW_YEAR = datetime(2025, 1, 1, 9, 5, tzinfo=UTC)


@cache
def finished(game="awimbawe", seed=0, day=0):
    """A random game of Robin against Easy, in three seats at most. Its deal number is its day."""
    players = min(3, GAMES[game].players[-1])
    seats = (Seat("Robin"), *[Seat(level=Level.EASY)] * (players - 1))
    when = NEW_YEAR + timedelta(days=day)
    details = Details(id=f"{game} {day}", seats=seats, seed=day, started=when, finished=when)
    return replace(_played(game, players, seed), details=details)


@cache
def _played(game, players, seed):
    return random_record((game, players, {}), seed)


def given_up(record):
    details = replace(record.details, finished=None)
    return replace(record, steps=record.steps[:9], details=details)


def shelve(home, record):
    path = home / "history" / f"{record.game}-{record.details.seed}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(record.encode())
    return path
