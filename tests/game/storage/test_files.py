import errno
import json
import os
import shutil
from pathlib import Path
from threading import Event

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.levels import Level
from game.match import Match
from game.record import read_record
from game.seating import Seat
from game.storage.folder import Folder
from game.storage.saves import Saves
from game.storage.settings import Settings, Speed, load_settings, save_settings
from tests.game.test_match import ALONE, play

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def folder(home):
    (home / "saves").mkdir(parents=True)
    return Folder(home)


def begun(steps=9):
    return play(Match.new("awimbawe", ALONE, seed=1), steps=steps)


def history(home):
    return [read_record(path) for path in home.glob("history/*")]


def test_a_save_restores_the_position(folder):
    match = begun()
    Saves(folder).keep(match)
    resumed = Saves(folder).resume("awimbawe")
    assert (resumed.record, resumed.view(0)) == (match.record, match.view(0))


@pytest.fixture
def disk(monkeypatch):
    """Holds up every write until it is set."""
    ready = Event()
    monkeypatch.setattr(os, "fsync", lambda _: ready.wait(10))
    return ready


def test_play_runs_ahead_of_a_slow_disk_and_resumes_from_the_last_step(folder, home, disk):
    saves, match = Saves(folder), begun()
    for steps in range(10, 15):
        saves.keep_soon(play(match, steps=steps))
    assert not (home / "saves/awimbawe.json").exists()
    disk.set()
    assert saves.resume("awimbawe").record == match.record


def test_a_game_that_waits_for_the_disk_is_not_lost_to_the_next_one(folder, home, disk):
    saves, matches = Saves(folder), [begun(3), begun(5), begun(7)]
    for match in matches:
        saves.keep_soon(match)
    disk.set()
    saves.keep_soon(play(matches[-1]))
    assert sorted(history(home), key=lambda record: len(record.steps)) == [
        m.record for m in matches
    ]
    assert saves.peek("awimbawe") is None


def test_a_finished_game_moves_to_the_history(folder, home):
    saves, match = Saves(folder), begun()
    saves.keep(match)
    saves.keep(play(match))
    assert saves.peek("awimbawe") is None
    assert history(home) == [match.record]


def test_a_new_game_moves_the_unfinished_one_to_the_history(folder, home):
    saves, old, new = Saves(folder), begun(), begun(3)
    saves.keep(old)
    saves.keep(new)
    assert (saves.peek("awimbawe"), history(home)) == (new.record, [old.record])


def test_a_stale_save_does_not_overwrite_the_ending_of_its_game(folder, home):
    saves, match = Saves(folder), begun()
    stale = Match(match.record)
    for each in (play(match), stale, begun(3)):
        saves.keep(each)
    assert history(home) == [match.record]


def test_an_id_from_a_file_never_becomes_a_path(folder, home):
    record = begun().record
    match = Match(replace(record, details=replace(record.details, id="../../out")))
    Saves(folder).keep(play(match))
    assert [path.parent for path in home.parent.rglob("*.json")] == [home / "history"]


@pytest.mark.parametrize(
    "details", [{"id": "\ud800"}, {"outcomes": ("\ud800",)}, {"seats": (Seat("\ud800"), Seat())}]
)
def test_a_save_with_half_a_surrogate_pair_can_be_written_again(folder, home, details):
    record = begun().record
    record = replace(record, details=replace(record.details, **details))
    (home / "saves" / "awimbawe.json").write_text(json.dumps(msgspec.to_builtins(record)))
    Saves(folder).keep(begun(3))
    assert history(home) == [record]


def test_settings_with_half_a_surrogate_pair_can_be_written_again(folder, home):
    (home / "settings.json").write_text('{"format": 1, "games": {"\\ud800": {}}}')
    save_settings(folder, load_settings(folder))
    assert list(load_settings(folder).games) == ["\ud800"]


def test_a_name_in_the_settings_is_cleaned_like_a_typed_one(folder, home):
    seats = [{"name": "A\0n\ud800n\nabelle of Avalon"}]
    content = {"format": 1, "games": {"awimbawe": {"seats": seats}}}
    (home / "settings.json").write_text(json.dumps(content))
    assert load_settings(folder).of("awimbawe").seats == (Seat("Annabelle of"),)


def test_a_full_disk_leaves_the_last_save_whole_and_warns_once(folder, home, monkeypatch):
    saves, match = Saves(folder), begun()
    saves.keep(match)
    earlier = match.record

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    saves.keep(play(match, steps=10))
    saves.keep(play(match, steps=11))
    (notice,) = folder.notices
    assert "No space left" in notice
    assert saves.peek("awimbawe") == earlier
    assert len(list((home / "saves").iterdir())) == 1


@pytest.mark.parametrize("damage", [lambda data: data[:-30], lambda d: d.replace(b"play", b"pick")])
def test_a_damaged_save_is_set_aside_whole(folder, home, damage):
    content = damage(begun().record.encode())
    (home / "saves" / "awimbawe.json").write_bytes(content)
    assert Saves(folder).resume("awimbawe") is None
    (kept,) = (home / "saves").iterdir()
    assert kept.read_bytes() == content
    assert folder.notices == [
        f"saves/awimbawe.json was damaged, and has been set aside as {kept.name}."
    ]


def test_damaged_settings_are_set_aside_before_new_ones_are_written(folder, home):
    (home / "settings.json").write_text('{"format": 1, "volume": "loud"}')
    save_settings(folder, load_settings(folder))
    (kept,) = home.glob("settings.json.damaged-*")
    assert "loud" in kept.read_text()
    assert load_settings(folder) == Settings()


def test_files_from_a_newer_release_are_left_untouched(folder, home):
    paths = [home / "settings.json", home / "saves" / "awimbawe.json"]
    for path in paths:
        path.write_text('{"format": 2}')
    save_settings(folder, load_settings(folder))
    Saves(folder).keep(begun())
    assert [path.read_text() for path in paths] == ['{"format": 2}'] * 2
    assert len(folder.notices) == 2


def test_a_save_of_format_1_opens_whole(folder, home):
    shutil.copy(FIXTURES / "save-format-1.json", home / "saves" / "lumberjerks.json")
    match = Saves(folder).resume("lumberjerks")
    details = match.record.details
    assert match.seats == (Seat("Зоя"), Seat("Sable", Level.HARD), Seat("Pip", Level.EASY))
    assert (match.record.options, len(match.record.steps)) == ({"hippies": True}, 16)
    assert (details.seed, details.starter, details.assisted) == (7, 1, True)


def test_a_history_entry_of_format_1_opens_whole():
    match = Match(read_record(FIXTURES / "history-format-1.json"))
    assert match.over
    assert match.record.details.finished.year == 2026


def test_settings_of_format_1_open_whole(folder, home):
    shutil.copy(FIXTURES / "settings-format-1.json", home / "settings.json")
    settings = load_settings(folder)
    assert (settings.speed, settings.volume, settings.window) == (Speed.FAST, 40, (1600, 900))
    assert (settings.reduced_motion, settings.larger_text) == (True, True)
    game = settings.of("lumberjerks")
    assert (game.seats[0].name, game.options) == ("Зоя", {"hippies": True})
    assert game.preferences == {"ask": "always"}
