import json
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from msgspec.structs import replace

from game.play.match import Match
from game.play.record import Details
from game.rules import ALL_SEEING, GAMES
from game.rules.lumberjerks.events import Rolled
from game.storage.history import INDEX, History
from tests.histories import NEW_YEAR, finished, given_up, shelve
from tests.saves import store


def read(home):
    history = History(home)
    history.catch_up()
    return history


def deals(history):
    return [int(entry.deal) for entry in history.entries]


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_says_what_a_full_replay_does(home, game):
    record = finished(game)
    store(record)
    history, end = read(home), record.end()
    (entry,) = history.entries
    assert (entry.game, entry.when, entry.seats) == (game, NEW_YEAR, record.seats)
    assert (entry.winners, entry.scores) == (end.winners, tuple(end.scores))
    assert history.record(entry).steps == record.steps


def test_every_roll_is_counted_for_the_seat_that_rolled(home):
    shelve(home, record := finished("lumberjerks"))
    counts = [[0] * 6 for _ in range(record.players)]
    for moment in Match(record).moments:
        if isinstance(event := moment.event(ALL_SEEING), Rolled):
            counts[event.seat][event.die - 1] += 1
    assert all(map(any, counts))
    assert read(home).entries[0].rolls == tuple(map(tuple, counts))


def test_games_are_ordered_by_when_they_ended_not_by_their_files(home):
    for day in (2, 10, 1):
        shelve(home, finished(day=day))
    assert deals(read(home)) == [10, 2, 1]


def test_a_game_that_was_given_up_has_no_winner(home):
    shelve(home, given_up(finished()))
    assert read(home).entries[0].winners == ()


def test_records_from_elsewhere_are_listed_without_dates_or_time_zones(home):
    shelve(home, replace(finished(), details=Details()))
    shelve(
        home, replace(finished(), details=Details(seed=1, finished=NEW_YEAR.replace(tzinfo=None)))
    )
    shelve(home, finished(day=2))
    assert [entry.deal for entry in read(home).entries] == ["", "2", "1"]


def test_a_second_visit_knows_everything_without_reading_a_record(home):
    for day, game in enumerate(GAMES):
        shelve(home, finished(game, day=day))
    first, second = read(home), History(home)
    assert second.complete
    assert second.entries == first.entries


def test_the_index_follows_files_that_are_added_changed_and_removed(home):
    gone = shelve(home, finished(day=1))
    shelve(home, given_up(finished(day=2)))
    read(home)
    gone.unlink()
    shelve(home, finished(day=2))
    shelve(home, finished(day=3))
    history = read(home)
    assert deals(history) == [3, 2]
    assert all(entry.winners for entry in history.entries)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda b: b[:-3], lambda b: b[:40] + bytes([b[40] ^ 1]) + b[41:]]
)
def test_a_damaged_index_is_rebuilt_without_a_word(home, damage):
    shelve(home, finished())
    sound = read(home).entries
    (home / INDEX).write_bytes(damage((home / INDEX).read_bytes()))
    history = read(home)
    assert (history.entries, history.trouble) == (sound, "")
    assert History(home).complete


def test_an_index_that_cannot_be_written_costs_nothing_but_time(home):
    shelve(home, finished())
    (home / INDEX).parent.write_text("in the way")
    history = read(home)
    assert (deals(history), history.trouble) == ([0], "")


def test_catching_up_goes_on_from_where_an_interrupted_visit_stopped(home):
    for day in range(3):
        os.utime(shelve(home, finished(day=day)), (day, day))
    history = History(home)
    history.catch_up(0)
    assert (deals(history), history.complete) == ([2], False)
    history.keep_index()
    assert History(home).progress == pytest.approx(1 / 3)


def test_the_game_on_show_is_read_first(home):
    os.utime(shelve(home, finished("lumberjerks")), (1, 1))
    shelve(home, finished("awimbawe"))
    history = History(home)
    history.hurry("lumberjerks")
    history.catch_up(0)
    assert [entry.game for entry in history.entries] == ["lumberjerks"]


@pytest.mark.parametrize(
    "content",
    [
        finished().encode()[:90],
        replace(finished(), players=7).encode(),
        replace(finished(), steps=("dance",)).encode(),
        replace(finished(), steps=finished().steps[1:]).encode(),
    ],
    ids=["cut short", "wrong seats", "malformed step", "illegal step"],
)
def test_a_damaged_entry_is_set_aside_and_reported_once(home, content):
    shelve(home, finished(day=1))
    (home / "history/bad.json").write_bytes(content)
    history = read(home)
    (kept,) = (home / "history").glob("bad.json.damaged-*")
    assert (deals(history), kept.read_bytes()) == ([1], content)
    assert kept.name in str(history.trouble)
    assert str(read(home).trouble) == ""


@pytest.mark.parametrize("change", [{"format": 3}, {"game": "snap"}])
def test_an_entry_from_a_newer_release_is_left_untouched(home, change):
    path = shelve(home, finished())
    path.write_bytes(newer := json.dumps(json.loads(path.read_bytes()) | change).encode())
    history = read(home)
    assert (history.entries, path.read_bytes()) == ([], newer)
    assert "left as it is" in str(history.trouble)


def test_many_unusable_files_make_one_sentence(home):
    for day in range(5):
        shelve(home, finished(day=day)).write_text("")
    assert str(read(home).trouble).startswith("5 files")


def test_a_folder_that_cannot_be_read_is_reported(home, monkeypatch):
    def refuse(_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        assert "cannot be read" in str(read(home).trouble)


def test_other_files_in_the_folder_are_left_alone(home):
    folder = shelve(home, finished()).parent
    for name in ("notes.txt", ".1234.tmp", "._awimbawe-0.json"):
        (folder / name).write_text("not a record")
    (folder / "old.json").mkdir()
    before, history = sorted(folder.iterdir()), read(home)
    assert (deals(history), history.trouble, sorted(folder.iterdir())) == ([0], "", before)


def test_a_file_that_goes_bad_after_it_was_listed_leaves_the_list(home):
    path, history = shelve(home, finished()), read(home)
    path.write_bytes(replace(finished(), steps=("dance",)).encode())
    assert history.record(history.entries[0]) is None
    assert history.entries == []
    assert "damaged" in str(history.trouble)


def test_two_copies_that_save_and_list_at_once_lose_nothing(home):
    def play_and_look(days):
        start.wait()
        troubles = []
        for day in days:
            store(finished(day=day))
            troubles.append(str(read(home).trouble))
        return "".join(troubles)

    start = Event()
    with ThreadPoolExecutor(2) as copies:
        troubles = copies.map(play_and_look, (range(10), range(10, 20)))
        start.set()
        assert list(troubles) == ["", ""]
    assert deals(read(home)) == list(reversed(range(20)))
