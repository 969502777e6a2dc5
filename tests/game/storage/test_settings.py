import json
import shutil

import pytest

from game.ai.levels import Level
from game.play.seating import MAX_NAME_LENGTH, Seat
from game.storage.folder import Folder
from game.storage.settings import Settings, SettingsFile, Speed
from tests.game.storage.test_files import FIXTURES
from tests.saves import full_disk, load_settings

SOUND = (FIXTURES / "settings-format-1.json").read_text("utf-8")


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(FIXTURES / "settings-format-1.json", home / "settings.json")


def keep(file):
    file.keep()
    file.finish_writing()


def test_settings_of_format_1_open_whole(path, home):
    settings = load_settings(Folder(home))
    assert (settings.speed, settings.volume, settings.window) == (Speed.FAST, 40, (1600, 900))
    assert (settings.reduced_motion, settings.larger_text) == (True, True)
    game = settings.of("lumberjerks")
    assert (game.seats[0].name, game.options) == ("Зоя", {"hippies": True})
    assert game.preferences == {"ask": "always"}


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["volume"], 101),
        (["volume"], None),
        (["format"], "1"),
        (["speed"], "warp"),
        (["window"], [0, 900]),
        (["larger_text"], "yes"),
        (["games"], []),
        (["games", "lumberjerks", "seats", 1, "level"], "wizard"),
        (["games", "lumberjerks", "seats", 0], 7),
        (["games", "lumberjerks", "options", "hippies"], "on"),
    ],
)
def test_a_bad_value_costs_only_itself_and_is_named(path, home, keys, value):
    content = parent = json.loads(SOUND)
    for key in keys[:-1]:
        parent = parent[key]
    parent[keys[-1]] = value
    path.write_text(json.dumps(content))
    found = load_settings(folder := Folder(home))
    del parent[keys[-1]]
    path.write_text(json.dumps(content))
    assert found == load_settings(Folder(home)) != Settings()
    (notice,) = folder.notices
    assert ".".join(map(str, keys)) in str(notice)


def test_letter_case_and_a_windows_editor_change_nothing(path, home):
    clean = load_settings(folder := Folder(home))
    edited = SOUND.replace('"fast"', '"Fast"').replace('"hard"', '"HARD"')
    edited = edited.replace('"always"', '"Always"')
    path.write_text(edited, "utf-8-sig", newline="\r\n")
    assert (load_settings(folder), folder.notices) == (clean, [])


def test_two_copies_each_write_only_what_they_changed(path, home):
    first, second = SettingsFile(Folder(home)), SettingsFile(Folder(home))
    first.settings.volume = 100
    first.settings.of("awimbawe").seats = seats = (Seat("Ann"), Seat("", Level.HARD))
    first.settings.of("lumberjerks").options = {}
    keep(first)
    second.settings.window = (1000, 600)
    second.settings.of("awimbawe")
    keep(second)
    keep(second)
    both = load_settings(Folder(home))
    assert (both.volume, both.window, both.of("awimbawe").seats) == (100, (1000, 600), seats)
    assert both.of("lumberjerks").options == {}


def test_a_change_outlasts_a_full_disk(path, home):
    file = SettingsFile(folder := Folder(home))
    file.settings.volume = 0
    with full_disk():
        keep(file)
    file.close()
    assert (load_settings(folder).volume, len(folder.notices)) == (0, 1)


def test_damaged_settings_are_set_aside_before_new_ones_are_written(path, home):
    path.write_text(SOUND[:60])
    keep(SettingsFile(Folder(home)))
    (kept,) = home.glob("settings.json.damaged-*")
    assert (kept.read_text(), load_settings(Folder(home))) == (SOUND[:60], Settings())


def test_settings_from_a_newer_release_are_left_untouched(path, home):
    path.write_text('{"format": 2}')
    keep(SettingsFile(folder := Folder(home)))
    assert (path.read_text(), len(folder.notices)) == ('{"format": 2}', 1)


def test_settings_with_half_a_surrogate_pair_can_be_written_again(path, home):
    path.write_text('{"format": 1, "games": {"\\ud800": {}}}')
    keep(SettingsFile(Folder(home)))
    assert list(load_settings(Folder(home)).games) == ["\ud800"]


def test_a_name_in_the_settings_is_cleaned_like_a_typed_one(path, home):
    seats = [{"name": "A\0n\ud800n\nabelle of Avalon the Third"}]
    path.write_text(json.dumps({"format": 1, "games": {"awimbawe": {"seats": seats}}}))
    name = "Annabelle of Avalon the Third"[:MAX_NAME_LENGTH]
    assert load_settings(Folder(home)).of("awimbawe").seats == (Seat(name),)
