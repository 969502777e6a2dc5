"""Who sits at a table."""

from collections.abc import Iterable, Iterator
from itertools import count

import msgspec

from game.ai.levels import Level
from game.narration import words

MAX_NAME_LENGTH = 20


class Seat(msgspec.Struct, frozen=True):
    """Who sits in one place: a person, or a computer of some level."""

    name: str = ""
    level: Level | None = None
    """None for a person."""


def default_seats(players: int, people: int = 1) -> tuple[Seat, ...]:
    return tuple(Seat(level=None if seat < people else Level.MEDIUM) for seat in range(players))


def clean_name(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:MAX_NAME_LENGTH]


def named(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with a printable name each, and no two alike. A level has its character's."""
    result: dict[str, Seat] = {}
    for place, seat in enumerate(seats, start=1):
        name = next(name for name in _names(seat, place) if name not in result)
        result[name] = Seat(name, seat.level)
    return tuple(result.values())


def _names(seat: Seat, place: int) -> Iterator[str]:
    if seat.level:
        name = words.CHARACTERS[seat.level]
        yield from (name, *words.RELATIVES[seat.level])
    else:
        name = clean_name(seat.name).strip() or words.PERSON.format(number=place)
        yield name
    for number in count(2):
        yield words.NAMESAKE.format(name=name[: MAX_NAME_LENGTH - 2], number=number)
