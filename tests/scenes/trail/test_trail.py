from datetime import UTC, datetime
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.analysis.decisions import branch, decisions
from game.deeds import Deed
from game.rules import GAMES
from game.trail.badges import BADGES
from game.trail.stops import trail
from scenes.family import words as family
from scenes.menus import words as menus
from scenes.table import words as table
from scenes.trail import calendar, words
from scenes.trail.medals import Medal
from scenes.trail.rewards import RewardsDialog
from scenes.trail.scene import TrailScene
from tests.families import family_of
from tests.trails import starred


@pytest.fixture(autouse=True)
def people(driver):
    driver.app.family.change(lambda old: family_of("Ann", "Ben", people=old))


def press(driver, key):
    driver.key(key)
    driver.wait()


def stars_shown(driver, number):
    return sum(driver.control(f"Stop {number}").stars)


def test_a_stop_is_played_from_home_and_its_stars_stay_with_the_person(driver):
    driver.choose(menus.TRAIL)
    press(driver, pygame.K_4)
    press(driver, pygame.K_RETURN)
    press(driver, pygame.K_RETURN)
    assert driver.record.details.challenge == "stop 1"
    for turn, _ in enumerate(driver.play_on(driver.by_click, Random(0))):
        if turn == 0:
            press(driver, pygame.K_g)
            assert [met for _, met, _ in driver.top.rows] == [False] * 3
            press(driver, pygame.K_g)
    driver.choose(words.SEE_STARS)
    won = driver.top.rewards.stars
    assert won
    driver.choose(menus.TRAIL)
    assert (driver.top.game, stars_shown(driver, 1)) == ("jalape-no", len(won))
    driver.choose("Ann")
    driver.choose("Ben")
    assert stars_shown(driver, 1) == 0


def test_playing_on_in_a_rivals_seat_is_not_the_stop(driver):
    record = starred("awimbawe", 1, driver.app.family.people.seat_of("ann"))
    other = branch(record, decisions(record, 1)[0])
    assert not other.details.challenge
    driver.app.saves.keep(other.with_details(challenge=record.details.challenge))
    driver.choose(menus.TRAIL)
    driver.choose("Stop 1")
    assert menus.CONTINUE not in [control.label for control in driver.top.controls()]


def test_the_last_stop_is_open_ignores_house_rules_and_can_be_continued(driver):
    def open_last_stop():
        driver.choose(menus.TRAIL)
        driver.choose(GAMES["lumberjerks"].title)
        driver.choose("Stop 10")

    driver.app.settings.of("lumberjerks").options = dict.fromkeys(
        GAMES["lumberjerks"].card_options, 1
    )
    open_last_stop()
    driver.choose(menus.PLAY)
    record = driver.record
    assert (record.options, record.details.seed) == ({}, trail("lumberjerks")[-1].deal)
    driver.choose(table.MENU)
    driver.choose(table.LEAVE)
    open_last_stop()
    driver.choose(menus.CONTINUE)
    assert driver.record.details.id == record.details.id


def test_the_calendar_opens_every_day_up_to_today(driver, monkeypatch):
    monkeypatch.setattr(calendar, "now", lambda: datetime(2027, 3, 14, tzinfo=UTC))
    driver.choose(menus.TRAIL)
    driver.choose("Ann")
    driver.choose(family.GUEST)
    driver.choose(words.DAILY)
    assert [driver.control(f"{day} March 2027").enabled for day in (14, 15)] == [True, False]
    assert not driver.control(words.LATER_MONTH).enabled
    press(driver, pygame.K_PAGEUP)
    driver.choose("28 February 2027")
    driver.choose(menus.PLAY)
    assert (driver.record.details.seed, driver.record.seats[0].person) == (20270228, "")


def test_an_ordinary_game_tells_of_a_new_badge_and_then_offers_the_rematch(driver):
    record = starred("awimbawe", 1)
    record = replace(record, details=replace(record.details, challenge="", practice=False))
    driver.app.saves.keep(record)
    driver.app.routes.to_table(record)
    driver.wait()
    driver.choose(words.NEW_BADGE)
    assert isinstance(driver.top, RewardsDialog)
    driver.choose(table.REMATCH)
    assert not driver.record.details.finished
    driver.app.finish_writing()
    driver.app.routes.to_home()
    driver.wait()
    driver.choose(menus.TRAIL)
    assert isinstance(driver.top, TrailScene)
    assert driver.top.progress.bests["awimbawe", Deed.WIN]
    assert stars_shown(driver, 1) == 0
    driver.choose(words.BADGES)
    assert "first_win" in driver.top.won


def test_every_badge_has_a_picture_of_its_own(driver):
    cache = driver.app.screen.picture_cache
    pictures = [cache.surface(Medal(40, 40, badge.key), 1) for badge in BADGES]
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(BADGES)
