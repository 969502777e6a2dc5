"""Awimbawé's table, and through it the help and the hot-seat that every table shares."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import ONLOOKER
from game.rules.awimbawe.cards import DECK
from game.rules.awimbawe.view import Phase
from game.storage.settings import Speed
from scenes.games.awimbawe.faces import Buried
from scenes.table.dialogs.log import LastTrickScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.offers import Gesture
from tests.saves import saved
from tests.scenes.checks import assert_table_equals_its_view, truth

ALONE = [None, Level.EASY]


def reach(driver, wanted, sitters=ALONE):
    """Plays until a person is asked in a position that is `wanted`."""
    for seed in range(5):
        driver.sit_down("awimbawe", sitters, seed)
        for scene in driver.play_on(driver.by_click, Random(seed)):
            if wanted(scene):
                return scene
    raise AssertionError("the position never came up")


def in_phase(phase):
    return lambda scene: scene.table.stage.view.phase is phase


def faces(scene, seat):
    return [piece.about for piece in scene.table.stage.lying(("hand", seat)) if not piece.face_down]


@pytest.mark.parametrize("means", ["by_drag", "by_click", "by_keyboard"])
def test_an_illegal_card_is_dimmed_and_says_why(driver, means):
    def refused(scene):
        return [each for each in scene.presenter.offers if "came first" in str(each.refusal)]

    scene = reach(driver, refused)
    offer, record = refused(scene)[0], scene.runner.record
    assert scene.table.stage.board.sprite_of(offer.piece).highlight.dim
    getattr(driver, means)(offer)
    assert scene.piece_input.notice == offer.refusal
    assert scene.runner.record == record


def test_the_rhinoceros_is_played_by_dragging_a_rivals_card_to_another_pile(driver):
    scene = reach(driver, in_phase(Phase.RHINOCEROS))
    source = next(pile for pile in range(4) if scene.table.stage.view.piles[1][pile])
    top, length = scene.table.stage.lying(("pile", 1, source))[-1], len(scene.runner.record.steps)
    driver.drag(top.at, scene.table.context.spot(f"pile{(source + 1) % 4}", 1).center)
    assert scene.runner.record.steps[length] == f"push {source} {(source + 1) % 4}"


def test_the_snake_is_played_by_pointing_at_the_hand(driver):
    scene = reach(driver, lambda s: in_phase(Phase.SNAKE)(s) and s.table.stage.view.hands[1])
    length = len(scene.runner.record.steps)
    driver.click(scene.table.stage.lying(("hand", 1))[0].at)
    assert scene.runner.record.steps[length] == "block hand"


def test_fleeing_is_a_button(driver):
    scene = reach(driver, in_phase(Phase.EAGLE))
    length = len(scene.runner.record.steps)
    driver.choose("Flee")
    assert scene.runner.record.steps[length] == "flee"


def test_a_blocked_card_wears_the_coil_and_says_why(driver):
    def blocked(scene):
        return [each.piece for each in scene.presenter.offers if "snake" in str(each.refusal)]

    scene = reach(driver, lambda s: in_phase(Phase.PLAY)(s) and blocked(s), [None, None])
    assert blocked(scene)[0].marks
    driver.click(driver.grip(blocked(scene)[0]))
    assert "snake" in str(scene.piece_input.notice)


def test_the_last_trick_opens_on_request(driver):
    reach(driver, lambda scene: scene.table.stage.view.played)
    driver.key(pygame.K_t)
    assert isinstance(driver.top, LastTrickScene)
    driver.picture()


def test_the_summary_shows_the_cards_that_make_the_crowns(driver):
    driver.sit_down("awimbawe", ALONE)
    while not isinstance(driver.top, SummaryScene):
        driver.by_click(driver.legal_offers()[0])
        driver.wait()
    driver.picture()
    for row in driver.top.summary.rows:
        assert sum(int(item.caption.replace("−", "-")) for item in row.items) == int(row.cells[1])


def test_the_crowns_of_every_won_card_show_even_if_one_seat_takes_all(driver):
    driver.sit_down("awimbawe", ALONE)
    table = driver.scene.table
    table.stage.board.reset(table.layout.pieces(replace(table.stage.view, taken=(tuple(DECK), ()))))
    won = table.stage.lying(("taken", 0))
    assert len(won) == len(DECK)
    for piece in won:
        assert table.stage.board.sprite_at(piece.box.at(0.33, 0.87)).piece == piece


def test_a_card_pushed_under_a_pile_still_shows_the_shape_of_its_suit(driver):
    def buried(scene):
        piles = (
            scene.table.stage.lying(("pile", seat, pile)) for seat in (0, 1) for pile in range(4)
        )
        return [piece for pile in piles for piece in pile[:-1] if piece.about]

    for piece in buried(reach(driver, buried)):
        assert Buried(piece.about.suit) in piece.marks


def test_the_curtain_hides_both_hands_at_the_start_and_at_each_change_of_person(driver):
    driver.sit_down("awimbawe", [None, None])
    scene, first = driver.scene, truth(driver.scene).actor
    assert (scene.presenter.curtain, faces(scene, 0), faces(scene, 1)) == (first, [], [])
    driver.key(pygame.K_SPACE)
    driver.wait()
    assert (len(faces(scene, first)), faces(scene, 1 - first)) == (6, [])
    while truth(scene).actor == first:
        driver.by_click(driver.legal_offers()[0])
        driver.wait()
    assert (scene.presenter.curtain, scene.presenter.viewer) == (1 - first, ONLOOKER)
    assert faces(scene, 0) == faces(scene, 1) == []


def test_a_hint_lights_a_legal_offer_and_marks_the_game_assisted(driver, monkeypatch):
    monkeypatch.setattr("game.play.computers.LONGEST_THOUGHT", 0.02)
    scene = reach(driver, lambda s: in_phase(Phase.PLAY)(s) and len(truth(s).legal()) > 1)
    driver.key(pygame.K_h)
    driver.wait()
    (advised,) = scene.piece_input.advised
    assert advised in [offer.piece for offer in driver.legal_offers()]
    assert saved()[0].details.assisted


def test_undo_while_cards_fly_goes_back_to_the_last_decision(driver):
    scene = reach(driver, lambda s: in_phase(Phase.PLAY)(s) and s.table.stage.view.played)
    steps = scene.runner.record.steps
    driver.app.speed_override = Speed.NORMAL
    driver.by_click(next(each for each in driver.legal_offers() if isinstance(each, Gesture)))
    driver.step(2)
    assert scene.table.stage.board.travelling
    driver.key(pygame.K_u)
    driver.wait()
    assert saved()[0].steps == driver.scene.runner.record.steps == steps
    assert_table_equals_its_view(driver.scene)


def test_leaving_while_the_computer_thinks_cancels_the_search(driver):
    cancelled = []
    job = SimpleNamespace(done=False, cancel=lambda: cancelled.append(True))
    driver.app.worker.submit = lambda *_: job
    driver.loop.open(Match.new("awimbawe", [Seat(level=Level.EXPERT)] * 2, seed=1).record)
    driver.step(30)
    assert "is thinking" in str(driver.scene.presenter.line)
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.choose("Save and go home")
    assert cancelled


def test_a_stall_and_a_resize_in_the_deal_skip_nothing(driver):
    driver.app.speed_override = Speed.NORMAL
    driver.loop.open(Match.new("awimbawe", [Seat(), Seat(level=Level.EASY)], seed=1).record)
    driver.step(8)
    driver.step(seconds=30)
    assert driver.scene.table.stage.board.travelling
    driver.resize((1024, 768))
    driver.loop.paint()
    driver.wait()
    assert_table_equals_its_view(driver.scene)


def test_a_hint_can_be_asked_for_with_a_card_picked_up(driver, monkeypatch):
    monkeypatch.setattr("game.play.computers.LONGEST_THOUGHT", 0.02)
    scene = reach(driver, in_phase(Phase.RHINOCEROS))
    driver.click(driver.grip(driver.legal_offers()[0].piece))
    assert scene.piece_input.chosen
    driver.choose("Hint")
    assert "Tuck the expert says" in str(scene.line()[0])
