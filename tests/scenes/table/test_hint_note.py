"""A hint's note: the reason, the runner-up, and asking "Why not…?" without playing."""

from random import Random

import pygame
import pytest

from game.ai.levels import Level
from game.coach.advice import chance_line
from game.play import computers
from game.rules import GAMES, Step
from scenes.table import words


@pytest.fixture(autouse=True)
def hasty_expert(monkeypatch):
    monkeypatch.setattr(computers, "LONGEST_THOUGHT", 0)


def hint_at_a_choice(driver, game, players):
    driver.sit_down(game, [None] + [Level.EASY] * (players - 1))
    while len(driver.scene.presenter.feed.question.legal) < 2 or driver.scene.presenter.feed.window:
        driver.by_click(driver.decisive_offers()[0])
        driver.wait()
    driver.key(pygame.K_h)
    driver.wait()
    return driver.scene.presenter.feed.hint.opinions


def try_a_move(driver, use, rng):
    while True:
        offer = rng.choice(driver.decisive_offers())
        use(offer)
        driver.wait()
        if isinstance(offer.act, Step):
            return offer.act


@pytest.mark.parametrize("game", GAMES)
def test_any_move_can_be_asked_about_and_none_is_played(driver, game):
    opinions = hint_at_a_choice(driver, game, min(5, GAMES[game].players[-1]))
    scene, steps, rng = driver.scene, driver.record.steps, Random(1)
    note, cards = scene.hint_note, scene.table.stage.board.pieces
    assert note.text == (opinions[0].reason, chance_line(opinions[0], opinions[0]))
    assert not any(note.box.overlap(c.box) for c in cards if c.kind == "card")
    driver.choose(words.WHY_NOT)
    for use in (driver.by_click, driver.by_drag, driver.by_keyboard):
        opinion = scene.presenter.feed.hint.opinion(try_a_move(driver, use, rng))
        assert str(note.text[0]).endswith(str(opinion.reason))
        assert driver.record.steps == steps
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    assert (driver.top, scene.advised) == (scene, opinions[0].step)
    try_a_move(driver, driver.by_click, rng)
    assert len(driver.record.steps) > len(steps)
    assert note.box is None


def test_asking_again_shows_the_runner_up_and_then_the_best_again(driver):
    best, second, *_ = hint_at_a_choice(driver, "awimbawe", 2)
    for expected in (second, best):
        driver.key(pygame.K_h)
        driver.wait()
        assert driver.scene.advised == expected.step
        assert driver.scene.hint_note.text[0] == expected.reason


def test_at_a_shared_screen_the_note_goes_when_the_hand_is_hidden(driver):
    driver.sit_down("awimbawe", [None, None])
    scene = driver.scene
    while scene.presenter.curtain is not None or not scene.presenter.feed.question:
        driver.key(pygame.K_RETURN)
        driver.wait()
    driver.key(pygame.K_h)
    driver.wait()
    if scene.presenter.curtain is not None:
        assert scene.hint_note.box is None
        driver.key(pygame.K_RETURN)
        driver.wait()
    assert scene.hint_note.box
    assert scene.conceal()
    assert (scene.hint_note.box, scene.hint_note.buttons()) == (None, [])
