"""No game is lost, no deal is told early, and only fair games count."""

import shutil
from itertools import islice
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from build.driver import Driver
from game.play.deals import deal_code, read_deal
from game.play.match import Match
from game.play.record_file import read_record
from game.storage.words import PARTED
from scenes import cli
from scenes.kit.ui import clipboard
from scenes.menus.home import HomeScene
from scenes.menus.leaving import LeavingScene
from scenes.table.dialogs.victory import VictoryScene
from tests.game.play.test_match import ALONE, play
from tests.game.storage.test_files import FIXTURES
from tests.games import random_record
from tests.histories import finished, shelve
from tests.lumberjerks_deals import dealt
from tests.saves import archived, copy_stuck_in_its_turn, full_disk, saved, store


def begun(steps=9):
    return play(Match.new("awimbawe", ALONE), steps=steps).record


def nearly_over():
    """Has lost its last step, but not its date of ending."""
    whole = play(Match.new("awimbawe", ALONE)).record
    return replace(whole, steps=whole.steps[:-1])


def moves(driver, count=None):
    for _ in islice(driver.play_on(driver.by_click, Random(0)), count and count + 1):
        pass
    return driver.scene.runner.record


def go_home(driver):
    driver.app.scenes.unwind()
    driver.wait()


def start(driver, deal=""):
    go_home(driver)
    driver.choose("Awimbawé")
    driver.choose("Play a deal again")
    driver.type(deal)
    driver.choose("Done")
    driver.choose("Play")


def drop(driver, record, path):
    path.write_bytes(record.encode())
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait()


def labels(driver):
    return [str(control.label) for control in driver.top.controls()]


@pytest.fixture
def command(driver, monkeypatch):
    """Runs `wildtable play`, with the driver's window for the one that it would open."""
    monkeypatch.setattr("scenes.launch.run_app", lambda record, *_: driver.open(record))
    return lambda *arguments: cli.main(["play", *map(str, arguments)])


def test_no_way_into_a_game_displaces_another(driver, command, tmp_path):
    store(first := begun())
    start(driver)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    playing = driver.record
    driver.choose("New game")
    driver.choose("Carry on")
    assert saved()[0].details.id == playing.details.id
    driver.choose("New game")
    driver.choose("New game")
    command("awimbawe")
    assert [record.details.practice for record in saved()] == [False] * 4
    drop(driver, begun(), tmp_path / "a.json")
    drop(driver, finished(), tmp_path / "b.json")
    driver.choose("Rematch")
    assert (len(saved()), saved()[-1], archived()) == (6, first, [])


def test_a_games_seating_offers_its_own_unfinished_game(driver):
    store(record := begun())
    driver.choose("LumberJerks")
    assert "Continue" not in [str(each.label) for each in driver.top.controls()]
    for label in ("Back", "Awimbawé", "Continue"):
        driver.choose(label)
    assert driver.record.details.id == record.details.id


def test_continue_takes_the_latest_and_the_list_resumes_any_other(driver):
    for _ in range(7):
        start(driver)
    records = saved()
    go_home(driver)
    driver.choose("Continue")
    assert driver.scene.runner.record == records[0]
    go_home(driver)
    driver.choose("All 7 unfinished games")
    driver.choose("Next page")
    driver.picture()
    driver.choose("Resume", 1)
    assert driver.scene.runner.record == records[6]
    played = moves(driver, 1)
    assert saved() == [played, *records[:6]]


def test_giving_up_asks_first_and_the_history_shows_the_game_as_abandoned(driver):
    store(record := begun())
    go_home(driver)
    driver.choose("See the unfinished game")
    driver.choose("Give up")
    driver.choose("Keep it")
    assert saved() == [record]
    driver.choose("Give up")
    driver.choose("Give up")
    assert (saved(), archived(), "Continue" in labels(driver)) == ([], [record], False)
    driver.choose("History")
    driver.picture()
    driver.choose("Given up")
    driver.key(pygame.K_END)
    assert driver.top.replayer.at_end


def test_giving_up_the_only_game_on_a_page_shows_the_page_before(driver):
    for _ in range(6):
        start(driver)
    records = saved()
    go_home(driver)
    for label in ("All 6 unfinished games", "Next page", "Give up", "Give up"):
        driver.choose(label)
    assert (labels(driver).count("Resume"), saved()) == (5, records[:5])


def test_no_empty_list_opens_when_another_window_has_ended_the_last_game(driver, home):
    store(begun())
    go_home(driver)
    next((home / "saves").glob("*.json")).unlink()
    driver.choose("See the unfinished game")
    assert "Awimbawé" in labels(driver)
    assert "Continue" not in labels(driver)


def test_the_count_of_moves_does_not_tell_who_was_asked_in_secret():
    plain = dealt([None, None], ["again again"] * 2, "chop, roll 4")
    armed = dealt([None, None], ["again again", "rubber-axe again"], "chop, pass, roll 4")
    assert plain.progress() == armed.progress()
    assert plain.progress().moves == 1


def test_playing_a_file_of_the_saves_continues_it(driver, command, home):
    (home / "saves").mkdir(parents=True)
    path = shutil.copy(FIXTURES / "save-format-1.json", home / "saves/lumberjerks.json")
    command(path)
    record = moves(driver, 1)
    assert saved() == [read_record(path)] == [record]
    assert not record.details.practice


def test_the_second_window_is_told_and_both_games_are_kept(driver):
    store(begun())
    go_home(driver)
    driver.choose("Continue")
    other = Driver()
    other.choose("Continue")
    ahead = moves(other, 4)
    other.close()
    behind = moves(driver, 1)
    assert [record.steps for record in saved()] == [behind.steps, ahead.steps]
    assert PARTED in driver.app.folder.notices


@pytest.mark.parametrize("way", ["window", "home"])
def test_leaving_with_unsaved_steps_asks_and_ends_once_they_are_saved(driver, way):
    start(driver)
    with full_disk():
        record = moves(driver, 2)
        assert "No space left" in str(driver.app.notices.sign)
        if way == "window":
            driver.post(pygame.QUIT)
            driver.post(pygame.QUIT)
        else:
            go_home(driver)
            driver.choose("Quit")
        driver.wait()
        driver.picture()
        assert (type(driver.top), driver.app.running) == (LeavingScene, True)
    driver.step(2)
    assert (saved(), driver.app.notices.sign, driver.app.running) == ([record], "", False)


def test_the_player_may_stay_or_quit_without_the_unsaved_steps(driver):
    with full_disk():
        start(driver)
        for answer, running in (("Stay", True), ("Quit anyway", False)):
            driver.post(pygame.QUIT)
            driver.wait()
            driver.choose(answer)
            assert driver.app.running == running


def test_the_window_goes_on_while_another_process_holds_the_lock(driver, monkeypatch, tmp_path):
    monkeypatch.setattr("game.storage.folder._LOCK_SECONDS", 60)
    with monkeypatch.context() as patch, copy_stuck_in_its_turn():
        patch.setattr(driver.app, "finish_writing", lambda: None)
        start(driver)
        record = moves(driver, 1)
        go_home(driver)
        driver.choose("Continue")
        assert driver.scene.runner.record == record
        drop(driver, nearly_over(), tmp_path / "end.json")
        moves(driver)
        driver.choose("Home")
        driver.choose("History")
        assert (saved(), archived()) == ([], [])
    driver.step(3)
    assert (saved(), len(driver.top.listed)) == ([record], 1)


def test_a_launch_sweeps_what_a_kill_left(home):
    (draft := home / "saves/.0123abcd.tmp").parent.mkdir(parents=True)
    draft.write_text("{")
    Driver().close()
    assert not draft.exists()


def test_the_deal_is_told_only_at_the_end_and_deals_again_as_practice(driver, command, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    start(driver)
    code = deal_code(driver.scene.runner.record.details.seed)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    assert not [label for label in labels(driver) if "Deal" in label]
    driver.choose("Resume")
    first = moves(driver)
    driver.choose("Scores")
    driver.choose(f"Deal {code}")
    assert (copied, read_deal(code)) == ([code], first.details.seed)
    driver.choose("Same deal again")
    start(driver, code.lower().replace("-", " "))
    command("awimbawe", "--seed", code)
    again = [(record.steps[0], record.details.practice) for record in saved()]
    assert (again, first.details.practice) == ([(first.steps[0], True)] * 3, False)


def test_a_mistyped_deal_is_refused_on_the_seats_screen(driver):
    driver.choose("Awimbawé")
    driver.choose("Play a deal again")
    driver.type("4x2")
    driver.choose("Done")
    assert "not a deal number" in str(driver.top.refusal)


def test_a_record_without_a_seed_never_gains_a_number(driver, tmp_path):
    drop(driver, random_record(("awimbawe", 2, {}), 0, length=-4), tmp_path / "a.json")
    go_home(driver)
    driver.choose("Continue")
    moves(driver)
    assert isinstance(driver.top, VictoryScene)
    driver.choose("Scores")
    assert not [label for label in labels(driver) if "deal" in label.lower()]
    driver.choose("Close")
    driver.choose("Home")
    driver.choose("History")
    assert [(entry.deal, entry.practice) for entry in driver.top.listed] == [("", True)]


@pytest.mark.parametrize("changes", [None, ["--seats", "human,expert"], ["--seed", "5"]])
def test_a_friends_record_and_a_changed_save_end_as_practice(
    driver, command, home, tmp_path, changes
):
    if changes:
        store(Match(nearly_over()).record)
        command(*(home / "saves").iterdir(), *changes)
    else:
        drop(driver, nearly_over(), tmp_path / "friend.json")
    moves(driver)
    driver.choose("Home")
    assert (type(driver.top), len(saved())) == (HomeScene, bool(changes))
    driver.choose("Scoreboard")
    assert [(each.total.played, each.practice) for each in driver.top.standings.ranking] == [(0, 1)]


def test_an_older_history_counts_a_deal_once(driver, home):
    for day in range(3):
        path = shelve(home, finished(day=day))
        path.write_bytes(finished(day=day).with_details(seed=7).encode())
    driver.choose("Scoreboard")
    (found,) = driver.top.standings.ranking
    assert (found.total.played, found.practice) == (1, 2)
    driver.choose("Back")
    driver.choose("History")
    assert [entry.practice for entry in driver.top.listed] == [True, True, False]
