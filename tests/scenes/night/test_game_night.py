from random import Random

import pygame
import pytest

from assets import art_file
from build.driver import Driver
from game.ai.levels import Level
from game.family.awards import AWARDED
from game.family.night import Night, NightFile, NightGame
from game.phones.addresses import Address
from game.play.seating import Seat
from game.storage.settings import Speed
from scenes.menus import words as menus
from scenes.menus.home import HomeScene
from scenes.night import words
from scenes.night.award_card import EMBLEMS
from scenes.night.game_card import GameCard
from scenes.night.planning import PlanningScene
from scenes.night.podium import PodiumScene
from scenes.night.standings import NightStandingsScene
from scenes.phones.link import PhoneLink
from scenes.table import words as table
from tests.nights import play, played_out
from tests.scenes.phones.tables import arrive, settle

SEATS = (Seat("Ada"), *[Seat(level=Level.EASY)] * 2)
NEXT = words.PLAY_GAME.format(title="Jalape-NO!")


@pytest.fixture
def begun(driver):
    """At the standings after the first of two games."""
    driver.app.night.keep(Night(seats=SEATS, games=(NightGame("jalape-no", {"rounds": 1}),) * 2))
    play(driver.app.night, driver.app.saves, [0])
    driver.choose(menus.GAME_NIGHT)
    return driver


def games_shown(driver):
    return [each.game for each in driver.top.controls() if isinstance(each, GameCard)]


def test_the_run_is_chosen_among_the_games_that_fit(driver):
    driver.choose(menus.GAME_NIGHT)
    driver.choose("Jungle Brunch")
    assert games_shown(driver) == ["jungle-brunch", "lumberjerks", "jalape-no"]
    driver.choose(words.TAKE_OUT)
    driver.choose(words.ADD_GAME)
    driver.choose("Jungle Brunch")
    assert games_shown(driver) == ["lumberjerks", "jalape-no", "jungle-brunch"]
    assert [each.options for each in driver.top.run] == [{}, {"rounds": 2}, {"rounds": 5}]
    driver.choose("Pip")
    driver.choose("Clover")
    driver.choose(words.SHORT_GAMES)
    driver.choose(menus.PLAY)
    assert (driver.record.game, driver.record.players, driver.record.options) == (
        "jalape-no",
        6,
        {},
    )
    assert len(driver.app.night.plan.games) == 1


def test_a_night_goes_on_after_a_restart_and_ends_on_the_podium(begun):
    begun.choose(NEXT)
    record = begun.record
    begun.close()
    driver = Driver((960, 540))
    try:
        driver.choose(menus.GAME_NIGHT)
        driver.choose(words.CONTINUE_GAME.format(title="Jalape-NO!"))
        assert driver.record == record
        for _ in driver.play_on(driver.by_keyboard, Random(0)):
            pass
        driver.choose(menus.NIGHT_POINTS)
        assert isinstance(driver.top, PodiumScene)
        assert sum(driver.top.score.totals) == 18
        driver.picture()
        driver.choose(words.GOOD_NIGHT)
        driver.choose(menus.GAME_NIGHT)
        assert isinstance(driver.top, PlanningScene)
        assert len(driver.top.plan.seats) == 3
    finally:
        driver.close()


def test_the_menu_of_a_nights_game_offers_no_new_deal(begun):
    begun.choose(NEXT)
    begun.choose(table.MENU)
    labels = [each.label for each in begun.top.controls()]
    assert (table.LEAVE in labels, table.NEW_GAME in labels) == (True, False)


def test_the_next_games_rules_and_lesson_lead_back_to_the_night(begun):
    begun.choose(menus.HOW_TO_PLAY)
    assert begun.top.listing.key == "jalape-no"
    begun.choose("Play the lesson")
    begun.choose("Skip lesson")
    assert isinstance(begun.top, NightStandingsScene)


def test_ending_early_asks_and_a_key_only_hurries_the_podium(begun):
    begun.choose(words.END_NIGHT)
    begun.choose(words.PLAY_ON)
    assert isinstance(begun.top, NightStandingsScene)
    begun.choose(words.END_NIGHT)
    begun.app.speed_override = Speed.NORMAL
    begun.click(begun.control(words.END_NIGHT).box.center)
    begun.step(8, 0.05)
    assert begun.top.headline == words.WHO_WINS
    begun.key(pygame.K_RETURN)
    begun.step()
    assert not begun.top.showing
    assert begun.top.headline != words.WHO_WINS
    assert sum(begun.top.score.totals) == 9
    begun.wait()
    begun.key(pygame.K_ESCAPE)
    assert isinstance(begun.top, HomeScene)


def in_another_window(driver, change):
    driver.app.finish_writing()
    night = NightFile(driver.app.folder)
    change(night)
    night.close()


def test_ending_early_drops_no_game_that_another_window_has_finished(begun):
    begun.choose(words.END_NIGHT)
    in_another_window(begun, lambda night: play(night, begun.app.saves, [1]))
    begun.choose(words.END_NIGHT)
    assert list(begun.top.score.outcomes) == [0, 1]


def test_a_new_night_does_not_replace_one_that_another_window_has_begun(driver):
    other = Night(seats=SEATS, games=(NightGame("jalape-no"),))
    driver.choose(menus.GAME_NIGHT)
    in_another_window(driver, lambda night: night.keep(other))
    driver.choose(menus.PLAY)
    assert driver.app.night.plan == other
    assert isinstance(driver.top, NightStandingsScene)


def test_a_phone_stays_joined_through_the_night(driver):
    app, rng = driver.app, Random(0)
    app.family.change(lambda people: people.with_person("ada", "Ada", "bob"))
    driver.choose(menus.GAME_NIGHT)
    app.use_phones(PhoneLink(app, Address("127.0.0.1")))
    app.routes.to_phones()
    phone = arrive(driver, "person 0")
    driver.wait()
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.choose(menus.PLAY)
    for game in ("Jungle Brunch", "LumberJerks", "Jalape-NO!"):
        if game != "Jungle Brunch":
            driver.choose(words.PLAY_GAME.format(title=game))
        settle(driver, [phone])
        assert driver.scene.runner.phones == {0}
        assert phone.move_at_random(rng) == 204
        driver.wait()
        app.saves.keep(played_out(driver.record))
        app.routes.to_night()
        settle(driver, [phone])
    assert isinstance(driver.top, PodiumScene)
    assert [holder.name for holder in app.phones.holders] == ["Ada"]


def test_every_deed_has_its_words_and_its_emblem():
    assert set(words.AWARDS) == set(EMBLEMS) == set(AWARDED)
    assert all(art_file(name).is_file() for name in EMBLEMS.values())
