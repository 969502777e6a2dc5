import json
import os
import shutil
import time
from pathlib import Path
from threading import Event

import pytest

from game.ai.levels import Level
from game.play.match import Match
from game.play.record_file import read_record
from game.play.seating import Seat
from game.storage.folder import Folder
from game.storage.saves import Saves
from tests.game.play.test_match import ALONE, play
from tests.saves import archived, full_disk, saved, store

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def folder(home):
    (home / "saves").mkdir(parents=True)
    return Folder(home)


@pytest.fixture
def saves(folder):
    saves = Saves(folder)
    yield saves
    saves.close()


def begun(steps=9):
    return play(Match.new("awimbawe", ALONE, seed=1), steps=steps)


def resume(saves):
    return Match(saves.resume(saves.unfinished()[0]))


def test_a_save_restores_the_position(saves):
    store((match := begun()).record)
    resumed = resume(saves)
    assert (resumed.record, resumed.view(0)) == (match.record, match.view(0))


def test_play_runs_ahead_of_a_slow_disk_and_no_game_displaces_another(saves, monkeypatch):
    disk, (ended, older, match) = Event(), (begun(3), begun(5), begun())
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(10))
    for each in (ended.record, play(ended).record, older.record):
        saves.keep(each)
    for steps in range(10, 15):
        saves.keep(play(match, steps=steps).record)
    assert [save.record for save in saves.unfinished()] == [match.record, older.record]
    assert (resume(saves).record, saved(), archived()) == (match.record, [], [])
    disk.set()
    assert saves.finish_writing()
    assert sorted(saved(), key=lambda record: len(record.steps)) == [older.record, match.record]
    assert archived() == [ended.record]


def test_an_undone_game_stays_one_game_and_moves_to_the_history_at_its_end(saves):
    match = begun(20)
    undone = match.rewound(9)
    store(match.record, undone.record, saves=saves)
    assert saved() == [undone.record]
    store(play(undone).record, undone.record, saves=saves)
    assert (saved(), archived()) == ([], [undone.record])


def test_a_game_that_is_given_up_moves_to_the_history(saves):
    store(record := begun().record)
    saves.give_up(saves.unfinished()[0])
    assert saves.unfinished() == []
    saves.finish_writing()
    assert (saved(), archived()) == ([], [record])


def test_a_save_that_a_crash_left_behind_does_not_overwrite_its_ending(saves, home):
    match = begun()
    stale = match.record
    store(play(match).record)
    (home / "saves/stale.json").write_bytes(stale.encode())
    saves.give_up(saves.unfinished()[0])
    saves.finish_writing()
    assert (saved(), archived()) == ([], [match.record])


def test_a_kill_just_after_the_ending_was_written_does_not_bring_the_game_back(saves, folder, home):
    store((match := begun()).record)
    (path,) = home.glob("saves/*.json")
    last_save = path.read_bytes()
    store(play(match).record)
    path.write_bytes(last_save)
    assert saves.unfinished() == []
    assert saves.finish_writing()
    assert (path.exists(), archived(), folder.notices) == (False, [match.record], [])


def test_an_id_from_a_file_never_becomes_a_path(home):
    match = Match(begun().record.with_details(id="../../out"))
    store(match.record, play(match).record)
    assert [path.parent for path in home.parent.rglob("*.json")] == [home / "history"]


@pytest.mark.parametrize(
    "details", [{"id": "\ud800"}, {"outcomes": ("\ud800",)}, {"seats": (Seat("\ud800"), Seat())}]
)
def test_a_save_with_half_a_surrogate_pair_can_be_written_again(details):
    store(record := begun().record.with_details(**details))
    assert saved() == [record]


@pytest.mark.parametrize("steps", [15, 10_000])
def test_a_failed_write_is_tried_again_unasked_until_it_holds(saves, home, steps):
    match = begun()
    store(earlier := match.record, saves=saves)
    with full_disk():
        saves.keep(play(match, steps=steps).record)
        assert not saves.finish_writing()
        assert "No space left" in saves.failure
        assert saved() == [earlier]
    for _ in range(3000):
        time.sleep(0.01 * saves.busy)
    assert (saved() + archived(), saves.failure) == ([match.record], "")
    assert not list(home.rglob("*.tmp"))


@pytest.mark.parametrize("damage", [lambda data: data[:-30], lambda d: d.replace(b"play", b"pick")])
def test_a_damaged_save_is_set_aside_whole(saves, folder, home, damage):
    content = damage(begun().record.encode())
    (home / "saves" / "awimbawe.json").write_bytes(content)
    assert saves.unfinished(replayed=True) == []
    (kept,) = (home / "saves").iterdir()
    assert kept.read_bytes() == content
    assert list(map(str, folder.notices)) == [
        f"saves/awimbawe.json was damaged, and has been set aside as {kept.name}."
    ]


@pytest.mark.parametrize(
    "content",
    [
        b'{"format": 3}',
        begun().record.encode().replace(b"awimbawe", b"snap"),
        b'{"format": 1, "game": "snap", "options": {"decks": 2}}',
    ],
)
def test_a_game_is_saved_beside_a_file_from_a_newer_release(saves, folder, home, content):
    match = begun()
    store(match.record, saves=saves)
    (path,) = (home / "saves").iterdir()
    path.write_bytes(content)
    store(play(match, steps=11).record, play(match, steps=12).record, saves=saves)
    assert (path.read_bytes(), saved()) == (content, [match.record])
    (notice,) = folder.notices
    assert "left as it is" in str(notice)


def test_a_game_is_saved_beside_an_unreadable_save(saves, home):
    (home / "saves/awimbawe.json").mkdir()
    store(record := begun().record, saves=saves)
    assert saved() == [record]


@pytest.mark.parametrize(
    ("date", "year"),
    [("yesterday", None), (5, None), ("2026-13-45", None), ("2026-12-25 13:06", 2026)],
)
def test_an_odd_date_does_not_damage_a_save(saves, folder, home, date, year):
    content = json.loads(begun().record.encode())
    content["wildtable"]["started"] = date
    (home / "saves/odd.JSON").write_text(json.dumps(content))
    started = saves.resume(saves.unfinished()[0]).details.started
    assert (started and started.year, folder.notices) == (year, [])


def test_only_drafts_are_swept(folder, home):
    for name in (".0123abcd.tmp", "saves/.89abcdef.tmp", "saves/notes.tmp", "saves/.mine.tmp"):
        (home / name).write_text("{")
    folder.sweep()
    assert {path.name for path in home.rglob("*.tmp")} == {"notes.tmp", ".mine.tmp"}


def test_a_save_of_format_1_opens_whole_and_goes_on_in_its_file(saves, home):
    path = shutil.copy(FIXTURES / "save-format-1.json", home / "saves" / "lumberjerks.json")
    match = resume(saves)
    details = match.record.details
    assert match.seats == (
        Seat("Зоя", None, "explorer"),
        Seat("Sable", Level.HARD, "sable"),
        Seat("Pip", Level.EASY, "pip"),
    )
    assert (match.record.options, len(match.record.steps)) == ({"hippies": True}, 16)
    assert (details.seed, details.starter, details.assisted) == (7, 1, True)
    store(play(match, steps=18).record, saves=saves)
    assert saved() == [read_record(path)] == [match.record]
    assert not match.record.details.practice


def test_a_history_entry_of_format_1_opens_whole():
    match = Match(read_record(FIXTURES / "history-format-1.json"))
    assert match.over
    assert match.record.details.finished.year == 2026
