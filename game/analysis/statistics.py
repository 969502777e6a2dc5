"""What the history adds up to: results against each level, and the rolls of the die."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.ai.levels import Level
from game.play.seating import Seat
from game.storage.history import Entry

_LEVELS = tuple(Level)
_Z95 = 1.96


@dataclass
class GameCounts:
    """How the people did. Practice, assisted and abandoned games leave a streak as it is."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    assisted: int = 0
    assisted_won: int = 0
    abandoned: int = 0
    practice: int = 0

    def add(self, entry: Entry) -> None:
        won = any(entry.seats[winner].level is None for winner in entry.winners)
        if entry.practice:
            self.practice += 1
        elif not entry.winners:
            self.abandoned += 1
        elif entry.helped:
            self.assisted += 1
            self.assisted_won += won
        else:
            self.played += 1
            self.won += won
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)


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


def results(newest_first: Sequence[Entry]) -> dict[Level | None, GameCounts]:
    """By the strongest computer at the table, or None among people. Watched games do not count."""
    found: dict[Level | None, GameCounts] = {level: GameCounts() for level in (*_LEVELS, None)}
    for entry in reversed(newest_first):
        levels = {seat.level for seat in entry.seats}
        if None in levels:
            found[max(filter(None, levels), key=_LEVELS.index, default=None)].add(entry)
    return found


def rolls(newest_first: Sequence[Entry]) -> list[Rolls]:
    """Of everyone who has rolled, known by name: people first, then whoever rolled most."""
    latest: dict[Seat, tuple[Seat, int]] = {}
    games: dict[Seat, list[tuple[int, ...]]] = {}
    for entry in reversed(newest_first):
        for place, (seat, counts) in enumerate(zip(entry.seats, entry.rolls, strict=False)):
            if any(counts):
                player = Seat(seat.name, seat.level)  # A face may change from game to game.
                latest[player] = seat, place
                games.setdefault(player, []).append(counts)
    found = [
        Rolls(*latest[player], tuple(map(sum, zip(*counts, strict=True))))
        for player, counts in games.items()
    ]
    return sorted(found, key=lambda each: (each.seat.level is not None, -each.total))
