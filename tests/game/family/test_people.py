import json

import pytest
from msgspec.json import encode

from game.ai.levels import Level
from game.family.people import BadNameError
from game.family.people_file import PeopleFile
from game.play.match import Match, rematch
from game.play.record_file import read_record
from game.play.seating import GUEST, Seat
from game.storage.folder import Folder
from tests.families import OLD_FOLDER, OLD_NAMES, family_of, names_in, with_old_folder
from tests.saves import load_settings


def opened(home):
    folder = Folder(home)
    file = PeopleFile(folder, load_settings(folder))
    file.finish_writing()
    return file, folder.notices


def add(file, name):
    file.change(lambda people: family_of(name, people=people))
    file.finish_writing()


def test_a_seat_stays_its_persons_through_a_new_name_a_merge_and_a_removal():
    people = family_of("Ann", "Annie")
    ann, annie = people.present
    old, new = Seat(" ANNIE"), people.seat_of(annie)
    people = people.with_person(annie, "Nan", "bob")
    assert people.today(old) == people.today(new) == Seat("Nan", face="bob", person=annie)
    merged = people.with_merged(annie, ann).with_removed(ann)
    assert (merged.id_at(old), merged.id_at(new), merged.present) == (ann, ann, [])
    assert merged.with_merged(annie, "").with_removed(ann, False) == people


def test_a_new_person_does_not_inherit_the_games_of_one_who_had_the_name():
    people = family_of("Ann")
    people = family_of("Ann", people=people.with_person(people.present[0], "Anna", "bob"))
    assert people.today(Seat("Ann")).name == "Anna"


@pytest.mark.parametrize("name", ["", " \n", "aNN "])
def test_an_empty_or_taken_name_is_refused(name):
    with pytest.raises(BadNameError):
        family_of("Ann", name)


def test_two_people_merged_into_each_other_are_one():
    people = family_of("Ann", "Ben")
    ann, ben = people.present
    assert people.with_merged(ann, ben).with_merged(ben, ann).present == [ann]


def test_guests_and_computers_are_nobody_and_a_guests_name_is_not_stored():
    seats = [Seat(), Seat("Ann", person=GUEST), Seat("Player 3"), Seat(level=Level.EASY)]
    record = rematch(Match.new("jalape-no", seats).record)
    assert {family_of("Ann", "Pip").id_at(seat) for seat in record.seats} == {GUEST}
    assert (record.details.seats[0].name, record.seats[0].name) == ("", "Player 1")


def test_an_undo_marks_its_own_seat_and_an_old_mark_every_person():
    match = Match.new("awimbawe", [Seat(), Seat()], seed=1)
    while match.actor < 0:
        match.take(match.chance())
    seat = match.actor
    match.take(match.legal()[0])
    assert match.rewound(len(match.record.steps) - 1).record.helped == (seat,)
    old = [read_record(path).helped for path in (OLD_FOLDER / "history").iterdir()]
    assert sorted(old) == [(), (), (), (), (0, 1)]


def test_the_names_of_an_old_folder_become_people_once_and_its_files_stay_whole(home):
    with_old_folder(home)
    file, notices = opened(home)
    assert (set(names_in(file.people)), notices) == (OLD_NAMES, [])
    assert len({person.face for person in file.people.by_id.values()}) == len(OLD_NAMES)
    for path in OLD_FOLDER.rglob("*.json"):
        assert (home / path.relative_to(OLD_FOLDER)).read_bytes() == path.read_bytes()
    file.change(lambda people: people.with_removed(people.id_at(Seat("Ben"))))
    file.finish_writing()
    assert set(names_in(opened(home)[0].people)) == OLD_NAMES - {"Ben"}


def test_a_name_in_a_practice_game_makes_no_person_at_the_next_start(home):
    record = Match.new("awimbawe", [Seat("Friend"), Seat()]).record
    for details, expected in (({"practice": True}, []), ({}, ["Friend"])):
        (home / "saves").mkdir(parents=True, exist_ok=True)
        (home / "saves" / "awimbawe.json").write_bytes(encode(record.with_details(**details)))
        assert names_in(opened(home)[0].people) == expected


def test_the_only_person_plays_unasked_and_otherwise_a_guest():
    seats = [family_of(*names).lone_player() for names in ((), ("Ann",), ("Ann", "Ben"))]
    assert [seat.name for seat in seats] == ["", "Ann", ""]


def test_two_windows_keep_each_others_people(home):
    (first, _), (second, _) = opened(home), opened(home)
    add(first, "Ann")
    add(second, "Ben")
    first.refresh()
    assert names_in(first.people) == names_in(opened(home)[0].people) == ["Ann", "Ben"]


def test_a_damaged_file_is_set_aside_and_the_people_come_back_from_their_games(home):
    with_old_folder(home)
    (home / "people.json").write_text('{"format": 1, "peo')
    file, notices = opened(home)
    assert (set(names_in(file.people)), len(notices)) == (OLD_NAMES, 1)
    assert len(list(home.glob("people.json.damaged-*"))) == 1


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (path := home / "people.json").write_text('{"format": 2}')
    file, notices = opened(home)
    add(file, "Ann")
    assert (path.read_text(), len(notices), names_in(file.people)) == ('{"format": 2}', 1, ["Ann"])


def test_a_bad_value_costs_only_itself_in_a_file_from_a_windows_editor(home):
    home.mkdir()
    content = {"format": 1, "people": {"a": {"name": "Ann", "removed": 3}, "b": {"name": "Ben"}}}
    (home / "people.json").write_text(json.dumps(content, indent=1), "utf-8-sig", newline="\r\n")
    file, (notice,) = opened(home)
    assert names_in(file.people) == ["Ann", "Ben"]
    assert "people.a.removed" in str(notice)
