"""From points to chances, for games that are won on a total."""

from collections.abc import Sequence
from math import exp

from game.rules import State


def shared_win(world: State) -> list[float]:
    """Each seat's part of the win in a finished game."""
    return [(seat in world.winners) / len(world.winners) for seat in range(world.players)]


def win_chances(points: Sequence[float], spread: float) -> list[float]:
    """Each seat's chance to end on top, when `spread` more points make the odds e times better."""
    top = max(points)
    weights = [exp((each - top) / spread) for each in points]
    total = sum(weights)
    return [weight / total for weight in weights]


def worth_of_point(points: Sequence[float], seat: int, spread: float) -> float:
    """What one more point adds to the seat's `win_chances`."""
    chance = win_chances(points, spread)[seat]
    return chance * (1 - chance) / spread


def with_margins(chances: Sequence[float], points: Sequence[float], worth: float) -> list[float]:
    """Adds `worth` for each point above the mean, so that a settled game is still played well."""
    mean = sum(points) / len(points)
    return [chance + worth * (each - mean) for chance, each in zip(chances, points, strict=True)]
