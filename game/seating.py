"""Who sits at a table."""

from collections.abc import Iterable

import msgspec

from game.ai.levels import Level
from game.words import common as words

MAX_NAME_LENGTH = 12


class Seat(msgspec.Struct, frozen=True):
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
        person = clean_name(seat.name).strip() or words.PERSON.format(number=place)
        name = wanted = words.CHARACTERS[seat.level] if seat.level else person
        number = 1
        while name in result:
            number += 1
            name = words.NAMESAKE.format(name=wanted[: MAX_NAME_LENGTH - 2], number=number)
        result[name] = Seat(name, seat.level)
    return tuple(result.values())
