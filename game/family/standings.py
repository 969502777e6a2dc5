"""What the history adds up to for each person: wins, streaks, and results against each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.ai.levels import Level
from game.family.night_score import game_places
from game.family.people import People
from game.play.seating import GUEST, Seat
from game.storage.history import Entry

_LEVELS = tuple(Level)


class Result(NamedTuple):
    """How one game went for one person, or for its guests together."""

    person: str
    place: int
    won: bool
    helped: bool


@dataclass
class Tally:
    """A count of finished games."""

    played: int = 0
    won: int = 0
    won_with_help: int = 0
    """They count among the `won` too."""

    def add(self, won: bool, helped: bool) -> None:
        self.played += 1
        self.won += won
        self.won_with_help += won and helped


@dataclass
class Standing:
    """All that is counted for one person. Practice and abandoned games leave a streak as it is."""

    seat: Seat
    """As they would sit down today. It has no name for the guests."""
    total: Tally = field(default_factory=Tally)
    by_game: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_level: dict[Level, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """Under the strongest computer at the table."""
    streak: Tally = field(default_factory=Tally)
    best_streak: Tally = field(default_factory=Tally)
    practice: int = 0
    abandoned: int = 0

    def add(self, entry: Entry, result: Result) -> None:
        if entry.practice:
            self.practice += 1
        elif not entry.winners:
            self.abandoned += 1
        else:
            tallies = [self.total, self.by_game[entry.game], self.streak]
            if levels := [seat.level for seat in entry.seats if seat.level]:
                tallies.append(self.by_level[max(levels, key=_LEVELS.index)])
            for tally in tallies:
                tally.add(result.won, result.helped)
            if not result.won:
                self.streak = Tally()
            elif self.streak.won > self.best_streak.won:
                self.best_streak = Tally(**vars(self.streak))


class Rivalry(NamedTuple):
    """The games that two people played together. Each is won by whoever finished ahead."""

    seats: tuple[Seat, Seat]
    tallies: tuple[Tally, Tally]


class Standings:
    """Counts the games since the scores were last started afresh. Removed people are left out."""

    def __init__(self, newest_first: Sequence[Entry], people: People) -> None:
        self.entries = since_fresh_start(newest_first, people)
        self.results: list[tuple[Entry, Result]] = []
        """Oldest first, of the finished games that were not practice."""
        self.by_person: dict[str, Standing] = {}
        self._people, self._id_at = people, cache(people.id_at)
        self._removed = set(people.removed)
        self._pairs: dict[tuple[str, str], tuple[Tally, Tally]] = {}
        for entry in reversed(self.entries):
            self._add(entry)

    @property
    def ranking(self) -> list[Standing]:
        """Most wins first, then fewest games. The guests come last."""
        return sorted(
            self.by_person.values(),
            key=lambda each: (not each.seat.name, -each.total.won, each.total.played),
        )

    @property
    def rivalries(self) -> list[Rivalry]:
        """Those who have met most often come first."""
        found = (
            Rivalry((self.by_person[first].seat, self.by_person[second].seat), tallies)
            for (first, second), tallies in self._pairs.items()
        )
        return sorted(found, key=lambda each: -each.tallies[0].played)

    def _add(self, entry: Entry) -> None:
        # Two seats can be one person's, after a merge. The winning one then counts.
        by_win = sorted(self._results(entry), key=lambda result: result.won)
        results = sorted({result.person: result for result in by_win}.values())
        for result in results:
            if result.person not in self.by_person:
                seat = self._people.today(entry.seats[result.place]) if result.person else Seat()
                self.by_person[result.person] = Standing(seat)
            self.by_person[result.person].add(entry, result)
        if entry.winners and not entry.practice:
            known = [result for result in results if result.person != GUEST]
            self.results += [(entry, result) for result in known]
            places = game_places(entry.scores, entry.winners) if len(known) > 1 else ()
            for first, second in combinations(known, 2):
                ours, theirs = self._pairs.setdefault(
                    (first.person, second.person), (Tally(), Tally())
                )
                ours.add(places[first.place] < places[second.place], first.helped)
                theirs.add(places[second.place] < places[first.place], second.helped)

    def _results(self, entry: Entry) -> Iterator[Result]:
        for place, seat in enumerate(entry.seats):
            if not seat.level and (person := self._id_at(seat)) not in self._removed:
                yield Result(person, place, place in entry.winners, place in entry.helped)


def since_fresh_start(entries: Sequence[Entry], people: People) -> list[Entry]:
    return [each for each in entries if all(each.when > start for start in people.fresh_starts)]
