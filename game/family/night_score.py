"""How a game night stands, worked out from its games' records."""

from collections.abc import Sequence
from typing import NamedTuple

from game.family.night import Night
from game.play.record import Record
from game.storage.saves import Saves


class Outcome(NamedTuple):
    """One finished game of the night."""

    record: Record
    places: tuple[int, ...]
    """By seat, from 1. Seats that tie have the same."""

    @property
    def points(self) -> list[int]:
        """One for playing, two for each seat beaten and one for each tie: always the same sum."""
        return [
            sum(2 * (own < other) + (own == other) for other in self.places) for own in self.places
        ]


class NightScore:
    """Adds up the games that are finished. One that was given up or deleted is still to play."""

    def __init__(self, night: Night, saves: Saves) -> None:
        self.night = night
        self.outcomes: dict[int, Outcome] = {}
        """By each finished game's number in the run."""
        self.begun: set[int] = set()
        for number, each in enumerate(night.games):
            record = saves.find(each.game, each.record)
            if record is None or record.players != len(night.seats):
                continue
            if (end := record.end()).winners:
                self.outcomes[number] = Outcome(record, game_places(end.scores, end.winners))
            else:
                self.begun.add(number)

    @property
    def next_game(self) -> int | None:
        """None when all are played. One that has begun comes before one that was deleted."""
        left = set(range(len(self.night.games))) - set(self.outcomes)
        return min(self.begun or left, default=None)

    @property
    def gains(self) -> list[list[int]]:
        """By seat, the points from each finished game, in the order in which they ended."""
        games = [outcome.points for outcome in sorted(self.outcomes.values(), key=_ending_time)]
        return [[points[seat] for points in games] for seat in range(len(self.night.seats))]

    @property
    def totals(self) -> list[int]:
        return [*map(sum, self.gains)]

    @property
    def places(self) -> tuple[int, ...]:
        return _places([-total for total in self.totals])


def game_places(scores: Sequence[int], winners: Sequence[int]) -> tuple[int, ...]:
    """The winners, and then by nearness to their score, which may be the highest or the lowest."""
    best = scores[winners[0]]
    return _places([abs(score - best) + (seat not in winners) for seat, score in enumerate(scores)])


def _ending_time(outcome: Outcome) -> float:
    finished = outcome.record.details.finished
    return finished.timestamp() if finished else 0


def _places(behind: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other < own for other in behind) for own in behind)
