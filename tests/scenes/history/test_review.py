from itertools import cycle

import pygame
import pytest

from build.inline_worker import InlineWorker
from game.ai.worker import WorkerError
from game.analysis.decisions import decisions
from game.analysis.duel import Comparison
from game.analysis.luck import BadLuck
from game.analysis.review import Chance, Finding, Review
from game.coach.words import ONLY_MOVE as REASON
from game.play.match import Match
from game.rules import GAMES
from scenes.history import words
from scenes.history.playback import PlaybackScene
from scenes.history.review import ReviewScene
from scenes.kit import theme
from scenes.menus.home import HomeScene
from scenes.table.offers import next_piece
from tests.histories import finished, given_up
from tests.saves import saved, store


class HeldJob:
    """A review that ends when the test says so, and finds as many mistakes as it says."""

    def __init__(self, record, seat):
        self.choices, self.length = decisions(record, seat), len(record.steps)
        self.done = self.cancelled = False
        self.progress = 0.5
        self.mistakes, self.extras = 3, False

    @property
    def result(self):
        if self.mistakes is None:
            raise WorkerError("It broke.")
        chances = [*(Chance(each.number, 0.5) for each in self.choices), Chance(self.length, 0)]
        mistakes = [
            Comparison(each, next(s for s in each.legal if s != each.played), 0.3, 0.5, 0.01)
            for each in self.choices[: self.mistakes]
        ]
        findings = [Finding(each, REASON) for each in mistakes]
        if not self.extras:
            return Review(chances, findings, self.choices)
        luck = BadLuck(self.choices[-1], 0.5, 0, REASON, is_final=True)
        return Review(chances, findings[1:], self.choices, findings[0], [luck])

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


def finish(driver, job, mistakes=3, unveil=True):
    job.done, job.mistakes = True, mistakes
    driver.wait()
    for _ in range(unveil * (mistakes or 0)):
        driver.choose(words.SHOW_ME)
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
    assert lit() == [scene.cards[1].mistake.comparison.other.card]
    driver.key(pygame.K_RIGHT)
    assert lit() == []


@pytest.mark.parametrize("game", GAMES)
def test_the_better_move_stays_hidden_until_it_is_found(driver, game):
    def make(step):
        for _ in range(3):
            offers = driver.legal_offers()
            piece = next_piece(step, offers)
            ways = [o for o in offers if o.act == step] or [o for o in offers if o.piece == piece]
            driver.by_click(ways[0])
            driver.wait()
            if ways[0].act == step:
                return

    review = finish(driver, begin(driver, game), 1, unveil=False)
    duel = review.cards[0].mistake.comparison
    driver.choose(words.TRY_AGAIN)
    make(duel.decision.played)
    assert (driver.top.advised, str(driver.top.verdict)) == (None, str(words.SAME_AGAIN))
    make(duel.other)
    assert driver.top.verdict == words.FOUND_IT.format(reason=REASON)
    driver.choose(words.TO_REVIEW)
    assert driver.top is review
    assert driver.control(words.SEE_POSITION)


def test_the_best_decision_is_on_the_first_page_and_bad_luck_on_the_next(driver):
    job = begin(driver)
    job.extras = True
    scene = finish(driver, job, 4, unveil=False)
    assert [card.kind for card in scene.cards[::4]] == [words.BEST_DECISION, words.BAD_LUCK]
    driver.key(pygame.K_PAGEDOWN)
    driver.wait()
    driver.picture()
    driver.choose(words.SEE_POSITION)
    assert driver.top.replayer.presenter.table.stage.view == job.choices[-1].view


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
    assert scene.cards[0].decision == first.choices[0]


def test_a_playback_offers_a_real_review_of_the_seat_on_show(driver):
    driver.app.scenes.push(PlaybackScene(driver.app, finished("lumberjerks")))
    driver.top.replayer.look_as(1)
    driver.key(pygame.K_r)
    driver.wait()
    assert driver.top.cards
    assert all(card.decision.view.viewer == 1 for card in driver.top.cards)


@pytest.mark.parametrize("won", [True, False])
def test_only_a_winner_is_shown_the_best_decision_first(driver, won):
    record = finished("awimbawe")
    seat = next(seat for seat in (0, 1) if (seat in Match(record).view(seat).winners) == won)
    driver.app.worker = HeldWorker()
    driver.app.scenes.push(ReviewScene(driver.app, record, seat))
    driver.app.worker.job.extras = True
    scene = finish(driver, driver.app.worker.job, unveil=False)
    assert [card.kind for card in scene.cards].index(words.BEST_DECISION) == (0 if won else 2)
