"""Someone who sits through a lesson, by real mouse and key events."""

import pygame

from scenes.learning.lesson import LessonScene
from scenes.table.offers import next_piece


def begin(driver, game, wait=True):
    scene = LessonScene(driver.app, game, driver.app.scenes.unwind)
    driver.app.scenes.push(scene)
    if wait:
        driver.wait()
    return scene


def tucks_choice(driver):
    """The offer that makes the first of the lesson's moves, or the next part of it."""
    move, offers = driver.scene.course.moves[0], driver.legal_offers()
    whole = [offer for offer in offers if offer.act == move]
    return (whole or [offer for offer in offers if offer.piece == next_piece(move, offers)])[0]


def attend(driver, game, means):
    """Does as told, to the end. Yields the scene each time that Tuck waits for the learner."""
    scene = begin(driver, game)
    for _ in range(4 * len(scene.course.lesson.cues)):
        if scene not in driver.app.scenes.stack:
            return
        if driver.top is scene:
            yield scene
        if scene.presenter.offers:
            means(tucks_choice(driver))
        elif means == driver.by_keyboard:
            driver.key(pygame.K_RETURN)
        else:
            driver.click(driver.top.focus.current(driver.top.controls()).box.center)
        driver.wait()
    raise AssertionError(f"the lesson is stuck at: {scene.course.line.say}")
