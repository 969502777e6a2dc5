"""Who holds which phone, and so which seats of a table are played by phone."""

from collections.abc import Iterable, Mapping, Sequence

from game.play.seating import Seat


class Party:
    """A phone belongs to a person, not to a seat, so it stays joined from game to game.

    Seats are given as a record stores them, so that a nameless one is nobody's.
    """

    def __init__(self) -> None:
        self._holders: dict[int, Seat] = {}
        self._open: frozenset[int] = frozenset()

    @property
    def holders(self) -> Mapping[int, Seat]:
        """By phone, in the order in which they sat down."""
        return self._holders

    @property
    def open_seats(self) -> frozenset[int]:
        """Those of the present table that the big screen has freed for a phone to take."""
        return self._open

    def seat_of(self, phone: int, seats: Sequence[Seat]) -> int | None:
        holder = self._holders.get(phone)
        return next((n for n, seat in enumerate(seats) if holder and _same(holder, seat)), None)

    def phone_of(self, seat: Seat) -> int | None:
        return next((phone for phone, each in self._holders.items() if _same(each, seat)), None)

    def phone_seats(self, seats: Sequence[Seat]) -> frozenset[int]:
        """Whether a phone has taken them yet or not."""
        return frozenset(
            number
            for number, seat in enumerate(seats)
            if not seat.level and (number in self._open or self.phone_of(seat) is not None)
        )

    def sit(self, phone: int, holder: Seat, number: int | None = None) -> None:
        """`number` is the open seat that the holder takes, if there is a table."""
        self._holders[phone] = holder
        self._open -= {number}

    def leave(self, phone: int) -> None:
        self._holders.pop(phone, None)

    def set_open(self, seats: Iterable[int]) -> None:
        self._open = frozenset(seats)


def _same(holder: Seat, seat: Seat) -> bool:
    """By the person's id. The name tells guests apart, and stands in where a record has no id."""
    if seat.level:
        return False
    if None not in (holder.person, seat.person) and (holder.person or seat.person):
        return holder.person == seat.person
    return holder.name == seat.name
