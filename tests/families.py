"""A data folder that the first release wrote, and people for tests."""

import shutil
from pathlib import Path

from game.family.people import People

OLD_FOLDER = Path(__file__).parent / "fixtures" / "folder-b04d2e9"
OLD_NAMES = {"Ann", "Annie", "Ben", "Grandpa", "Зоя"}


def with_old_folder(home):
    return shutil.copytree(OLD_FOLDER, home, dirs_exist_ok=True)


def family_of(*names, people=None):
    people = people or People()
    for name in names:
        people = people.with_person(people.free_id(name), name, people.free_face())
    return people


def names_in(people):
    return [people.by_id[person].name for person in people.present]
