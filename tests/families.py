"""A data folder that the first release wrote, and people for tests."""

import shutil
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.ai.levels import Level
from game.family.people import People
from game.play.seating import Seat
from game.storage.history import Entry, Stamp
from tests.histories import NEW_YEAR

OLD_FOLDER = Path(__file__).parent / "fixtures" / "folder-b04d2e9"
OLD_NAMES = {"Ann", "Annie", "Ben", "Grandpa", "Зоя"}
PIP = Seat(level=Level.EASY, face="pip")
TUCK = Seat(level=Level.EXPERT, face="tuck")
_DEALS = count()


def entry(*seats, **changes):
    """A finished game that the first seat won."""
    deal = next(_DEALS)
    about = Stamp(deal, 0, b""), "any", NEW_YEAR, seats, str(deal)
    return replace(
        Entry(*about, (), (0,) * len(seats), (0,), (), NEW_YEAR, False, ({},) * len(seats)),
        **changes,
    )


def with_old_folder(home):
    return shutil.copytree(OLD_FOLDER, home, dirs_exist_ok=True)


def family_of(*names, people=None):
    people = people or People()
    for name in names:
        people = people.with_person(people.free_id(name), name, people.free_face())
    return people


def names_in(people):
    return [people.by_id[person].name for person in people.present]
