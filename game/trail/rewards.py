"""What a game that has just ended has brought to its people."""

from collections.abc import Sequence
from typing import NamedTuple

from game.family.people import People
from game.play.record import Record
from game.play.seating import GUEST, Seat
from game.storage.history import Entry, History, Stamp, summarise
from game.trail.badges import BADGES, Badge
from game.trail.challenge import WALKER, Challenge, Goal
from game.trail.progress import Progress, challenge_of

_READING_SECONDS = 0.15


class Rewards(NamedTuple):
    """The stars of a set table, and the badges that are new."""

    challenge: Challenge | None
    stars: set[Goal]
    """Won in this game."""
    earlier_stars: set[Goal]
    badges: list[tuple[Seat, Badge]]


def rewards_of(record: Record, history: History, people: People) -> Rewards:
    """The record may or may not have reached the history yet.

    Until all of that has been read, no badge can be called new. Guests are told of theirs only at
    a set table.
    """
    history.catch_up(_READING_SECONDS)
    entry = summarise(record, Stamp(0, 0, b""))
    earlier = [each for each in history.entries if _identity(each) != _identity(entry)]
    challenge, stars, earlier_stars, badges = challenge_of(entry), set(), set(), []
    seats = {people.id_at(seat): people.today(seat) for seat in entry.seats if not seat.level}
    for person in (each for each in seats if each != GUEST or challenge):
        progress = Progress(earlier, people, person)
        if challenge:
            stars = challenge.stars(entry.deeds[WALKER])
            earlier_stars = progress.stars_at(challenge)
        lacking = [badge for badge in BADGES if history.complete and not badge.is_won(progress)]
        progress.add(entry)
        badges += [(seats[person], badge) for badge in lacking if badge.is_won(progress)]
    return Rewards(challenge, stars, earlier_stars, badges)


def _identity(entry: Entry) -> Sequence[object]:
    return entry.game, entry.deal, entry.started, entry.when
