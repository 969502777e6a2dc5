from functools import partial

import pygame
import pytest
from msgspec import structs

from game.rules import ALL_SEEING, GAMES
from game.storage.settings import Speed
from scenes.games.catalogue import LISTINGS
from scenes.history import words
from scenes.history.playback import PlaybackScene
from scenes.kit.geometry import STAGE
from scenes.table.dialogs.log import LogScene
from scenes.table.dialogs.recap import RecapScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.setup import lay_table
from tests.histories import finished


def watch(driver, game="awimbawe"):
    driver.app.scenes.push(PlaybackScene(driver.app, finished(game)))
    driver.wait()
    return driver.top.replayer


def look_as(driver, label):
    driver.key(pygame.K_v)
    driver.wait()
    driver.choose(label)


def at_rest(driver, game, replayer):
    view = replayer.timeline.view(replayer.position, replayer.viewer)
    return lay_table(
        driver.app, LISTINGS[game], finished(game), view, replayer.home
    ).stage.board.pieces


@pytest.mark.parametrize("game", GAMES)
def test_after_every_step_either_way_the_table_is_as_if_freshly_laid(driver, game):
    replayer = watch(driver, game)
    look_as(driver, words.ALL_OPEN)
    top_strip = STAGE.cut_top(50)[0].inset(305, 0)
    for key in [pygame.K_RIGHT] * 45 + [pygame.K_LEFT] * 5 + [pygame.K_END, pygame.K_LEFT]:
        before = replayer.position
        driver.key(key)
        driver.wait()
        if isinstance(driver.top, SummaryScene | RecapScene):
            driver.key(pygame.K_ESCAPE)
        assert (replayer.position < before) == (key == pygame.K_LEFT)
        assert replayer.presenter.table.stage.board.pieces == at_rest(driver, game, replayer)
        assert not any(
            top_strip.holds(p.box.at(0.5, 0)) for p in replayer.presenter.table.stage.board.pieces
        )
    driver.picture()


def test_larger_text_reaches_the_names_of_a_lunch_that_is_played_back(driver):
    driver.app.settings.larger_text = True
    driver.app.settings_changed()
    replayer = watch(driver, "jungle-brunch")
    while not (
        names := [
            each for each in replayer.presenter.table.stage.board.pieces if each.kind == "tag"
        ]
    ):
        driver.key(pygame.K_RIGHT)
        driver.wait()
    assert all(name.picture.text_scale > 1 for name in names)


def test_a_resize_under_a_dialog_paints_the_bar_as_a_resize_before_it_does(driver):
    def bar(*doings):
        driver.resize((1280, 720))
        watch(driver)
        for doing in doings:
            doing()
            driver.wait()
        return pygame.image.tobytes(driver.picture().subsurface(0, 0, 1024, 150), "RGB")

    resize, ask = partial(driver.resize, (1024, 768)), partial(driver.key, pygame.K_v)
    assert bar(ask, resize) == bar(resize, ask)


def test_a_seat_sees_only_its_own_cards_until_all_are_opened(driver):
    def open_hands():
        pieces = [
            piece for piece in replayer.presenter.table.stage.board.pieces if not piece.face_down
        ]
        return {piece.zone[1] for piece in pieces if piece.zone[0] == "hand"}

    replayer = watch(driver)
    assert open_hands() == {0}
    look_as(driver, "Pip")
    assert (open_hands(), replayer.presenter.table.context.home) == ({1}, 1)
    look_as(driver, words.ALL_OPEN)
    assert (open_hands(), replayer.viewer) == ({0, 1}, ALL_SEEING)


def test_buttons_wheel_and_slider_reach_both_ends_and_go_no_further(driver):
    replayer = watch(driver)
    driver.post(pygame.MOUSEWHEEL, y=1)
    assert replayer.position == replayer.timeline.start
    driver.choose(words.LAST)
    driver.post(pygame.MOUSEWHEEL, y=-1)
    assert replayer.at_end
    assert "wins the game" in str(replayer.presenter.caption)
    driver.click((790, 30))
    assert replayer.share == pytest.approx(0.5, abs=0.02)
    driver.drag((790, 30), (-50, 400))
    assert replayer.at_start


def test_the_log_ends_with_the_line_on_show(driver):
    replayer = watch(driver)
    driver.key(pygame.K_PAGEDOWN)
    driver.key(pygame.K_l)
    assert isinstance(driver.top, LogScene)
    assert driver.top.lines[-1][1] == str(replayer.presenter.caption)


def test_it_plays_by_itself_to_the_end_and_space_pauses_it(driver):
    replayer = watch(driver)
    driver.key(pygame.K_SPACE)
    driver.step(30)
    driver.key(pygame.K_SPACE)
    driver.wait()
    assert 0 < replayer.share < 0.5
    replayer.slide_to(0.95)
    driver.key(pygame.K_SPACE)
    driver.wait()
    assert (replayer.at_end, replayer.running) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_keys_drummed_in_mid_flight_leave_a_true_table(driver, game):
    replayer = watch(driver, game)
    driver.app.speed_override = Speed.NORMAL
    for key in [pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RIGHT] * 6:
        driver.key(key)
        driver.step(2)
    driver.wait()
    assert replayer.position == replayer.timeline.stops(0)[12]
    assert replayer.presenter.table.stage.board.pieces == at_rest(driver, game, replayer)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_cards_that_step_back_fly_in_an_arc_only_without_reduced_motion(driver, reduced_motion):
    driver.app.settings = structs.replace(driver.app.settings, reduced_motion=reduced_motion)
    replayer = watch(driver)
    driver.key(pygame.K_RIGHT)
    driver.wait()
    driver.app.speed_override = Speed.NORMAL
    driver.key(pygame.K_LEFT)
    assert replayer.presenter.table.stage.board.travelling
    assert (
        any(sprite.airborne for sprite in replayer.presenter.table.stage.board.sprites)
        != reduced_motion
    )
