"""What every table shares: its bar, its life and the way that a game ends."""

import pygame
import pytest
from msgspec.structs import replace

from build.driver import Driver
from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.storage.settings import Speed
from game.trail.stops import trail
from scenes.kit.motion import timing
from scenes.kit.motion.ambience import REST_AFTER
from scenes.table import words
from scenes.table.dialogs.log import LogScene
from scenes.table.dialogs.recap import RecapScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.dialogs.victory import VictoryScene
from tests.games import random_record
from tests.scenes.monkey.checks import assert_picture_is_fresh

ALONE = [None, Level.EASY]


def test_the_bar_has_three_buttons_and_the_menu_has_the_rest_with_their_keys(driver):
    driver.sit_down("awimbawe", ALONE)
    assert [tool.label for tool in driver.scene.bar()] == [words.MENU, words.HINT, words.UNDO]
    driver.key(pygame.K_l)
    assert isinstance(driver.top, LogScene)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.choose(words.MENU)
    driver.choose(words.LOG)
    assert isinstance(driver.top, LogScene)
    driver.key(pygame.K_ESCAPE)
    assert driver.top is driver.scene


def test_on_the_trail_the_goals_take_the_place_of_undo_which_works_from_the_menu(driver):
    driver.open(trail("awimbawe")[0].record_for(Seat("Ada")))
    assert [tool.label for tool in driver.scene.bar()] == [words.MENU, words.HINT, words.GOALS]
    before = driver.record.steps
    driver.by_click(driver.decisive_offers()[0])
    driver.wait()
    assert driver.record.steps != before
    driver.choose(words.MENU)
    driver.choose(words.UNDO)
    assert driver.record.steps == before


@pytest.fixture
def lively():
    driver = Driver((960, 540), lively=True)
    driver.sit_down("awimbawe", ALONE)
    yield driver
    driver.close()


def moves(driver):
    before = driver.app.ambience.time
    driver.step(10)
    return driver.app.ambience.time > before and driver.loop.needs_frame


def test_the_scenery_comes_to_rest_and_wakes_at_a_touch(lively):
    assert moves(lively)
    lively.step(round(REST_AFTER / 0.05))
    assert not (moves(lively) or lively.loop.needs_frame)
    lively.move((5, 5))
    assert moves(lively)


@pytest.mark.parametrize("game", GAMES)
def test_living_scenery_repeats_no_stroke_that_has_changed(lively, game):
    lively.sit_down(game, [None, *[Level.EASY] * (GAMES[game].players[0] - 1)])
    lively.picture()
    for _ in range(20):
        lively.step(seconds=1 / 15)
        assert_picture_is_fresh(lively)


def test_the_scenery_stands_still_while_hidden_or_with_reduced_motion(lively):
    lively.post(pygame.WINDOWMINIMIZED)
    assert not moves(lively)
    lively.post(pygame.WINDOWRESTORED)
    assert moves(lively)
    lively.app.settings.reduced_motion = True
    lively.app.settings_changed()
    assert not moves(lively)


def test_the_last_lunch_explains_itself_before_the_feast_and_gives_no_totals(driver):
    whole = random_record(("jungle-brunch", 2, {"rounds": 3}), seed=0)
    driver.open(replace(whole, steps=whole.steps[:-1]).with_details(seats=(Seat(), Seat())))
    for _ in range(9):
        if isinstance(driver.top, RecapScene):
            break
        offers = driver.decisive_offers()
        driver.by_click(offers[0]) if offers else driver.key(pygame.K_SPACE)
        driver.wait()
    assert driver.record.details.finished
    assert [(row.seat, len(row.cells)) for row in driver.top.summary.rows] == [(0, 1), (1, 1)]
    driver.move(driver.scene.table.stage.lying(("up", 0))[0].at)
    driver.wait()
    driver.picture()
    assert driver.top.magnifier.sheet
    driver.choose(words.CARRY_ON)
    assert isinstance(driver.top, VictoryScene)


def test_a_new_language_does_not_end_a_finished_game_again(driver, monkeypatch):
    monkeypatch.setattr(driver.app.sounds, "play", lambda name, *_: played.append(name))
    played, whole = [], random_record(("jalape-no", 3, {}), seed=0)
    seats = tuple(Seat(level=Level.EASY) for _ in range(3))
    driver.open(replace(whole, steps=whole.steps[:-1]).with_details(seats=seats))
    driver.key(pygame.K_ESCAPE)
    old = driver.top
    driver.app.choose_language("de")
    driver.wait()
    assert driver.top is driver.scene is not old
    driver.choose(words.RESULT)
    driver.choose(words.SCORES)
    driver.choose(words.LAST_ROUND)
    assert isinstance(driver.top, SummaryScene)
    assert played.count("victory") == 1


def test_the_last_sheet_waits_behind_the_ending(driver):
    whole = random_record(("jalape-no", 3, {}), seed=0)
    seats = tuple(Seat(level=Level.EASY) for _ in range(3))
    driver.loop.open(replace(whole, steps=whole.steps[:-1]).with_details(seats=seats))
    tops = set()
    for _ in range(200):
        driver.step()
        tops.add(type(driver.top))
    assert VictoryScene in tops
    assert SummaryScene not in tops
    driver.choose(words.SCORES)
    driver.choose(words.LAST_ROUND)
    assert isinstance(driver.top, SummaryScene)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_keeps_no_scenery_from_the_table_before_it(driver, game):
    most = GAMES[game].players[-1]
    for seats in (most, *GAMES[game].players[:2]):
        driver.sit_down(game, [None] * seats)
        assert_picture_is_fresh(driver)


def test_a_summary_that_closes_itself_rests_while_an_animal_is_pointed_at(driver):
    driver.loop.open(Match.new("jungle-brunch", [Seat(level=Level.EASY)] * 2, seed=1).record)
    while not isinstance(driver.top, RecapScene):
        driver.step()
    recap, driver.app.speed_override = driver.top, Speed.NORMAL
    driver.move(recap.controls()[-1].box.center)
    driver.wait(limit=1000)
    assert driver.top is recap
    driver.move((5, 5))
    driver.step(round(timing.SUMMARY / 0.05) + 1)
    assert driver.top is not recap
