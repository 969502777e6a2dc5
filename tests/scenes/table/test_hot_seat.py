"""Several people at one screen: nobody misses anything, and nobody loses their place or move."""

from itertools import islice
from random import Random

import pygame
import pytest

from build.driver import FRAME
from game.play.match import Match
from game.play.responses import CALL_SECONDS
from game.play.seating import Seat
from game.rules import GAMES
from game.rules.lumberjerks.view import Phase
from game.storage.settings import Speed
from scenes.kit.geometry import between
from scenes.table.presenter import Mode
from scenes.table.sharing import CALL_TO_LOOK
from tests.lumberjerks_deals import dealt
from tests.scenes.checks import truth

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve"]
PLAIN = "again again"
A_MINUTE = round(60 / FRAME)


@pytest.fixture
def heard(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.app.sounds, "play", sounds.append)
    return sounds


def sit_down(driver, game, people=4):
    seats = [Seat(name) for name in NAMES[: min(people, GAMES[game].players[-1])]]
    driver.open(Match.new(game, seats, seed=3, starter=0).record)


def line(driver):
    return str(driver.scene.presenter.line)


def view(driver):
    return driver.scene.table.stage.view


def steps(driver):
    return driver.scene.runner.record.steps


def open_cards(driver, seat):
    return [piece.about for piece in driver.scene.table.stage.lying(("hand", seat)) if piece.about]


def make_a_move(driver):
    """From the curtain to the moment at which the step is taken."""
    driver.choose("Show the cards")
    before, rng = steps(driver), Random(1)
    for _ in range(20):
        driver.wait()
        driver.by_click(rng.choice(driver.decisive_offers()))
        if steps(driver) != before:
            return
    raise AssertionError("no move was made")


def play_the_pairs(driver, people):
    sit_down(driver, "jungle-brunch", people)
    for _ in range(people):
        make_a_move(driver)
        driver.wait()


@pytest.mark.parametrize("game", ["awimbawe", "jalape-no", "jungle-brunch"])
def test_those_who_looked_away_are_called_before_the_move_is_shown(driver, heard, game):
    sit_down(driver, game)
    told = driver.scene.presenter.log()
    make_a_move(driver)
    assert [sound for sound in heard if sound.startswith("look")] == ["look-away", "look"]
    driver.key(pygame.K_SPACE)
    for _ in range(int(CALL_TO_LOOK / FRAME) - 3):
        assert line(driver) == "Everybody may look again!"
        assert driver.scene.presenter.log() == told
        driver.step()
    driver.wait()
    assert driver.scene.presenter.log() != told


@pytest.mark.parametrize("game", ["awimbawe", "jalape-no", "jungle-brunch"])
def test_a_played_card_waits_on_the_table_for_the_others_and_shows_no_secret(driver, game):
    sit_down(driver, game)
    stage, mover = driver.scene.table.stage, driver.scene.presenter.curtain
    public = {piece.picture for piece in stage.board.pieces}
    make_a_move(driver)
    driver.step(3)
    assert driver.scene.presenter.mode is Mode.CALLING_ALL
    places = [(name, mover) for name in ("trick", "up", "down")]
    waiting = [sprite for sprite in stage.board.sprites if sprite.piece.zone in places]
    poses = [sprite.pose for sprite in waiting]
    assert waiting
    assert {piece.picture for piece in stage.board.pieces} <= public
    driver.wait()
    assert [sprite.piece.zone in places and sprite.pose for sprite in waiting] == poses


def test_a_lumberjerks_card_waits_face_down_where_it_is_then_held_up(driver):
    driver.open(dealt([None] * 3, ["fox again", PLAIN, PLAIN], "chop, roll 1"))
    driver.choose("Show the cards")
    driver.by_drag(next(each for each in driver.legal_offers() if str(each.act) == "play fox 2"))
    driver.step(3)
    stage = driver.scene.table.stage
    assert driver.scene.presenter.mode is Mode.CALLING_ALL
    (waiting,) = stage.lying("spotlight")
    assert waiting.face_down
    assert len(stage.lying(("hand", 0))) == len(view(driver).hands[0]) - 1
    sprite = stage.board.sprite_of(waiting)
    driver.wait()
    assert (sprite.piece.about, sprite.piece.zone) == ("fox", "aimed")


def test_jungle_brunch_turns_its_cards_when_told_to_and_names_them_only_then(driver):
    play_the_pairs(driver, 4)
    driver.step(A_MINUTE)
    assert line(driver) == "Is everybody looking?"
    assert not any(pair.down for pair in view(driver).pairs)
    driver.app.speed_override = Speed.NORMAL
    driver.click(driver.control("Turn the cards over").box.center)
    lines = set()
    for _ in range(A_MINUTE):
        if all(pair.down for pair in view(driver).pairs):
            break
        lines.add(line(driver))
        driver.step()
    assert len(lines) == 1
    assert str(driver.scene.presenter.caption) not in lines
    assert all(pair.down for pair in view(driver).pairs)


def test_the_target_of_a_card_is_waited_for_and_can_send_it_back(driver, heard):
    driver.open(dealt([None] * 3, ["fox again", PLAIN, "back-at-ya again"], "chop, roll 1"))
    driver.choose("Show the cards")
    driver.by_drag(next(each for each in driver.legal_offers() if str(each.act) == "play fox 2"))
    driver.step(A_MINUTE)
    assert "look" in heard
    assert line(driver).startswith("Player 3, a card is flying at your tree!")
    driver.choose("Jerk!", 2)
    driver.choose("Show the cards")
    driver.by_drag(next(each for each in driver.legal_offers() if "back" in str(each.act)))
    driver.wait()
    assert view(driver).wildlife == (("fox",), (), ())


def test_an_ordinary_roll_waits_a_moment_or_as_long_as_the_table_is_told_to(driver):
    driver.open(dealt([None] * 3, [PLAIN] * 3, rolls=[4]))
    driver.key(pygame.K_SPACE)
    driver.step(round(CALL_SECONDS / FRAME) - 2)
    assert view(driver).phase is Phase.ROLL
    driver.step(10)
    assert view(driver).phase is Phase.ROLLED
    driver.choose("Wait for us at every roll")
    driver.step(A_MINUTE)
    assert view(driver).phase is Phase.ROLLED
    driver.choose("Carry on")
    assert view(driver).scores == (1, 0, 0)


def test_lumberjerks_shows_everybody_their_opening_hand_before_the_first_roll(driver):
    sit_down(driver, "lumberjerks")
    for seat, name in enumerate(NAMES[:4]):
        assert line(driver) == f"Pass the screen to {name}."
        driver.choose("Show the cards")
        hands = [open_cards(driver, each) for each in range(4)]
        assert hands.pop(seat) == list(truth(driver.scene).view(seat).hands[seat])
        assert not any(hands)
        driver.choose("Hide my cards")
    assert line(driver).startswith("Ann, roll the die to chop! The others may press “Jerk!”")
    assert [each.group for each in driver.top.controls() if str(each.label) == "My cards"] == NAMES[
        :4
    ]


def test_under_a_curtain_nobody_has_a_button_or_a_key_of_their_own(driver):
    driver.open(dealt([None] * 3, [PLAIN] * 3, rolls=[4]))
    buttons = [driver.control(label, 1).box.center for label in ("My cards", "Jerk!")]
    driver.choose("Chop!")
    presenter = driver.scene.presenter
    assert not {"My cards", "Jerk!"} & {str(each.label) for each in driver.top.controls()}
    for at in buttons:
        driver.click(at)
    driver.key(pygame.K_3)
    assert (presenter.curtain, presenter.feed.calls) == (0, frozenset())


def test_my_cards_shows_a_hand_out_of_turn_while_the_time_to_call_stands_still(driver):
    driver.open(dealt([None] * 3, [PLAIN, PLAIN, "bear fox"]))
    driver.key(pygame.K_SPACE)
    driver.step(5)
    driver.choose("My cards", 2)
    assert line(driver) == "Player 3, ask the others to look away."
    driver.choose("Show the cards")
    driver.step(A_MINUTE)
    assert sorted(open_cards(driver, 2)) == ["bear", "fox"]
    driver.click(driver.control("Hide my cards").box.center)
    assert not open_cards(driver, 2)
    assert (steps(driver)[-1], driver.scene.presenter.feed.window.caller) == ("chop", None)


def test_the_one_who_has_just_rolled_is_not_told_to_pass_the_screen(driver):
    driver.open(dealt([None] * 3, [PLAIN] * 3, rolls=[4]))
    driver.choose("Chop!")
    assert line(driver) == "Player 1, ask the others to look away."


@pytest.mark.parametrize("game", GAMES)
def test_a_closed_hand_lies_in_one_place_whoever_looks(driver, game):
    sit_down(driver, game)
    places, lookers = {}, set()
    for scene in islice(driver.play_on(driver.by_click, Random(1)), 16):
        lookers.add(looker := scene.presenter.looker)
        for seat in set(scene.table.context.people) - {looker}:
            if hand := [piece.at for piece in scene.table.stage.lying(("hand", seat))]:
                middle = between(hand[0], hand[-1], 0.5)
                assert middle == pytest.approx(places.setdefault(seat, middle), abs=40)
    assert len(lookers - {None}) > 1
    assert sorted(places) == scene.table.context.people


@pytest.mark.parametrize("people", [2, 3, 4, 5])
def test_jungle_brunch_has_its_places_in_playing_order_each_under_its_own_score(driver, people):
    play_the_pairs(driver, people)
    spot = driver.scene.table.context.spot
    mats = [spot("mat", seat) for seat in range(people)]
    assert mats == sorted(mats)
    for seat in range(people):
        x = spot("food", seat).center[0]
        assert [other for other, mat in enumerate(mats) if mat.x < x < mat.right] in ([seat], [])
        assert spot("seat", seat).x < mats[seat].center[0] < spot("seat", seat).right


@pytest.mark.parametrize("answer", ["Leave it", "Take it back"])
def test_undo_asks_the_one_whose_move_it_would_take_back(driver, heard, answer):
    sit_down(driver, "jalape-no")
    before, mover = steps(driver), driver.scene.presenter.curtain
    make_a_move(driver)
    driver.wait()
    driver.choose("Show the cards")
    after = steps(driver)
    driver.key(pygame.K_u)
    driver.wait()
    assert f"The last move was {NAMES[mover]}’s." in str(driver.top.note)
    assert steps(driver) == after
    assert [sound for sound in heard if sound.startswith("look")][-1] == "look"
    driver.choose(answer)
    undone = answer == "Take it back"
    assert steps(driver) == (before if undone else after)
    assert driver.scene.presenter.mode is Mode.HANDING_OVER
    assert (driver.scene.presenter.curtain == mover) == undone


def test_a_hand_that_is_hidden_in_the_same_frame_does_not_fade_into_the_menu(driver):
    driver.resize((960, 540))
    sit_down(driver, "jalape-no")
    driver.choose("Show the cards")
    driver.key(pygame.K_TAB)
    before, hand = driver.picture(), driver.scene.table.stage.lying(("hand", 0))
    for key in (pygame.K_RETURN, pygame.K_ESCAPE):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    driver.step(seconds=0)
    assert driver.top is not driver.scene and driver.scene.presenter.looker is None
    fading, middles = driver.picture(), [driver.app.screen.to_pixel(card.at) for card in hand]
    assert sum(before.get_at(at) == fading.get_at(at) for at in middles) < len(hand) / 2
