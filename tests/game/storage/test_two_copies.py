"""Two copies of the app share one data folder."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import pytest

from game.documents import DocumentError
from game.match import Match
from game.record import read_record
from game.storage.folder import Folder
from game.storage.saves import Saves
from tests.game.storage.test_files import begun, history
from tests.game.test_match import ALONE, play

# Long enough for a copy that nothing holds back to finish. No test needs it to.
MOMENT = 0.3


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """However slow the machine, no copy gives up waiting for its turn."""
    monkeypatch.setattr("game.storage.folder._TURN_SECONDS", 60)


def keep_while_another_copy_cuts_in(home, match, other_match):
    """The other copy saves after this one has read the files, and before it changes any."""
    with ThreadPoolExecutor(1) as other_copy:
        saving = []

        class Interrupted(Folder):
            def write(self, name, content):
                if not saving:
                    saving.append(other_copy.submit(Saves(Folder(home)).keep, other_match))
                    wait(saving, MOMENT)
                return super().write(name, content)

        Saves(Interrupted(home)).keep(match)
        saving[0].result()


def saved(home):
    return Saves(Folder(home)).peek("awimbawe")


def test_an_ending_is_not_overwritten_by_the_copy_that_puts_its_save_away(home):
    ending, new = begun(), begun(3)
    Saves(Folder(home)).keep(ending)
    keep_while_another_copy_cuts_in(home, new, play(ending))
    assert (saved(home), history(home)) == (new.record, [ending.record])


def test_a_save_is_not_removed_by_the_copy_whose_game_ends(home):
    ending, new = begun(), begun(3)
    Saves(Folder(home)).keep(ending)
    keep_while_another_copy_cuts_in(home, play(ending), new)
    assert (saved(home), history(home)) == (new.record, [ending.record])


def test_two_games_that_begin_together_are_both_kept(home):
    first, second = begun(), begun(3)
    keep_while_another_copy_cuts_in(home, first, second)
    assert (saved(home), history(home)) == (second.record, [first.record])


def test_two_copies_that_save_at_once_corrupt_nothing_and_lose_no_ending(home):
    def one_copy(seed):
        own, match = Folder(home), Match.new("awimbawe", ALONE, seed=seed)
        while not match.over:
            Saves(own).keep(play(match, steps=len(match.record.steps) + 1))
        assert not own.notices
        return match.record

    with ThreadPoolExecutor(2) as pool:
        records = list(pool.map(one_copy, (1, 2)))
    assert sorted(history(home), key=lambda record: record.details.seed) == records


@contextmanager
def copy_stuck_in_its_turn():
    program = (
        "from game.storage.folder import Folder, data_folder\n"
        "with Folder(data_folder()).turn(): input('.')\n"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdin=pipe, stdout=pipe) as copy:
        try:
            assert copy.stdout.read(1) == b"."
            yield copy
        finally:
            copy.kill()


def test_a_save_waits_for_another_process_until_that_one_dies(home):
    match = begun()
    with ThreadPoolExecutor(1) as this_copy, copy_stuck_in_its_turn() as other_copy:
        saving = this_copy.submit(Saves(Folder(home)).keep, match)
        assert not wait([saving], MOMENT).done
        other_copy.kill()
        saving.result(30)
    assert saved(home) == match.record


def test_a_frozen_copy_does_not_keep_a_game_from_being_saved(home, monkeypatch):
    monkeypatch.setattr("game.storage.folder._TURN_SECONDS", 0.01)
    match = begun()
    with copy_stuck_in_its_turn():
        Saves(Folder(home)).keep(match)
    assert saved(home) == match.record


def test_a_folder_that_cannot_be_locked_is_saved_in_all_the_same(home):
    (home / ".lock").mkdir(parents=True)
    match = begun()
    Saves(Folder(home)).keep(match)
    assert saved(home) == match.record


def test_a_damaged_file_that_the_other_copy_sets_aside_first_can_be_written_anew(home):
    folder = Folder(home)
    folder.write("game.json", b"{")

    def too_late(path):
        Folder(home).read("game.json", read_record)
        raise DocumentError

    assert folder.read("game.json", too_late) is None
    assert folder.write("game.json", b"{}")
    assert not folder.notices
