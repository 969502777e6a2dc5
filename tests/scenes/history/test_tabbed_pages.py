import pygame
import pytest

from scenes.history import reading, tabbed_page
from scenes.history.history import HistoryScene
from scenes.history.playback import PlaybackScene
from scenes.menus.home import HomeScene
from scenes.menus.seats import SeatsScene
from tests.histories import finished, given_up, shelve


@pytest.fixture
def history(driver, home):
    for day in range(20):
        shelve(home, finished("lumberjerks" if day % 4 == 0 else "awimbawe", day=day))
    shelve(home, given_up(finished(day=-1)))
    driver.choose("History")
    return driver.top


def rows(driver):
    return [each for each in driver.top.controls() if hasattr(each, "entry")]


def deals(driver):
    return [int(row.entry.deal) for row in rows(driver)]


@pytest.mark.parametrize("page", ["History", "Scoreboard"])
def test_an_empty_page_invites_to_a_game(driver, page):
    driver.choose(page)
    driver.picture()
    driver.choose("LumberJerks")
    driver.choose("Play LumberJerks")
    assert isinstance(driver.top, SeatsScene)


def test_finished_games_are_listed_newest_first_and_a_tab_filters_them(driver, history):
    assert deals(driver) == [19, 18, 17, 16, 15, 14]
    driver.key(pygame.K_END)
    driver.choose("LumberJerks")
    assert deals(driver) == [16, 12, 8, 4, 0]
    driver.picture()
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.top, HomeScene)


def test_the_list_scrolls_by_wheel_keys_and_bar_and_stops_at_its_ends(driver, history):
    driver.post(pygame.MOUSEWHEEL, y=-2)
    assert deals(driver)[0] == 17
    driver.key(pygame.K_PAGEDOWN)
    assert deals(driver)[0] == 11
    driver.post(pygame.MOUSEWHEEL, y=50)
    assert deals(driver)[0] == 19
    driver.drag(tabbed_page.PAGE.at(0.99, 0.05), (0, 2000))
    assert deals(driver)[-1] == -1


def test_the_arrow_keys_walk_past_the_page_and_enter_opens_that_game(driver, history):
    for _ in range(8):
        driver.key(pygame.K_DOWN)
    assert history.focus.current(history.controls()).entry.deal == "12"
    driver.key(pygame.K_RETURN)
    assert driver.top.replayer.presenter.table.context.game == "lumberjerks"


def test_a_game_that_has_vanished_leaves_the_list_when_it_is_chosen(driver, history, home):
    (home / "history/awimbawe-19.json").unlink()
    driver.click(rows(driver)[0].box.center)
    assert deals(driver)[0] == 18
    driver.click(rows(driver)[0].box.center)
    assert isinstance(driver.top, PlaybackScene)


def test_a_long_history_opens_before_it_has_been_read(driver, home, monkeypatch):
    monkeypatch.setattr(reading, "_OPENING_SECONDS", 0)
    monkeypatch.setattr(reading, "_FRAME_SECONDS", 0)
    for day in range(12):
        shelve(home, finished(day=day))
    driver.click(driver.control("History").box.center)
    assert 0 < len(driver.top.listed) < 12
    driver.picture()
    driver.wait()
    assert len(driver.top.listed) == 12


def test_only_a_game_with_a_die_has_rolls(driver, home):
    records = [finished("lumberjerks", seed, day=seed + 1) for seed in range(3)]
    for record in (*records, given_up(finished("lumberjerks", day=0)), finished(day=-1)):
        shelve(home, record)
    driver.choose("Scoreboard")
    driver.choose("LumberJerks")
    (found,), won = driver.top.standings.ranking, sum(0 in r.end().winners for r in records)
    assert (found.total.played, found.total.won, found.abandoned) == (3, won, 1)
    driver.picture()
    driver.tab_to(driver.control("Last game’s rolls").box)
    rolled = sum(step.startswith("roll") for step in records[-1].steps)
    assert sum(each.total for each in driver.top.sheet.items) == rolled
    driver.picture()
    driver.choose("Awimbawé")
    assert "All rolls" not in [str(control.label) for control in driver.top.controls()]


def test_a_game_is_deleted_only_after_a_question_and_comes_back_whole(driver, history, home):
    content = (path := home / "history/awimbawe-18.json").read_bytes()
    driver.choose("Delete this game", 1)
    driver.choose("Keep it")
    assert deals(driver)[:3] == [19, 18, 17]
    for _ in range(2):
        driver.choose("Delete this game", 1)
        driver.choose("Delete")
    assert deals(driver)[:3] == [19, 16, 15]
    driver.choose("Back")
    driver.choose("History")
    driver.choose("Undo delete")
    assert deals(driver)[:3] == [19, 17, 16]
    driver.choose("Undo delete")
    assert (deals(driver)[:3], path.read_bytes()) == ([19, 18, 17], content)


def test_a_game_that_another_window_has_deleted_is_reported(driver, history, home):
    driver.choose("Delete this game")
    (home / "history/awimbawe-19.json").unlink()
    driver.choose("Delete")
    assert (deals(driver)[0], len(driver.app.folder.notices)) == (18, 1)


def test_a_copy_shows_neither_deal_nor_cards_while_its_original_is_unfinished(driver):
    saves, whole = driver.app.saves, finished(day=7)
    saves.keep(original := given_up(whole))
    saves.keep(original.for_practice())
    saves.give_up(saves.unfinished()[0])
    saves.finish_writing()
    driver.choose("History")
    assert [row.entry.deal for row in rows(driver)] == [""]
    driver.click(rows(driver)[0].box.center)
    driver.app.routes.to_review(whole.for_practice())
    assert isinstance(driver.top, HistoryScene)
    saves.keep(whole)
    saves.finish_writing()
    driver.choose("Back")
    driver.choose("History")
    assert deals(driver) == [7, 7]
    driver.click(rows(driver)[0].box.center)
    assert isinstance(driver.top, PlaybackScene)
