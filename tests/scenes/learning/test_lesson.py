import pygame
import pytest

from game.rules import GAMES
from game.storage.settings import LARGER_TEXT
from scenes.kit.geometry import STAGE
from scenes.learning import words
from scenes.learning.lights import boxes_named
from scenes.learning.rules import RulesScene
from scenes.menus.home import HomeScene
from scenes.table.offers import Choice
from scenes.table.presenter import Mode
from tests.scenes.learning.learner import attend, begin


def first_move(driver, game="awimbawe", nth=1):
    """Sits through the lesson until the learner is asked for the nth time."""
    asking = (scene for scene in attend(driver, game, driver.by_click) if scene.course.cue.asks)
    return [next(asking) for _ in range(nth)][-1]


def card(scene, name):
    return next(piece for piece in scene.table.stage.board.pieces if str(piece.about) == name)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("means", "text_scale"), [("by_drag", 1), ("by_keyboard", LARGER_TEXT)])
def test_a_lesson_plays_to_its_end_with_all_that_it_speaks_of_lit_and_uncovered(
    driver, home, game, means, text_scale
):
    driver.app.screen.text_scale = text_scale
    heard = []
    for scene in attend(driver, game, getattr(driver, means)):
        cue, bubble = scene.course.cue, scene.bubble
        heard.append(cue)
        assert bubble.sentence == scene.course.sentence
        assert [name for name in cue.light if not boxes_named(scene.table, name)] == [], cue.say
        assert bool(driver.legal_offers()) == cue.asks, cue.say
        assert not any(bubble.box.overlap(box) for box in scene.lit), cue.say
        assert bubble.box.kept_within(STAGE) == bubble.box
    assert tuple(heard) == scene.course.cues
    assert isinstance(driver.top, HomeScene)
    assert list(home.rglob("*.json")) == []


def test_what_is_lit_keeps_its_colours_and_the_rest_is_dimmed(driver):
    scene = begin(driver, "awimbawe")
    lit, unlit = (boxes_named(scene.table, f"heir {seat}")[0].at(0.5, 0.1) for seat in (0, 1))
    picture = driver.picture()
    assert picture.get_at(lit).r > 240
    assert picture.get_at(unlit).r < 160


def test_another_legal_move_is_gently_turned_back(driver):
    scene = first_move(driver, nth=2)
    before = scene.course.number, scene.course.match.record
    driver.click(driver.grip(card(scene, "G1")))
    assert scene.piece_input.notice == words.TURNED_BACK
    assert (scene.course.number, scene.course.match.record) == before
    driver.press(driver.grip(card(scene, "M3")))
    driver.move(STAGE.center)
    assert scene.piece_input.notice == ""


def test_a_card_under_the_pointer_is_not_enlarged_over_the_sentence(driver):
    scene = first_move(driver, "lumberjerks", nth=2)
    sentence = pygame.Rect(scene.bubble.box.inset(20))
    before = pygame.image.tobytes(driver.picture().subsurface(sentence), "RGB")
    driver.move(driver.grip(card(scene, "fox")))
    driver.step(20)
    assert pygame.image.tobytes(driver.picture().subsurface(sentence), "RGB") == before


def test_an_illegal_move_gets_the_reason_that_the_rules_give(driver):
    scene = first_move(driver)
    driver.click(driver.grip(card(scene, "G1")))
    match = scene.course.match
    assert str(scene.piece_input.notice) == str(match.refusal(match.game.parse("play G1")))


def test_a_card_dropped_on_the_wrong_place_is_turned_back(driver):
    scene = first_move(driver, "jungle-brunch")
    driver.drag(driver.grip(card(scene, "E9")), scene.table.context.map["down-0"].center)
    assert scene.piece_input.notice == words.TURNED_BACK
    assert scene.table.layout._draft.cards == {}


def test_a_card_that_was_laid_cannot_be_taken_back_from_under_the_script(driver):
    scene = first_move(driver, "jungle-brunch", nth=2)
    driver.key(pygame.K_ESCAPE)
    driver.click(STAGE.center, button=pygame.BUTTON_RIGHT)
    assert [str(animal) for animal in scene.table.layout._draft.cards.values()] == ["E9"]


def test_a_click_anywhere_or_space_goes_on_but_a_double_click_counts_once(driver):
    scene = begin(driver, "awimbawe")
    driver.click(STAGE.center)
    driver.click(STAGE.center)
    driver.wait()
    assert scene.course.number == 1
    driver.key(pygame.K_SPACE)
    assert scene.course.number == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_can_be_skipped_while_the_cards_are_being_dealt(driver, game):
    driver.app.speed_override = "relaxed"
    scene = begin(driver, game, wait=False)
    driver.step(8)
    assert scene.presenter.mode is Mode.PERFORMING
    driver.choose(words.SKIP)
    assert isinstance(driver.top, HomeScene)


def test_escape_points_at_skip_before_it_skips(driver):
    scene = first_move(driver)
    driver.key(pygame.K_ESCAPE)
    assert scene.focus.current(scene.controls()).label == words.SKIP
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.top, HomeScene)


def test_a_lesson_offers_the_rules_but_no_hint_and_no_undo(driver, home):
    scene = first_move(driver, nth=2)
    for key in (pygame.K_h, pygame.K_u, pygame.K_F1):
        driver.key(key)
    assert isinstance(driver.top, RulesScene)
    driver.key(pygame.K_F1)
    driver.wait()
    assert driver.top is scene
    assert driver.legal_offers()
    assert list(home.rglob("*.json")) == []


def test_a_lesson_shows_no_button_that_it_would_turn_back(driver):
    buttons = [
        offer
        for scene in attend(driver, "lumberjerks", driver.by_click)
        for offer in scene.presenter.offers
        if isinstance(offer, Choice)
    ]
    assert {(str(each.label), each.refusal) for each in buttons} == {("Chop!", None)}
