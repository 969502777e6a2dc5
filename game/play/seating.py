"""Who sits at a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

import msgspec
from msgspec.structs import replace

from game.ai.levels import Level
from game.play import words
from game.play.characters import CAST, FACES, RELATIVES, characters_of
from game.text import printable, without_joiners

MAX_NAME_LENGTH = 20
GUEST = ""


class Seat(msgspec.Struct, frozen=True):
    """Who sits in one place: a person, or a computer of some level."""

    name: str = ""
    level: Level | None = None
    """None for a person."""
    face: str = ""
    """A key of `CAST` for a computer, or of `FACES` for a person. `named` fills in an empty one."""
    person: str | None = None
    """The person's id, or GUEST. Where a record does not say, the name tells who it was."""


def default_seats(players: int, people: int = 1) -> tuple[Seat, ...]:
    return tuple(Seat(level=None if seat < people else Level.MEDIUM) for seat in range(players))


def clean_name(text: str) -> str:
    name = printable(text)[:MAX_NAME_LENGTH]
    return name if without_joiners(name).strip() else without_joiners(name)


def named(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with a face and a printable name each, and no two names alike."""
    seats = tuple(seats)
    result: dict[str, Seat] = {}
    for place, (seat, face) in enumerate(zip(seats, faces_of(seats), strict=True), start=1):
        name = next(name for name in _names(seat, face, place) if name not in result)
        result[name] = replace(seat, name=name, face=face)
    return tuple(result.values())


def faces_of(seats: Sequence[Seat]) -> list[str]:
    """Chosen faces are given out first. None comes twice while another that fits is free."""
    faces = [""] * len(seats)
    for place, seat in enumerate(seats):
        chosen = seat.face.strip().lower()
        if chosen in _fitting(seat, place) and chosen not in faces:
            faces[place] = chosen
    for place, seat in enumerate(seats):
        faces[place] = faces[place] or min(_fitting(seat, place), key=faces.count)
    return faces


def _fitting(seat: Seat, place: int) -> Sequence[str]:
    if seat.level:
        return [character.key for character in characters_of(seat.level)]
    return FACES[place:] + FACES[:place]


def as_recorded(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Named, but for guests who gave no name: theirs is in the language of whoever looks."""
    pairs = zip(seats, named(seats), strict=True)
    return tuple(
        shown if seat.level or seat.name else replace(shown, name="") for seat, shown in pairs
    )


def _names(seat: Seat, face: str, place: int) -> Iterator[str]:
    if seat.level:
        name, spare = CAST[face].name, RELATIVES[seat.level]
        if seat.name in spare:
            yield seat.name
        yield from (name, *spare)
    else:
        name = clean_name(seat.name).strip() or str(words.PERSON.format(number=place))
        yield name
    for number in count(2):
        yield f"{name[: MAX_NAME_LENGTH - 2]} {number}"
