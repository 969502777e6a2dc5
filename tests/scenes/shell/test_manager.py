"""Which scenes get time and frames, and that every control can be named."""

from functools import partial
from itertools import islice
from random import Random

import pygame
import pytest

from game.ai.levels import Level
from game.rules import GAMES
from scenes.history.playback import PlaybackScene
from scenes.kit.ui.actions import Action
from scenes.kit.ui.bindings import Bindings
from scenes.kit.ui.inputs import Key
from scenes.kit.ui.scene import Scene
from scenes.shell.dialog import Dialog
from scenes.table.dialogs.log import LogScene
from tests.histories import finished
from tests.scenes.checks import assert_controls_are_named


@pytest.mark.parametrize("pauses", [True, False])
def test_a_dialog_stops_the_game_only_if_it_asks_to(driver, pauses):
    driver.sit_down("jalape-no", [None, Level.EASY, Level.EASY])
    driver.by_click(driver.legal_offers()[0])
    dialog, before = Dialog(driver.app, "Wait", 400, 200), driver.record.steps
    dialog.pauses = pauses
    driver.app.scenes.push(dialog)
    driver.wait()
    assert driver.top is dialog
    assert (driver.record.steps == before) == pauses


def test_scenery_gets_frames_while_nothing_is_busy(driver):
    class Swaying(Scene):
        needs_frame = True

    driver.app.scenes.push(Swaying())
    driver.wait()
    assert driver.loop.needs_frame
    driver.app.scenes.pop()
    driver.come_to_rest()
    assert not driver.loop.needs_frame


def test_every_action_has_a_key():
    assert all(map(Bindings().keys.press_for, Action))


def test_a_key_does_what_the_one_table_says(driver):
    driver.app.rebind(Bindings(Bindings().keys.bound(Action.LOG, Key(pygame.K_q))))
    driver.sit_down("awimbawe", [None, Level.EASY])
    driver.key(pygame.K_q)
    assert isinstance(driver.top, LogScene)


@pytest.mark.parametrize("game", GAMES)
def test_every_control_has_a_label_and_an_id_of_its_own(driver, game):
    routes = driver.app.routes
    driver.app.saves.keep(record := finished(game))
    for go in (
        *(partial(route, game) for route in (routes.to_seats, routes.to_rules, routes.to_lesson)),
        partial(routes.to_house_rules, game),
        lambda: driver.app.scenes.push(PlaybackScene(driver.app, record)),
        *(routes.to_settings, routes.to_history, routes.to_scoreboard, routes.to_people),
        routes.to_home,
    ):
        go()
        driver.wait()
        assert_controls_are_named(driver.top)
    driver.sit_down(game, [None] * max(2, GAMES[game].players[0]))
    for scene in islice(driver.play_on(driver.by_keyboard, Random(0)), 12):
        assert_controls_are_named(scene)
