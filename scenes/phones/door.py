"""Lets a phone say who holds it, and decides who it may be."""

from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.family.people import BadNameError
from game.family.words import NAME_TAKEN
from game.phones.party import Party
from game.phones.requests import Make, Pick
from game.play.characters import FACES
from game.play.record import Record
from game.play.seating import GUEST, Seat, clean_name
from game.text import Words
from scenes.kit.render.fonts import missing_letters
from scenes.kit.ui.words import CANNOT_DRAW
from scenes.phones import words
from scenes.phones.attachments import Attachments
from scenes.phones.sheets import Bench, Door, Item
from scenes.shell.app import App
from scenes.table.cast.bust import Bust

_FACE = 64
_NICKNAMES = ("Kiwi", "Mango", "Coco", "Taco", "Nacho", "Lychee", "Papaya", "Mochi", "Tofu")
"""A phone is known by its holder's name, so a guest needs one, in no language."""


class Place(NamedTuple):
    """Somebody whom a phone may be, and the open seat that they would take."""

    holder: Seat
    number: int | None


class Doorkeeper:
    """Before a game, a phone may be anybody who has none. At a table it needs an open seat."""

    def __init__(self, app: App, party: Party) -> None:
        self._app = app
        self._party = party
        self._notices: dict[int, Words] = {}

    def sheet(self, phone: int, record: Record | None, attachments: Attachments) -> Door | Bench:
        if not (places := self._places(record)):
            return Bench(me=None, line=str(words.NO_OPEN_SEAT))
        people = [
            portrait(key, _as_offered(key, place.holder), attachments)
            for key, place in places.items()
        ]
        faces = [
            portrait(face, Seat(str(words.FACE.format(number=number)), face=face), attachments)
            for number, face in enumerate(FACES if "guest" in places else (), 1)
        ]
        return Door(people=people, faces=faces, notice=str(self._notices.get(phone, "")))

    def admit(self, phone: int, request: Pick | Make, record: Record | None) -> Place | None:
        places = self._places(record)
        if isinstance(request, Pick):
            return places.get(request.key)
        if "guest" not in places or request.face not in FACES:
            return None
        if missing_letters(request.name):
            self._notices[phone] = CANNOT_DRAW
            return None
        family, name = self._app.family, clean_name(request.name).strip()
        if any(seat.name == name for seat in self._taken(record)):
            self._notices[phone] = NAME_TAKEN.format(name=name)
            return None
        person = family.people.free_id(name)
        try:
            family.change(lambda people: people.with_person(person, name, request.face))
        except BadNameError as error:
            self._notices[phone] = error.message
            return None
        return Place(family.people.seat_of(person), places["guest"].number)

    def _places(self, record: Record | None) -> dict[str, Place]:
        """A seat with a name is for that person. One without is for anybody."""
        if record is None:
            return self._anybody(None, record)
        places, seats = {}, record.seats
        for number in sorted(self._party.open_seats.intersection(record.people), reverse=True):
            if record.details.seats and record.details.seats[number].name:
                places[f"seat {number}"] = Place(seats[number], number)
            else:
                places |= self._anybody(number, record)
        return places

    def _taken(self, record: Record | None) -> list[Seat]:
        """Everybody who has a seat or a phone."""
        return [*(record.seats if record else ()), *self._party.holders.values()]

    def _anybody(self, number: int | None, record: Record | None) -> dict[str, Place]:
        people, taken = self._app.family.people, self._taken(record)
        known = [people.seat_of(person) for person in people.present]
        ids, names = set(map(people.id_at, taken)), {seat.name for seat in taken}
        holders = {
            f"person {n}": seat
            for n, seat in enumerate(known)
            if seat.person not in ids and seat.name not in names
        }
        names |= {seat.name for seat in known}
        guests = (f"{name} {n}".removesuffix(" 1") for n in count(1) for name in _NICKNAMES)
        face = min(FACES, key=[seat.face for seat in taken].count)
        guest = Seat(next(name for name in guests if name not in names), face=face, person=GUEST)
        return {key: Place(holder, number) for key, holder in (holders | {"guest": guest}).items()}


def _as_offered(key: str, seat: Seat) -> Seat:
    return replace(seat, name=str(words.GUEST.format(name=seat.name))) if key == "guest" else seat


def portrait(key: str, seat: Seat, attachments: Attachments) -> Item:
    picture = Bust(_FACE, _FACE, seat.face or FACES[0])
    return Item(key=key, name=seat.name, picture=attachments.picture(picture))
