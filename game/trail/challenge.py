"""A set table for one person, and the goals that win its stars."""

from typing import NamedTuple

from game.deeds import Deed, Deeds
from game.play.characters import CAST
from game.play.deals import deal_code
from game.play.match import Match
from game.play.record import Record
from game.play.seating import Seat
from game.rules import GAMES
from game.storage.history import Entry
from game.text import Words
from game.trail import words

WALKER = 0
"""The person's seat."""


class Goal(NamedTuple):
    """A deed, and how much of it one game must have."""

    deed: Deed
    amount: int = 1

    @property
    def sentence(self) -> Words:
        return words.GOALS[self.deed].format(count=self.amount)

    def is_met(self, deeds: Deeds) -> bool:
        return deeds.get(self.deed, 0) >= self.amount


class Challenge(NamedTuple):
    """A stop on a trail, or a day's deal. It is the same for everybody, whatever their settings."""

    key: str
    """What its records carry: "stop 3", or a date."""
    title: Words
    game: str
    rivals: tuple[str, ...]
    """Keys of the `CAST`."""
    options: dict[str, bool | int]
    deal: int
    goals: tuple[Goal, ...]
    """One for each star."""

    @property
    def is_daily(self) -> bool:
        return not self.key.startswith("stop")

    def record_for(self, person: Seat) -> Record:
        rivals = (Seat(level=CAST[rival].level, face=rival) for rival in self.rivals)
        match = Match.new(self.game, (person, *rivals), self.options, self.deal)
        return match.record.with_details(challenge=self.key)

    def was_played_in(self, entry: Entry) -> bool:
        """A record keeps its key when it is opened with other seats, so the table is checked."""
        levels = [None, *(CAST[rival].level for rival in self.rivals)]
        return (
            [seat.level for seat in entry.seats] == levels
            and entry.deal == deal_code(self.deal)
            and entry.options == GAMES[self.game].house_rules(self.options, len(levels))
        )

    def stars(self, deeds: Deeds) -> set[Goal]:
        return {goal for goal in self.goals if goal.is_met(deeds)}
