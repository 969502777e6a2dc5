import json
from itertools import islice
from random import Random

import pygame
import pytest

from build.driver import Driver
from game.ai.levels import Level
from game.storage.settings import Speed
from scenes.kit import theme
from scenes.menus.home import HomeScene
from scenes.table.scene import TableScene
from tests.games import random_record


def relaunched(driver):
    """Another copy of the app, as after killing the first: nothing is saved on the way out."""
    driver.loop.window.hide()
    return Driver()


def play_a_little(driver):
    driver.sit_down("awimbawe", [None, Level.EASY])
    *_, scene = islice(driver.play_on(driver.by_click, Random(0)), 4)
    return scene.runner.record


def test_two_clicks_lead_from_launch_to_the_first_card(driver):
    driver.choose("Awimbawé")
    driver.choose("Play")
    assert driver.legal_offers()


def test_the_seats_screen_passes_on_the_starter_the_option_and_the_deal_number(driver):
    driver.choose("LumberJerks")
    driver.choose("Who is wearing the most plaid?")
    for label in ("House rules", "Yes", "Close"):
        driver.choose(label)
    driver.choose("Play a deal again")
    driver.type("42")
    driver.choose("Done")
    driver.choose("Play")
    record = driver.scene.runner.record
    assert (record.steps[1], record.options, record.details.seed) == (
        "first 0",
        {"hippies": True},
        42,
    )


def test_continue_restores_the_position_after_the_app_was_killed(driver):
    record = play_a_little(driver)
    again = relaunched(driver)
    again.choose("Continue")
    assert again.scene.runner.record == record
    again.close()


def test_a_double_click_does_not_press_a_button_of_the_next_screen(driver):
    driver.choose("Awimbawé")
    play = driver.control("Play").box.center
    driver.choose("Back")
    driver.click(driver.control("Awimbawé").box.center)
    driver.click(play)
    assert not isinstance(driver.top, TableScene)


def test_settings_apply_at_once_and_are_remembered_with_the_window_size():
    driver = Driver()
    driver.choose("Settings")
    driver.choose("Relaxed")
    driver.choose("On", 1)
    assert (driver.app.speed, driver.app.screen.text_scale > 1) == (Speed.RELAXED, True)
    driver.resize((1000, 600))
    driver.close()
    again = Driver()
    settings = again.app.settings
    assert (settings.speed, settings.larger_text, settings.window) == (
        Speed.RELAXED,
        True,
        (1000, 600),
    )
    again.close()


def test_larger_text_reaches_the_words_on_the_home_screens_tiles(driver):
    def green_ink():
        foot = driver.picture().subsurface(driver.control("Awimbawé").box.cut_bottom(40)[0])
        return pygame.mask.from_threshold(foot, theme.GREEN, (40, 40, 40)).count()

    usual = green_ink()
    driver.choose("Settings")
    driver.choose("On", 1)
    driver.choose("Close")
    assert green_ink() > 1.2 * usual > 0


def test_a_dropped_record_opens_and_a_bad_one_is_reported(driver, tmp_path):
    path, record = tmp_path / "游戏 1.json", random_record(("awimbawe", 2, {}), 0, length=9)
    path.write_text("{")
    driver.post(pygame.DROPFILE, file=str(path))
    assert isinstance(driver.top, HomeScene)
    assert "cut short" in str(driver.app.folder.notices[0])
    path.write_bytes(record.encode())
    driver.post(pygame.DROPFILE, file=str(path))
    assert driver.scene.runner.record.steps[:9] == record.steps


def test_rematch_deals_anew_and_same_deal_does_not(driver):
    driver.sit_down("awimbawe", [Level.EASY, Level.EASY])
    deal = driver.scene.runner.record.steps[0]
    driver.choose("Scores")
    driver.choose("Same deal again")
    assert driver.scene.runner.record.steps[0] == deal
    driver.choose("Rematch")
    assert driver.scene.runner.record.steps[0] != deal


def test_the_lesson_is_offered_until_it_has_been_opened_and_stays_at_hand(driver):
    driver.choose("Awimbawé")
    driver.choose("New to this game?")
    driver.choose("Skip lesson")
    labels = [str(control.label) for control in driver.top.controls()]
    assert ("Lesson" in labels, "New to this game?" in labels) == (True, False)


@pytest.mark.parametrize(
    ("stored", "path"),
    [({"preferences": {"ask": "never"}}, "preferences.ask"), ({"seats": [{}] * 6}, "seats")],
)
def test_a_setting_that_does_not_fit_its_game_is_named(home, stored, path):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "games": {"lumberjerks": stored}}))
    driver = Driver()
    driver.close()
    (notice,) = driver.app.folder.notices
    assert f"games.lumberjerks.{path}" in str(notice)


def test_choosing_a_volume_unmutes(driver):
    driver.key(pygame.K_q)
    assert driver.app.settings.muted
    for label in ("Settings", "Sound", "Quiet"):
        driver.choose(label)
    assert (driver.app.settings.muted, driver.app.settings.music) == (False, 40)
