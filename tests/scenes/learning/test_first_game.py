import pygame
import pytest
from msgspec.structs import replace

from game.ai.job import Job
from game.play.seating import Seat
from game.rules import GAMES
from game.teaching.lesson import Course, first_game, lesson
from scenes.games.catalogue import LISTINGS
from scenes.learning import words
from scenes.learning.first_game import FirstGameScene
from scenes.learning.guide import bubble_over
from scenes.learning.lights import boxes_offered


@pytest.fixture
def scene(driver):
    """The last trick of a one-round game: the red pepper wins it, and any other card loses."""
    script = lesson("jalape-no")
    last_choice = max(number for number, cue in enumerate(script.cues) if cue.answers)
    steps = tuple(script.steps_before(last_choice))
    record = replace(Course(script, "Ada").match.record, steps=steps, options={"rounds": 1})
    scene = FirstGameScene.start(driver.app, LISTINGS[record.game], replace(record, format=2))
    driver.app.scenes.push(scene)
    return scene


def play(driver, step):
    driver.wait()
    driver.by_click(next(offer for offer in driver.legal_offers() if str(offer.act) == step))
    driver.step(10)


def test_tuck_speaks_up_before_a_big_mistake_and_the_learner_may_still_make_it(driver, scene):
    before = driver.record.steps
    play(driver, "play G5")
    assert driver.record.steps == before
    assert "red pepper" in str(scene.bubble.sentence)
    assert not any(scene.bubble.box.overlap(offer.piece.box) for offer in driver.legal_offers())
    driver.choose(words.PLAY_ANYWAY)
    assert driver.record.steps == (*before, "play G5")


def test_enter_answers_him_and_plays_no_other_card(driver, scene):
    driver.wait()
    before = driver.record.steps
    driver.by_keyboard(next(o for o in driver.legal_offers() if str(o.act) == "play G5"))
    driver.step(20)
    assert scene.focus.current(scene.controls()).label == words.THINK
    driver.key(pygame.K_RETURN)
    assert (scene.bubble, driver.record.steps) == (None, before)


def test_he_speaks_once_for_a_move(driver, scene):
    play(driver, "play G5")
    driver.key(pygame.K_ESCAPE)
    assert (driver.top, scene.bubble) == (scene, None)
    play(driver, "play R2")
    assert driver.record.steps[-1] == "play R2"


def test_a_good_move_waits_for_his_judgement_and_then_goes_through(driver, scene, monkeypatch):
    with monkeypatch.context() as slow:
        driver.wait()
        slow.setattr(Job, "done", False)
        driver.by_click(next(each for each in driver.legal_offers() if str(each.act) == "play R1"))
        driver.step(5)
        assert not driver.record.details.finished
    driver.step()
    assert (driver.record.steps[-1], scene.bubble) == ("play R1", None)


def test_a_move_that_is_only_asked_about_gets_no_warning(driver, scene):
    driver.wait()
    for key in (pygame.K_h, pygame.K_w):
        driver.key(key)
        driver.wait()
    play(driver, "play G5")
    assert (scene.rehearsing, scene.bubble, driver.record.details.finished) == (True, None, None)


def test_he_is_there_again_when_the_first_game_is_resumed_but_not_in_a_rematch(driver):
    routes = driver.app.routes
    routes.to_lesson("lumberjerks")
    course = driver.scene.course
    while not course.at_last_cue:
        if course.must_undo:
            course.undo()
        elif course.moves:
            course.play(course.moves[0])
        else:
            course.go_on()
    driver.scene._follow(jumped=True)
    driver.wait()
    driver.choose(words.FIRST_GAME)
    routes.to_home()
    routes.to_saved_game(*driver.app.saves.unfinished())
    assert isinstance(driver.scene, FirstGameScene)
    assert driver.record.stored_seats[0].name == ""
    driver.wait()
    for label in ("Menu", "New game", "New game"):
        driver.choose(label)
    assert not isinstance(driver.scene, FirstGameScene)


@pytest.mark.parametrize("game", GAMES)
def test_his_bubble_leaves_every_face_in_view(driver, game):
    driver.open(first_game(lesson(game), Seat("Ada")).with_details(seed=1))
    table, sentence = driver.scene.table, "Wait! " + "Something could go wrong. " * 4
    lit = list(boxes_offered(table, driver.scene.presenter.offers))
    buttons = [each.box for each in driver.scene.buttons()]
    box = bubble_over(driver.app.screen, table, sentence, lit, buttons).box
    faces = [table.context.spot("seat", seat) for seat in range(driver.record.players)]
    assert not any(box.overlap(face.inset(6)) for face in faces)


def test_enter_just_as_a_held_move_goes_through_plays_nothing_more(driver, scene, monkeypatch):
    with monkeypatch.context() as slow:
        driver.wait()
        slow.setattr(Job, "done", False)
        driver.by_keyboard(next(o for o in driver.legal_offers() if str(o.act) == "play R1"))
        driver.step(20)
    driver.step()
    played = driver.record.steps
    driver.key(pygame.K_RETURN)
    assert (played[-1], driver.record.steps) == ("play R1", played)
