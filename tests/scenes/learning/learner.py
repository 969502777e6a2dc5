"""Someone who sits through a lesson, by real mouse and key events."""

import pygame

from scenes.learning.lesson import LessonScene


def begin(driver, game, wait=True):
    scene = LessonScene(driver.app, game, driver.app.scenes.unwind)
    driver.app.scenes.push(scene)
    if wait:
        driver.wait()
    return scene


def attend(driver, game, means):
    """Does as told, to the end. Yields the scene each time that Tuck waits for the learner."""
    scene = begin(driver, game)
    for _ in range(3 * len(scene.course.cues)):
        if scene not in driver.app.scenes.stack:
            return
        if driver.top is scene:
            yield scene
        if offers := driver.legal_offers():
            means(offers[0])
        elif means == driver.by_keyboard:
            driver.key(pygame.K_RETURN)
        else:
            driver.click(driver.top.focus.current(driver.top.controls()).box.center)
        driver.wait()
    raise AssertionError(f"the lesson is stuck at: {scene.course.cue.say}")
