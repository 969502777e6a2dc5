"""What the die has rolled for each player."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from game.family.people import People
from game.play.seating import Seat, named
from game.storage.history import Entry

_Z95 = 1.96


class Rolls(NamedTuple):
    """How often each face came up for one player."""

    seat: Seat
    place: int
    """A place where the player sat."""
    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        """What a fair die gives each face, on average."""
        return self.total / len(self.counts)

    @property
    def usual(self) -> tuple[float, float]:
        """The counts between which a fair die leaves a face about 19 times in 20."""
        spread = _Z95 * sqrt(self.expected * (1 - 1 / len(self.counts)))
        return max(0, self.expected - spread), self.expected + spread


def rolls(newest_first: Sequence[Entry], people: People) -> list[Rolls]:
    """Of everyone who has rolled, known by today's name: people first, then whoever rolled most."""
    today = cache(lambda seats: named(map(people.today, seats)))
    latest: dict[tuple[str, str | None], tuple[Seat, int]] = {}
    games: dict[tuple[str, str | None], list[tuple[int, ...]]] = {}
    for entry in reversed(newest_first):
        for place, (seat, counts) in enumerate(zip(today(entry.seats), entry.rolls, strict=False)):
            if any(counts):
                latest[seat.name, seat.level] = seat, place
                games.setdefault((seat.name, seat.level), []).append(counts)
    found = [
        Rolls(*latest[player], tuple(map(sum, zip(*counts, strict=True))))
        for player, counts in games.items()
    ]
    return sorted(found, key=lambda each: (each.seat.level is not None, -each.total))
