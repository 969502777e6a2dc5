"""The LumberJerks table with one person at it."""

import pygame
import pytest

from game.ai.levels import Level
from game.narration.lumberjerks.narrator import odds
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.rules.lumberjerks.cards import Card
from game.rules.lumberjerks.view import Phase
from game.storage.settings import Speed
from scenes.games.lumberjerks import readout, words
from scenes.games.lumberjerks.faces import gallery, specimen
from scenes.games.lumberjerks.words import NEXT_ROLL
from scenes.table.presenter import Mode
from tests.lumberjerks_deals import dealt
from tests.scenes.checks import truth
from tests.scenes.learning.learner import attend

DUEL = [None, Level.MEDIUM]
PLAIN = ["again again", "again again"]
FOX_ON_ME = "chop, roll 1, play fox 0"


def steps_after(driver, record):
    return list(driver.scene.runner.record.steps[len(record.steps) :])


def held(driver, card):
    return next(
        piece for piece in driver.scene.table.stage.lying(("hand", 0)) if piece.about == card
    )


def asked(driver):
    return driver.scene.presenter.offers and driver.scene.table.stage.view.phase


@pytest.mark.parametrize("means", ["click", "space", "left", "right"])
def test_however_the_die_is_thrown_it_shows_the_number_that_chance_gave(driver, means):
    driver.open(record := dealt(DUEL, PLAIN, rolls=[5]))
    die = driver.scene.table.layout._camp.die
    if means == "click":
        driver.click(die.box.center)
    elif means == "space":
        driver.key(pygame.K_SPACE)
    else:
        driver.drag(die.box.center, (100 if means == "left" else 1100, 300))
    driver.wait()
    assert steps_after(driver, record) == ["chop", "roll 5"]
    assert die.face == 5


@pytest.mark.parametrize("mishap", ["escape", "focus"])
def test_a_die_that_is_put_down_again_is_not_rolled(driver, mishap):
    driver.open(record := dealt(DUEL, PLAIN))
    die = driver.scene.table.layout._camp.die
    home = die.box.center
    driver.press(home)
    driver.move((900, 200))
    assert die.held
    driver.key(pygame.K_ESCAPE) if mishap == "escape" else driver.post(pygame.WINDOWFOCUSLOST)
    driver.release((900, 200))
    driver.wait()
    assert steps_after(driver, record) == []
    assert die.box.center == pytest.approx(home)


def test_the_die_cannot_be_picked_up_when_a_card_is_due(driver):
    driver.open(dealt(DUEL, PLAIN, "chop, roll 1"))
    driver.press(driver.scene.table.layout._camp.die.box.center)
    assert not driver.scene.table.layout._camp.die.held


def test_the_odds_come_before_a_roll_and_the_sum_once_the_die_lies_still(driver):
    driver.open(dealt(DUEL, ["again again", "fox again"], FOX_ON_ME, first=1, rolls=[4]))
    table = driver.scene.table
    assert str(odds(table.stage.view.swing, NEXT_ROLL)) == "The roll needs 5 or more: 33%"
    assert str(driver.control("Chop!").note) == "Wildlife takes 2 off the roll."
    assert "%" not in str(driver.scene.presenter.line)
    assert driver.control("Skip").box[2:] == driver.control("Chop!").box[2:]
    driver.app.speed_override = Speed.NORMAL
    driver.key(pygame.K_SPACE)
    while table.stage.view.phase is not Phase.ROLLED:
        driver.step()
    assert not table.layout._camp.die.moving
    assert str(readout.sum_of(table.stage.view)) == "4 − 2 fox = 2: miss"


def test_a_card_dragged_to_a_rivals_tree_sits_there(driver):
    driver.open(dealt([*DUEL, Level.MEDIUM], ["bear again", *PLAIN], "chop, roll 1"))
    table = driver.scene.table
    driver.drag(driver.grip(held(driver, "bear")), table.context.spot("tree", 2).center)
    while not table.stage.lying(("wildlife", 2)):
        driver.step()
    assert [figure.about for figure in table.stage.lying(("wildlife", 2))] == ["bear"]


def test_a_forced_skip_is_taken_and_explained(driver):
    steps = "chop, roll 1, play fox 0, chop, roll 1, play fox 0"
    driver.app.speed_override = Speed.NORMAL
    driver.loop.open(dealt([*DUEL, Level.MEDIUM], [PLAIN[0], *["fox again"] * 2], steps, first=1))
    driver.step(30)
    assert "must skip: with wildlife at −4, even a 6 would miss" in str(driver.scene.presenter.line)


def test_a_super_axe_with_no_roll_left_warns_before_it_is_spent(driver):
    driver.open(record := dealt(DUEL, ["super-axe grow", PLAIN[0]], "chop, roll 1", "grow"))
    driver.click(driver.grip(held(driver, "super-axe")))
    assert "No roll is left" in str(driver.scene.piece_input.notice)
    assert steps_after(driver, record) == []
    driver.click(driver.grip(held(driver, "super-axe")))
    assert steps_after(driver, record) == ["play super-axe"]


def test_a_hippy_is_shooed_by_dragging_it_to_another_tree(driver):
    hands, steps = [*PLAIN, "hippy again"], "chop, roll 1, play hippy 0, chop, roll 6"
    driver.open(record := dealt([*DUEL, Level.MEDIUM], hands, steps, first=2, hippies=True))
    table = driver.scene.table
    driver.drag(table.stage.lying(("hippy", 0))[0].at, table.context.spot("tree", 1).center)
    assert steps_after(driver, record) == ["shoo 1"]


@pytest.mark.parametrize(
    ("first", "roll", "stops"), [(0, 2, True), (0, 3, False), (1, 5, False), (1, 6, True)]
)
def test_butterfingers_is_offered_for_ones_own_miss_and_a_rivals_critical(
    driver, first, roll, stops
):
    hands = ["butterfingers again", PLAIN[0]]
    driver.open(dealt(DUEL, hands, f"chop, roll {roll}", first=first, rolls=[3]))
    assert (asked(driver) is Phase.ROLLED) == stops


def test_a_card_aimed_at_oneself_stops_the_game_and_is_named(driver):
    driver.open(dealt(DUEL, ["back-at-ya again", "fox again"], FOX_ON_ME, first=1))
    assert asked(driver) is Phase.AIMED
    assert "Fox back with Back at Ya?" in str(driver.scene.presenter.line)


def test_a_roll_that_could_win_stops_the_game_and_says_so(driver):
    steps = "chop, roll 6, play again, roll 6, chop, roll 1, play again, roll 1, "
    steps += "chop, pass, roll 6, play again"
    driver.open(dealt(DUEL, PLAIN, steps, "again rubber-axe", first=1))
    assert asked(driver) is Phase.ROLL
    assert str(driver.scene.presenter.line).startswith("This roll could win the game!")


@pytest.mark.parametrize("request_by", [None, "always", "key", "button"])
def test_an_ordinary_roll_stops_the_game_only_on_request(driver, request_by):
    if request_by == "always":
        driver.app.settings.of("lumberjerks").preferences["ask"] = "always"
    hands = ["rubber-axe again", PLAIN[0]]
    driver.open(dealt(DUEL, hands, "chop, roll 1", rolls=[1, 1, 1]))
    if request_by == "key":
        driver.key(pygame.K_j)
        driver.wait()
    elif request_by == "button":
        driver.choose(words.ASK_ME)
    driver.click(driver.grip(held(driver, "again")))
    driver.wait()
    assert asked(driver) is (Phase.ROLL if request_by else Phase.START)
    if request_by:
        driver.key(pygame.K_l)
        driver.key(pygame.K_ESCAPE)
        driver.wait()
        assert asked(driver) is Phase.ROLL, "a look at the log must not answer for the person"
        driver.choose("Pass")
        assert asked(driver) is (Phase.ROLL if request_by == "always" else Phase.START)


@pytest.mark.parametrize(
    ("card", "shown"), [("rubber-axe", True), ("super-axe", False), ("grow", False)]
)
def test_the_tick_box_shows_only_beside_a_card_that_can_cut_in(driver, card, shown):
    driver.open(dealt(DUEL, [f"{card} again", PLAIN[0]]))
    assert any(each.label == words.ASK_ME for each in driver.top.controls()) is shown


def test_the_lesson_speaks_of_the_tick_box_while_it_shows(driver):
    lesson = attend(driver, "lumberjerks", driver.by_click)
    scene = next(each for each in lesson if "ask" in each.course.line.light)
    assert words.ASK_ME in [each.label for each in scene.buttons()]


@pytest.mark.parametrize("starter", [None, 2])
def test_the_start_is_rolled_off_unless_someone_wears_most_plaid(driver, starter):
    driver.app.speed_override = Speed.FAST
    driver.loop.open(Match.new("lumberjerks", [Seat()] * 3, starter=starter).record)
    rolls, scene = {}, driver.scene
    while scene.presenter.mode is not Mode.ASKING:
        if scene.presenter.mode in (Mode.HANDING_OVER, Mode.SHOWING_HAND):
            driver.key(pygame.K_SPACE)
        driver.step()
        rolls.update(scene.table.layout._camp.roll_off.rolls)
        assert "goes first" not in str(scene.presenter.line) or len(rolls) == 3 or starter
    if starter:
        assert (rolls, truth(scene).actor) == ({}, starter)
    else:
        best = rolls.pop(truth(scene).actor)
        assert best > max(rolls.values())


def test_each_of_the_seventeen_cards_has_its_own_face_and_rule():
    ruleset = GAMES["lumberjerks"].ruleset()
    faces, tips = zip(*gallery(ruleset), strict=True)
    assert len({each.portrait for each in faces}) == len(set(tips)) == 17
    assert tuple(specimen(card, ruleset) for card in Card) == faces
