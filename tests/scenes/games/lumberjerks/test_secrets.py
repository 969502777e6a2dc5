"""Jerk cards out of turn: the response window, and that nothing tells who holds one."""

from functools import partial
from random import Random
from types import SimpleNamespace
from zlib import crc32

import pygame
import pytest

from build.driver import FRAME, Driver
from build.inline_worker import InlineWorker
from game.ai.levels import Level
from game.play.match import Match
from game.play.responses import CALL_SECONDS, LONG_WAIT, WAIT_PREFERENCE
from game.rules import ONLOOKER
from game.rules.lumberjerks.view import Phase
from game.storage.settings import Speed
from game.text import sentences
from scenes.aloud import words as aloud_words
from scenes.aloud.table_listener import TableListener
from scenes.kit.motion import effects
from scenes.kit.motion.ambience import Ambience
from scenes.kit.ui.actions import Action
from scenes.table.presenter import Mode
from tests.lumberjerks_deals import dealt

PLAIN = "again again"
COMPUTER = Level.MEDIUM


class SlowWorker(InlineWorker):
    """Takes two frames over each job, as a real one does."""

    frame = 0

    def submit(self, function, *args):
        worker, due, job = self, self.frame + 2, super().submit(function, *args)

        class Pending(SimpleNamespace):
            done = property(lambda _: worker.frame >= due)

        return Pending(result=job.result, cancel=job.cancel)


@pytest.fixture
def camera(monkeypatch):
    """Films and tapes a record while `act` plays it. The camp is alive, and chance is seeded."""
    monkeypatch.setattr(effects, "Random", partial(Random, 0))
    worker = SlowWorker()
    driver = Driver((960, 540), Speed.FAST, worker, lively=True)

    def film(record, act):
        driver.app.screen.target.fill("black")
        driver.app.ambience = Ambience()
        driver.move((0, 0))  # Each film begins with the mouse's signs.
        driver.loop.open(record)
        scene, frames = driver.scene, []
        monkeypatch.setattr(driver.app.sounds, "play", frames.append)
        scene.table.layout._camp.die.rng.seed(0)
        while act(driver, scene) != "cut":
            assert len(frames) < 1000, "the film does not end"
            worker.frame += 1
            driver.step()
            # Others do not see a caller's hand, but may hear what is read out.
            private = scene.presenter.feed.window and scene.presenter.looker is not None
            pixels = crc32(driver.picture().get_buffer())
            frames.append(str(sentences(TableListener(scene).news(False))) if private else pixels)
        driver.post(pygame.WINDOWFOCUSLOST)
        return tuple(frames), scene.runner.record.steps[2:], scene.presenter.log()

    film.driver = driver
    yield film
    driver.close()


def takes_space(scene):
    """Whether there is a curtain to lift, a die to throw, or a window to close."""
    return any(each.enabled and Action.GO_ON in each.shortcuts for each in scene.controls())


def one_round(driver, scene):
    """Seat 0 chops and plays Grow on seat 1, and the film ends when seat 1 could be seen."""
    presenter, table = scene.presenter, scene.table
    if table.stage.view.chopper == 1 and table.stage.view.phase is Phase.START:
        return "cut"
    if takes_space(scene):
        driver.key(pygame.K_SPACE)
    elif presenter.offers:
        grow = next(piece for piece in table.stage.lying(("hand", 0)) if piece.about == "grow")
        driver.drag(grow.at, table.context.spot("tree", 1).center)
    return None


@pytest.mark.parametrize("second", [None, COMPUTER], ids=["hot-seat", "alone"])
def test_no_frame_differs_with_who_holds_a_jerk_card(camera, second):
    def deal(one, two):
        hands = ["grow again", one, two]
        return dealt([None, second, COMPUTER], hands, first=2, rolls=[3, 3, 1])

    frames, steps, log = camera(deal(PLAIN, PLAIN), one_round)
    assert "pass" not in steps
    armed = deal("back-at-ya butterfingers", "chainsaw again")
    other_frames, other_steps, other_log = camera(armed, one_round)
    assert other_steps.count("pass") == 5
    assert other_log == log
    assert other_frames == frames


@pytest.mark.parametrize(
    ("card", "phase"), [("rubber-axe", Phase.ROLL), ("butterfingers", Phase.ROLLED)]
)
def test_a_bluff_looks_and_lasts_the_same_as_a_real_call_that_passes(camera, card, phase):
    def film(hand):
        calls = []

        def call_once(driver, scene):
            presenter = scene.presenter
            if presenter.curtain == 0:
                return "cut"
            if presenter.feed.window and scene.table.stage.view.phase is phase and not calls:
                calls.append(driver.key(pygame.K_2))
            elif presenter.feed.window and presenter.offers:
                driver.key(pygame.K_p)
            elif takes_space(scene):
                driver.key(pygame.K_SPACE)
            return None

        return camera(dealt([None, None], [PLAIN, hand], rolls=[4]), call_once)

    (bluff, _, _), (real, steps, _) = film(PLAIN), film(f"{card} again")
    looking = str(aloud_words.LOOKING_IN_SECRET.format(name="Player 2"))
    assert any(looking in str(frame) for frame in bluff)
    assert "pass" in steps
    assert real == bluff


def quit_in_window(driver, record, phase):
    """The save that is left when seat 0's turn is broken off in the window of this phase."""
    driver.loop.open(record)
    scene = driver.scene
    for _ in range(500):
        feed = scene.presenter.feed
        # One person alone is offered no window, and can quit only on the way into it.
        entered = feed.window if scene.table.context.shared else feed.news
        if entered and (feed.news or feed).view.phase is phase:
            driver.app.scenes.unwind()
            return driver.app.saves.unfinished()[0].record
        one_round(driver, scene)
        driver.step()
    raise AssertionError("the window never came")


@pytest.mark.parametrize(
    ("sitters", "phase", "card"),
    [
        ([None, None], Phase.ROLL, "rubber-axe"),
        ([None, None], Phase.ROLLED, "butterfingers"),
        ([None, None], Phase.AIMED, "back-at-ya"),
        ([None, COMPUTER], Phase.ROLLED, "butterfingers"),
    ],
)
def test_a_game_quit_in_a_window_resumes_alike_whoever_holds_a_card(camera, sitters, phase, card):
    def film(hand):
        record = dealt(sitters, ["grow again", hand], rolls=[1])
        saved, frames = quit_in_window(camera.driver, record, phase), iter(range(45))
        return saved, camera(saved, lambda *_: next(frames, "cut"))[0]

    (plain_save, plain), (armed_save, armed) = film(PLAIN), film(f"{card} again")
    assert Match(armed_save).asks_in_secret
    assert not Match(plain_save).asks_in_secret
    assert armed == plain


def test_a_card_can_still_be_played_in_the_window_that_was_quit(driver):
    record = dealt([None, None], [PLAIN, "rubber-axe again"], rolls=[6])
    driver.loop.open(quit_in_window(driver, record, Phase.ROLL))
    driver.step(2, 0.2)
    call(driver, 1)
    play(driver, "rubber-axe")
    driver.wait()
    assert driver.scene.runner.record.steps[2:] == ("chop", "play rubber-axe", "roll 6")


def test_a_game_quit_in_the_window_of_its_winning_roll_can_be_continued(driver):
    steps = "chop, roll 6, play again, roll 6, chop, roll 1, play again, roll 1, "
    steps += "chop, roll 6, play again"
    saved = quit_in_window(driver, dealt([None, None], [PLAIN] * 2, steps, rolls=[3]), Phase.ROLLED)
    driver.open(saved)
    driver.choose("Carry on")
    driver.choose("Carry on")
    assert driver.scene.presenter.mode is Mode.FINISHED
    assert not driver.app.saves.unfinished()


def call(driver, seat):
    driver.key(pygame.K_1 + seat)
    driver.wait()
    assert driver.scene.presenter.curtain == seat
    driver.key(pygame.K_SPACE)
    driver.wait()


def play(driver, card):
    driver.by_drag(next(o for o in driver.legal_offers() if str(o.act).startswith(f"play {card}")))


def chop(driver, record):
    driver.open(record)
    driver.key(pygame.K_SPACE)
    driver.step()


def test_a_caller_gets_the_curtain_and_their_card_is_played(driver):
    chop(driver, dealt([None, None], [PLAIN, "rubber-axe again"], rolls=[6]))
    call(driver, 1)
    assert str(driver.scene.presenter.line) == "Player 2, play a Jerk card, or pass."
    play(driver, "rubber-axe")
    assert driver.scene.presenter.viewer == ONLOOKER
    driver.wait()
    assert driver.scene.runner.record.steps[2:] == ("chop", "play rubber-axe", "roll 6")
    assert driver.scene.table.stage.view.scores == (0, 0)


def test_a_bluffer_can_play_nothing(driver):
    chop(driver, dealt([None, None], [PLAIN, "super-axe grow"]))
    call(driver, 1)
    assert [str(offer.act) for offer in driver.legal_offers()] == ["pass"]
    assert str(driver.scene.presenter.line) == "Player 2, none of your cards fits now, so pass."


def test_a_later_seat_that_calls_first_does_not_take_an_earlier_ones_chance(driver):
    chop(driver, dealt([None] * 3, [PLAIN, "rubber-axe again", "chainsaw again"], rolls=[6]))
    call(driver, 2)
    play(driver, "chainsaw")
    driver.step(6)
    call(driver, 1)
    play(driver, "rubber-axe")
    driver.wait()
    played = driver.scene.runner.record.steps[3:]
    assert played == ("play rubber-axe", "play chainsaw", "roll 6")


def test_hurrying_cannot_shorten_the_time_to_call(driver):
    chop(driver, dealt([None, None], [PLAIN, PLAIN]))
    waited = 0
    while driver.scene.table.stage.view.phase is Phase.ROLL and waited < 2 * CALL_SECONDS:
        driver.key(pygame.K_SPACE)
        driver.step()
        waited += FRAME + 0.02
    assert waited == pytest.approx(CALL_SECONDS, abs=0.15)


def test_the_window_waits_around_a_winning_roll_and_the_victory_with_it(driver):
    steps = "chop, roll 6, play again, roll 6, chop, roll 1, play again, roll 1, "
    driver.open(dealt([None, None], [PLAIN] * 2, steps + "chop, roll 6", rolls=[3]))
    driver.key(pygame.K_SPACE)
    driver.wait()
    play(driver, "again")
    driver.wait()
    assert str(driver.scene.presenter.line).startswith("This roll could win")
    driver.choose("Carry on")
    assert str(driver.scene.presenter.line).startswith("This roll wins")
    call(driver, 1)
    driver.choose("Pass")
    assert driver.top is driver.scene
    driver.choose("Carry on")
    assert driver.top is not driver.scene


def test_a_setting_makes_every_window_wait(driver):
    driver.app.settings.of("lumberjerks").preferences[WAIT_PREFERENCE] = LONG_WAIT
    chop(driver, dealt([None, None], [PLAIN, PLAIN]))
    for phase in (Phase.ROLL, Phase.ROLLED):
        driver.wait()
        assert driver.scene.table.stage.view.phase is phase
        driver.choose("Carry on")
    assert driver.scene.presenter.curtain == 0


def test_the_chopper_rolls_with_no_curtain_and_may_look_at_their_hand_first(driver):
    driver.open(dealt([None, None], ["super-axe again", PLAIN], rolls=[1]))
    assert (driver.scene.presenter.curtain, driver.scene.presenter.viewer) == (None, ONLOOKER)
    call(driver, 0)
    play(driver, "super-axe")
    driver.wait()
    assert (driver.scene.presenter.curtain, driver.scene.presenter.viewer) == (None, ONLOOKER)
    driver.key(pygame.K_SPACE)
    driver.wait()
    assert driver.scene.table.stage.view.scores == (1, 0)
