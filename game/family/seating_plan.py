"""Who will sit where, while that is still being chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from game.family import words
from game.family.people import People
from game.play.characters import FACES
from game.play.seating import Seat, default_seats, named
from game.text import ExplainedError


class NoChairError(ExplainedError, ValueError):
    """The newcomer could sit down only if a person stood up."""


@dataclass(frozen=True)
class SeatingPlan:
    """The taken chairs of a table, in playing order. A rival never takes a person's chair."""

    seats: tuple[Seat, ...]
    sizes: range
    """How many may play."""

    @property
    def ready(self) -> bool:
        return len(self.seats) in self.sizes

    @property
    def chairs(self) -> int:
        """Every chair that must be taken, and a spare one while there is room."""
        return min(max(len(self.seats) + 1, self.sizes[0]), self.sizes[-1])

    def place_of(self, seat: Seat) -> int | None:
        """None for a guest without a name, of whom there can be any number."""
        known = (seat.level and seat.face) or seat.name
        return self.seats.index(seat) if known and seat in self.seats else None

    def with_sitter(self, seat: Seat, place: int | None = None) -> "SeatingPlan":
        """Puts somebody on that chair, or on the best one. Raises NoChairError."""
        if (old := self.place_of(seat)) is not None:
            return self if place is None else self.with_swap(old, place)
        seats = list(self.seats)
        if place is None:
            unclaimed = (number for number, each in enumerate(seats) if _is_unclaimed(each))
            place = next(unclaimed, len(seats)) if seat.name else len(seats)
        if place < len(seats) and (seats[place].level or not seat.level):
            seats[place] = seat
        elif len(seats) < self.sizes[-1]:
            seats.insert(place + 1, seat)
        elif computers := [number for number, each in enumerate(seats) if each.level]:
            seats[computers[-1]] = seat
        else:
            raise NoChairError(words.NO_CHAIR)
        return replace(self, seats=tuple(seats))

    def with_swap(self, first: int, second: int) -> "SeatingPlan":
        """Whoever moves to an empty chair becomes the last to play."""
        seats = list(self.seats)
        if second < len(seats):
            seats[first], seats[second] = seats[second], seats[first]
        else:
            seats.append(seats.pop(first))
        return replace(self, seats=tuple(seats))

    def without(self, place: int) -> "SeatingPlan":
        return replace(self, seats=self.seats[:place] + self.seats[place + 1 :])

    def as_of_today(self, people: People) -> "SeatingPlan":
        """People have today's name and face, and sit once. Those who were removed stand up.

        Every face is settled, so nobody changes as others come and go.
        """
        seats: list[Seat] = []
        owned = {people.by_id[person].face for person in people.present}
        worn = owned | {seat.face for seat in self.seats}
        spare = (face for face in FACES if face not in worn)
        for seat, shown in zip(self.seats, named(self.seats), strict=True):
            person = people.id_at(seat)
            if seat.level:
                seats.append(Seat(level=seat.level, face=shown.face))
            elif person not in people.by_id:
                stays = seat.name or (seat.face and seat.face not in owned)
                seats.append(seat if stays else structs.replace(seat, face=next(spare, "")))
            elif person in people.present and people.seat_of(person) not in seats:
                seats.append(people.seat_of(person))
        return replace(self, seats=tuple(seats))


def _is_unclaimed(seat: Seat) -> bool:
    """Whether it is a placeholder, unlike a guest whom somebody has seated."""
    return not (seat.name or seat.level) and seat.person is None


def usual_plan(
    people: People, remembered: Iterable[Sequence[Seat]], sizes: range, usual: int
) -> SeatingPlan:
    """A table that is ready to play. `remembered` has this game's last seats first, then others'.

    At a new game the largest party that fits sits down, and of two such the first. One person gets
    the `usual` table of computers. Several get only as many as the game needs.
    """
    own, *others = (SeatingPlan(tuple(seats), sizes).as_of_today(people) for seats in remembered)
    if own.ready:
        return own
    parties = _parties([own]) or _parties(others) or [[people.lone_player()]]
    fitting = [party for party in parties if len(party) <= sizes[-1]]
    seats = max(fitting, key=len, default=parties[0][: sizes[-1]])
    rivals = default_seats(usual if len(seats) == 1 else sizes[0])[len(seats) :]
    return SeatingPlan((*seats, *rivals), sizes).as_of_today(people)


def _parties(plans: Iterable[SeatingPlan]) -> list[list[Seat]]:
    """The people of each table. A lone guest without a name is no party."""
    tables = ([seat for seat in plan.seats if not seat.level] for plan in plans)
    return [table for table in tables if len(table) > 1 or any(seat.name for seat in table)]
