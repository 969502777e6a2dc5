"""Two copies of the app share one data folder."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.files.documents import DocumentError
from game.files.words import EMPTY
from game.play.match import Match
from game.play.record_file import read_record
from game.storage.folder import Folder
from game.storage.history import History
from game.storage.saves import Saves
from game.storage.words import PARTED
from tests.game.play.test_match import ALONE, play
from tests.game.storage.test_files import begun, resume
from tests.saves import archived, copy_stuck_in_its_turn, saved, store

END = 10_000


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """However slow the machine, no copy gives up waiting for its turn."""
    monkeypatch.setattr("game.storage.folder._LOCK_SECONDS", 60)


class Window:
    """Has continued the latest game."""

    def __init__(self, home):
        self.folder = Folder(home)
        self.saves = Saves(self.folder)
        self.match = resume(self.saves)

    def play(self, way, steps):
        store(play(self.match, way, steps).record, saves=self.saves)


@pytest.fixture
def windows(home):
    store(play(Match.new("awimbawe", ALONE), steps=9).record)
    return Window(home), Window(home)


@pytest.mark.parametrize("first_steps", [12, 40, END])
@pytest.mark.parametrize("second_steps", [10, 50, END])
def test_the_second_to_write_goes_on_as_a_game_of_its_own(windows, first_steps, second_steps):
    first, second = windows
    first.play(1, first_steps)
    second.play(2, 10)
    second.play(2, second_steps)
    first.play(1, first_steps + 1)
    kept = {record.steps: record.details.practice for record in saved() + archived()}
    assert kept == {first.match.record.steps: False, second.match.record.steps: True}
    assert len(saved() + archived()) == 2
    assert (first.folder.notices, second.folder.notices) == ([], [PARTED])


def test_the_original_counts_even_if_the_copy_ends_first(windows, home):
    first, second = windows
    first.play(1, 12)
    second.play(2, END)
    first.play(1, END)
    (history := History(home)).catch_up()
    (counted,) = (entry for entry in history.entries if not entry.practice)
    assert (len(history.entries), history.record(counted)) == (2, first.match.record)


def test_a_game_given_up_in_one_window_goes_on_in_the_other(windows):
    first, second = windows
    first.saves.give_up(first.saves.unfinished()[0])
    first.saves.finish_writing()
    second.play(2, 12)
    assert archived() == [first.match.record]
    assert [record.steps for record in saved()] == [second.match.record.steps]


def test_a_window_that_resumes_again_takes_up_the_other_ones_steps(windows):
    first, second = windows
    first.play(1, 20)
    second.match = resume(second.saves)
    second.play(2, 22)
    assert (saved(), second.folder.notices) == ([second.match.record], [])


def test_two_copies_that_race_through_one_game_lose_no_ending(windows):
    def race(window, way):
        while not window.match.over:
            window.play(way, len(window.match.record.steps) + 3)
        return window.match.record.steps

    with ThreadPoolExecutor(2) as pool:
        endings = set(pool.map(race, windows, (1, 2)))
    assert ({record.steps for record in archived()}, saved()) == (endings, [])


def test_a_save_waits_for_another_process_until_that_one_dies(home):
    saves, record = Saves(Folder(home)), begun().record
    with copy_stuck_in_its_turn():
        saves.keep(record)
        assert not saves.finish_writing(0.1)
    assert saves.finish_writing()
    assert saved() == [record]


def test_a_frozen_copy_does_not_keep_a_game_from_being_saved(monkeypatch):
    monkeypatch.setattr("game.storage.folder._LOCK_SECONDS", 0.01)
    with copy_stuck_in_its_turn():
        store(record := begun().record)
    assert saved() == [record]


def test_a_folder_that_cannot_be_locked_is_saved_in_all_the_same(home):
    (home / ".lock").mkdir(parents=True)
    store(record := begun().record)
    assert saved() == [record]


def test_a_damaged_file_that_the_other_copy_sets_aside_first_can_be_written_anew(home):
    folder = Folder(home)
    folder.write("game.json", b"{")

    def too_late(path):
        Folder(home).read("game.json", read_record)
        raise DocumentError(EMPTY)

    assert folder.read("game.json", too_late) is None
    assert folder.write("game.json", b"{}")
    assert not folder.notices
