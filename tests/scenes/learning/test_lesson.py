import pygame
import pytest

from game.ai.levels import Level
from game.rules import GAMES
from game.storage.settings import LARGER_TEXT
from scenes.games.lumberjerks import words as lumber_words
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
    asking = (scene for scene in attend(driver, game, driver.by_click) if scene.course.moves)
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
        cue, bubble = scene.course.line, scene.bubble
        heard.append(cue)
        assert bubble.sentence == scene.course.sentence
        assert [name for name in cue.light if not scene.boxes_of(name)] == [], cue.say
        assert bool(driver.legal_offers()) == bool(scene.course.moves), cue.say
        assert not any(bubble.box.overlap(box) for box in scene.lit), cue.say
        assert bubble.box.kept_within(STAGE) == bubble.box
        assert list(home.rglob("*.json")) == []
    assert set(heard) >= set(scene.course.lesson.cues)
    assert (driver.record.game, driver.record.seats[1].name) == (game, "Pip")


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


def test_a_pair_may_be_laid_either_way_round_but_only_from_the_lit_cards(driver):
    scene = first_move(driver, "jungle-brunch")
    down = scene.table.context.map["down-0"].center
    driver.drag(driver.grip(card(scene, "T8")), down)
    assert scene.piece_input.notice == words.TURNED_BACK
    driver.drag(driver.grip(card(scene, "E9")), down)
    driver.wait()
    driver.click(driver.grip(card(scene, "B5")))
    driver.click(scene.table.context.map["up-0"].center)
    driver.wait()
    driver.key(pygame.K_RETURN)
    assert "play B5 E9" in scene.course.match.record.steps


def test_back_returns_to_the_sentence_before_with_the_table_as_it_lay(driver):
    scene = first_move(driver, "jungle-brunch")
    before = scene.bubble.sentence, set(scene.table.stage.board.pieces)
    driver.by_drag(driver.legal_offers()[0])
    driver.wait()
    driver.choose(words.PREVIOUS)
    assert "Each round" in str(scene.bubble.sentence)
    driver.choose(words.NEXT)
    assert (scene.bubble.sentence, set(scene.table.stage.board.pieces)) == before


def test_a_poor_choice_is_played_out_then_undone_and_the_hint_shows_a_better_one(driver):
    scene = first_move(driver, "jalape-no")
    driver.click(driver.grip(card(scene, "B9")))
    driver.wait()
    assert "Your 9 takes the trick" in str(scene.bubble.sentence)
    assert scene.boxes_of("undo")[0] in scene.lit
    driver.key(pygame.K_u)
    driver.wait()
    driver.key(pygame.K_h)
    driver.wait()
    assert str(scene.bubble.sentence).startswith("Play the 2.")
    assert scene.piece_input.advised == [card(scene, "B2")]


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


def test_a_lesson_offers_the_rules(driver, home):
    scene = first_move(driver, nth=2)
    driver.key(pygame.K_F1)
    assert isinstance(driver.top, RulesScene)
    driver.key(pygame.K_F1)
    driver.wait()
    assert driver.top is scene
    assert driver.legal_offers()
    assert list(home.rglob("*.json")) == []


def test_a_lesson_has_the_bar_of_a_real_table_and_the_other_tools_in_its_menu(driver):
    driver.sit_down("awimbawe", [None, Level.EASY])
    real = [tool.label for tool in driver.scene.bar()]
    driver.app.scenes.unwind()
    assert [tool.label for tool in begin(driver, "awimbawe").bar()] == real
    driver.choose("Menu")
    driver.choose("Rules")
    assert isinstance(driver.top, RulesScene)


def test_a_lesson_shows_no_button_that_it_would_turn_back(driver):
    buttons = [
        offer
        for scene in attend(driver, "lumberjerks", driver.by_click)
        for offer in scene.presenter.offers
        if isinstance(offer, Choice)
    ]
    assert {(str(each.label), each.refusal) for each in buttons} == {
        (str(label), None) for label in (lumber_words.CHOP, lumber_words.SKIP, lumber_words.PASS)
    }
