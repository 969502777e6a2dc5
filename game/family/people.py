"""The people whom the app knows, and which seats of which games were theirs.

Records are never rewritten. A seat names a person's id, and what has happened to that person
since is kept here, so a new name, a merge or a removal loses no game and can be taken back.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.family import words
from game.play.characters import FACES
from game.play.record import new_id
from game.play.seating import GUEST, Seat, clean_name
from game.text import ExplainedError, without_joiners

FORMAT = 1
_UNNAMED = re.compile(r"(Player \d+( \d+)?)?")
"""What the first release stored for a seat whose name was left empty."""


class BadNameError(ExplainedError, ValueError):
    """A name that is empty, or somebody else's."""


class Person(msgspec.Struct, frozen=True, kw_only=True):
    """One member of the family, who is the same in every game."""

    name: str = ""
    face: str = ""
    removed: bool = False
    merged_into: str = ""
    """The id of the person whose games this one's now count as."""


class People(msgspec.Struct, frozen=True, kw_only=True):
    """All that the people's file holds. Each change gives a new value."""

    format: int = FORMAT
    by_id: dict[str, Person] = msgspec.field(default_factory=dict, name="people")
    history_read: bool = False
    """Whether the names in the history have become people."""
    fresh_starts: tuple[Annotated[datetime, msgspec.Meta(tz=True)], ...] = ()
    """When the scores were started afresh. Only games since the latest count."""

    @property
    def present(self) -> list[str]:
        """The ids of those who can take a seat, in the order in which they were made."""
        return [key for key in self._unmerged() if not self.by_id[key].removed]

    @property
    def removed(self) -> list[str]:
        return [key for key in self._unmerged() if self.by_id[key].removed]

    @property
    def merged(self) -> list[str]:
        return [key for key in self.by_id if self._followed(key) != key]

    def id_at(self, seat: Seat) -> str:
        """Whose seat it is today. GUEST for a guest or a computer."""
        return self._followed(_stored_id(seat))

    def seat_of(self, person: str) -> Seat:
        """The file may have been edited, so a name may be missing or unprintable."""
        found = self.by_id[person]
        name = clean_name(found.name).strip() or clean_name(person)
        return Seat(name, face=found.face.strip().lower(), person=person)

    def lone_player(self) -> Seat:
        """Who plays when nobody has said: the only person there is, or else a nameless guest."""
        return self.seat_of(self.present[0]) if len(self.present) == 1 else Seat()

    def today(self, seat: Seat) -> Seat:
        """The seat with the name and face that its person has now."""
        person = self.id_at(seat)
        return self.seat_of(person) if person in self.by_id else seat

    def free_id(self, name: str) -> str:
        """It comes from the name if it can, so that two windows make one person of one name."""
        key = _id_from(name)
        return new_id() if key in self.by_id else key

    def free_face(self) -> str:
        return _rarest_face(self.by_id)

    def with_person(self, person: str, name: str, face: str) -> "People":
        """Makes the person, or changes their name and face. Raises BadNameError."""
        if not (name := clean_name(name).strip()):
            raise BadNameError(words.NO_NAME)
        others = (self.by_id[key].name for key in self.present if key != person)
        if taken := [other for other in others if _id_from(other) == _id_from(name)]:
            raise BadNameError(words.NAME_TAKEN.format(name=clean_name(taken[0])))
        return self._changed(person, name=name, face=face)

    def with_removed(self, person: str, removed: bool = True) -> "People":
        return self._changed(person, removed=removed)

    def with_merged(self, person: str, into: str) -> "People":
        """An empty `into` parts the two again."""
        return self._changed(person, merged_into=into)

    def with_seated(self, seats: Iterable[Seat]) -> "People":
        """Makes a person of everybody in these seats who is neither known nor a guest."""
        found = dict(self.by_id)
        for seat in seats:
            if (key := _stored_id(seat)) and key not in found:
                face = seat.face if seat.person and seat.face in FACES else _rarest_face(found)
                found[key] = Person(name=clean_name(seat.name).strip(), face=face)
        return replace(self, by_id=found)

    def with_fresh_start(self, when: datetime) -> "People":
        return replace(self, fresh_starts=(*self.fresh_starts, when))

    def without_fresh_start(self) -> "People":
        return replace(self, fresh_starts=self.fresh_starts[:-1])

    def _unmerged(self) -> list[str]:
        return [key for key in self.by_id if key and self._followed(key) == key]

    def _followed(self, key: str) -> str:
        """Two windows can each merge one person into the other. The least id then stands."""
        way: list[str] = []
        while key not in way:
            way.append(key)
            if key in self.by_id and (into := self.by_id[key].merged_into) and into in self.by_id:
                key = into
        return min(way[way.index(key) :])

    def _changed(self, person: str, **changes: object) -> "People":
        changed = replace(self.by_id.get(person, Person()), **changes)
        return replace(self, by_id=self.by_id | {person: changed})


def _rarest_face(people: dict[str, Person]) -> str:
    return min(FACES, key=[person.face for person in people.values()].count)


def _stored_id(seat: Seat) -> str:
    if seat.level:
        return GUEST
    if seat.person is not None:
        return seat.person
    return GUEST if _UNNAMED.fullmatch(seat.name.strip()) else _id_from(seat.name)


def _id_from(name: str) -> str:
    seen = without_joiners(clean_name(name))
    return unicodedata.normalize("NFC", " ".join(seen.casefold().split()))
