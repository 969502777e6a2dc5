from itertools import cycle

import pygame
import pytest

from build.inline_worker import InlineWorker
from game.ai.worker import WorkerError
from game.analysis.review import Chance, Comparison, Review, decisions
from game.rules import GAMES
from scenes.history import words
from scenes.history.playback import PlaybackScene
from scenes.history.review import ReviewScene
from scenes.kit import theme
from scenes.menus.home import HomeScene
from tests.histories import finished, given_up
from tests.saves import saved, store


class HeldJob:
    """A review that ends when the test says so, and finds as many mistakes as it says."""

    def __init__(self, record, seat):
        self.choices, self.length = decisions(record, seat), len(record.steps)
        self.done = self.cancelled = False
        self.progress = 0.5
        self.mistakes = 3

    @property
    def result(self):
        if self.mistakes is None:
            raise WorkerError("It broke.")
        chances = [*(Chance(each.number, 0.5) for each in self.choices), Chance(self.length, 0)]
        mistakes = [
            Comparison(each, next(s for s in each.legal if s != each.played), 0.3, 0.5, 0.01)
            for each in self.choices[: self.mistakes]
        ]
        return Review(chances, mistakes, self.choices)

    def cancel(self):
        self.cancelled = True


class HeldWorker(InlineWorker):
    def submit(self, function, *args):
        self.job = HeldJob(*args)
        return self.job


def begin(driver, game="awimbawe"):
    driver.app.worker = HeldWorker()
    driver.app.scenes.push(ReviewScene(driver.app, finished(game), 0))
    driver.step(10)
    return driver.app.worker.job


def finish(driver, job, mistakes=3):
    job.done, job.mistakes = True, mistakes
    driver.wait()
    return driver.top


@pytest.mark.parametrize("way", ["button", "escape"])
def test_cancel_stops_the_worker_and_goes_back(driver, way):
    job = begin(driver)
    driver.picture()
    if way == "button":
        driver.choose(words.CANCEL)
    else:
        driver.key(pygame.K_ESCAPE)
    assert job.cancelled
    assert isinstance(driver.top, HomeScene)


def test_a_worker_that_fails_is_reported(driver):
    job = begin(driver)
    assert isinstance(finish(driver, job, None), HomeScene)
    assert driver.app.folder.notices == ["It broke."]


@pytest.mark.parametrize(("game", "mistakes"), list(zip(GAMES, cycle((3, 2, 1)))))
def test_a_mistake_leads_to_its_position_and_back(driver, game, mistakes):
    job = begin(driver, game)
    scene = finish(driver, job, mistakes)
    assert len(scene.cards) == mistakes
    driver.picture()
    driver.choose(words.SEE_POSITION, mistakes - 1)
    assert driver.top.replayer.presenter.table.stage.view == job.choices[mistakes - 1].view
    driver.key(pygame.K_r)
    assert driver.top is scene


def test_the_preferred_card_is_lit_until_the_game_moves_on(driver):
    def lit():
        sprites = driver.top.replayer.presenter.table.stage.board.sprites
        return [sprite.piece.about for sprite in sprites if sprite.highlight.glow == theme.ADVICE]

    scene = finish(driver, begin(driver))
    driver.choose(words.SEE_POSITION, 1)
    assert lit() == [scene.cards[1].mistake.other.card]
    driver.key(pygame.K_RIGHT)
    assert lit() == []


def test_any_point_of_the_chart_opens_by_keyboard_and_by_pointer(driver):
    scene = finish(driver, job := begin(driver), 0)
    driver.picture()
    while scene.focus.current(scene.controls()).box != scene.chart.box:
        driver.key(pygame.K_TAB)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    assert driver.top.replayer.presenter.table.stage.view == job.choices[2].view
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.click(scene.chart.box.at(0.99, 0.5))
    assert driver.top.replayer.at_end


def test_playing_on_is_a_practice_game_beside_the_unfinished_one(driver):
    store(unfinished := given_up(finished(day=5)))
    finish(driver, job := begin(driver))
    driver.choose(words.PLAY_ON, 1)
    assert driver.scene.runner.record.details.practice
    assert driver.scene.table.stage.view == job.choices[1].view
    assert driver.legal_offers()
    assert saved() == [driver.scene.runner.record, unfinished]


def test_another_seat_can_be_reviewed_and_a_finished_review_is_kept(driver):
    scene = finish(driver, first := begin(driver))
    driver.click(driver.control("Pip").box.center)
    second = driver.app.worker.job
    assert (scene.seat, scene.cards, second.choices[0].view.viewer) == (1, [], 1)
    driver.key(pygame.K_ESCAPE)
    assert second.cancelled
    assert scene.cards[0].mistake.decision == first.choices[0]


def test_a_playback_offers_a_real_review_of_the_seat_on_show(driver):
    driver.app.scenes.push(PlaybackScene(driver.app, finished("lumberjerks")))
    driver.top.replayer.look_as(1)
    driver.key(pygame.K_r)
    driver.wait()
    assert driver.top.cards
    assert all(card.mistake.decision.view.viewer == 1 for card in driver.top.cards)
