"""At a shared screen, nothing of a hand can be seen once its owner has stopped looking."""

from functools import partial
from itertools import islice
from random import Random
from zlib import crc32

import pygame
import pytest

from game.rules import GAMES, ONLOOKER, Step
from game.storage.settings import Speed
from scenes.kit.motion import effects
from tests.lumberjerks_deals import dealt

PLAIN, ARMED = "fox again", "fox chainsaw"


@pytest.fixture(autouse=True)
def seeded_effects(monkeypatch):
    monkeypatch.setattr(effects, "Random", partial(Random, 0))


def film(driver, hand, steps, act, frames=12):
    """What shows after `act`, at a LumberJerks table of two people where seat 0 holds `hand`."""
    driver.app.speed_override = Speed.INSTANT
    driver.open(dealt([None, None], [hand, "again again"], steps, rolls=[4]))
    driver.scene.table.layout._camp.die.rng.seed(0)
    driver.picture()
    act(driver)
    driver.app.speed_override = Speed.NORMAL
    pictures = []
    for _ in range(frames):
        pictures.append(crc32(driver.picture().get_buffer()))
        driver.step()
    driver.post(pygame.WINDOWFOCUSLOST)
    return pictures


def assert_alike(driver, steps, act):
    assert film(driver, PLAIN, steps, act) == film(driver, ARMED, steps, act)


def show_the_cards(driver):
    driver.wait()
    driver.choose("Show the cards")
    driver.picture()
    assert any(piece.about for piece in driver.scene.table.stage.lying(("hand", 0)))
    driver.app.speed_override = Speed.NORMAL


def test_the_hand_is_down_before_the_die_is_thrown(driver):
    def look_and_chop(driver):
        driver.key(pygame.K_1)
        show_the_cards(driver)
        driver.key(pygame.K_SPACE)

    assert_alike(driver, "", look_and_chop)


def test_the_rest_of_the_hand_does_not_fly_off_face_up(driver):
    def play_fox(driver):
        show_the_cards(driver)
        driver.by_drag(next(o for o in driver.legal_offers() if str(o.act) == "play fox 1"))

    assert_alike(driver, "chop, roll 1", play_fox)


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_l, pygame.K_F1])
def test_no_hand_lies_open_under_a_dialog_or_after_it(driver, key):
    def open_dialog(driver):
        show_the_cards(driver)
        driver.key(key)

    assert_alike(driver, "chop, roll 1", open_dialog)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    assert driver.control("Show the cards")


def test_a_hint_tells_nothing_while_the_hand_is_hidden(driver):
    assert_alike(driver, "", lambda driver: driver.key(pygame.K_h))


@pytest.mark.parametrize("game", GAMES)
def test_every_step_turns_the_hand_down_at_once(driver, game):
    driver.sit_down(game, [None] * max(2, GAMES[game].players[0]))
    closed = []

    def click_and_check(offer):
        driver.app.speed_override = Speed.RELAXED
        seat = driver.scene.table.stage.view.viewer
        driver.by_click(offer)
        if isinstance(offer.act, Step) and seat != ONLOOKER:
            hand = [
                s for s in driver.scene.table.stage.board.sprites if s.piece.zone == ("hand", seat)
            ]
            closed.append(all(sprite._showing.face_down for sprite in hand))
        driver.app.speed_override = Speed.INSTANT

    list(islice(driver.play_on(click_and_check, Random(0)), 25))
    assert closed
    assert all(closed)
