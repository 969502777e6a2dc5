"""What one person's finished games add up to."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from game.deeds import Deed
from game.family.people import People
from game.play.seating import faces_of
from game.storage.history import Entry
from game.trail.challenge import Challenge, Goal
from game.trail.challenges import challenge_named
from game.trail.stops import trail


class Progress:
    """One person's stars, and all that their badges ask about. The guests count as one person.

    Set tables count, and other practice does not. Starting the scores afresh changes nothing.
    """

    def __init__(self, entries: Iterable[Entry], people: People, person: str) -> None:
        self.bests: Counter[tuple[str, Deed]] = Counter()
        """By game, the most of each deed in one game."""
        self.beaten: set[str] = set()
        """Keys of the `CAST`."""
        self.games_in_company = 0
        self.days_won: set[str] = set()
        self._stars: dict[tuple[str, str], set[Goal]] = {}
        self._person, self._id_at = person, cache(people.id_at)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        seats = enumerate(entry.seats)
        own = [n for n, seat in seats if not seat.level and self._id_at(seat) == self._person]
        if own and entry.winners:
            # Two seats can be one person's, after a merge. The winning one then counts.
            self._add_seat(entry, max(own, key=entry.winners.__contains__))

    def has_played(self, challenge: Challenge) -> bool:
        return (challenge.game, challenge.key) in self._stars

    def stars_at(self, challenge: Challenge) -> set[Goal]:
        """They need not come from one game."""
        return self._stars.get((challenge.game, challenge.key), set())

    def stars_on(self, game: str) -> list[int]:
        """For each stop of the game's trail."""
        return [len(self.stars_at(stop)) for stop in trail(game)]

    def next_stop(self, game: str) -> Challenge:
        """The first that has no star, or else the first that lacks one, or else the last."""
        stops = trail(game)
        lacking = [stop for stop in stops if len(self.stars_at(stop)) < len(stop.goals)]
        return min(lacking, key=lambda stop: bool(self.stars_at(stop)), default=stops[-1])

    def _add_seat(self, entry: Entry, place: int) -> None:
        deeds = entry.deeds[place]
        if challenge := challenge_of(entry):
            stars = challenge.stars(deeds)
            self._stars[challenge.game, challenge.key] = self.stars_at(challenge) | stars
            if stars and challenge.is_daily:
                self.days_won.add(challenge.key)
        elif entry.practice:
            return
        for deed, amount in deeds.items():
            if amount > self.bests[entry.game, deed]:
                self.bests[entry.game, deed] = amount
        self.games_in_company += sum(not seat.level for seat in entry.seats) > 1
        if place in entry.winners:
            seated = enumerate(zip(entry.seats, _faces(entry.seats), strict=True))
            self.beaten |= {
                face for n, (seat, face) in seated if seat.level and n not in entry.winners
            }


_faces = lru_cache(maxsize=256)(faces_of)


def challenge_of(entry: Entry) -> Challenge | None:
    """The set table at which the game was played, if it was."""
    named = challenge_named(entry.game, entry.challenge) if entry.challenge else None
    return named if named and named.was_played_in(entry) else None
