"""Response windows, by LumberJerks' Jerk cards."""

import pytest

from game.ai.levels import Level
from game.play.responses import CALL_SECONDS, LONG_WAIT, WAIT_PREFERENCE
from game.play.runner import NotAskedError
from game.rules import IllegalStepError
from game.rules.lumberjerks.view import Phase
from game.rules.steps import PASS
from tests.game.play.room import Room
from tests.lumberjerks_deals import dealt

PLAIN, AXE = "again again", "rubber-axe again"


def before_a_roll(*rivals):
    return Room(dealt([None] * (1 + len(rivals)), [PLAIN, *rivals], rolls=[4])).play("chop")


@pytest.mark.parametrize("hand", [PLAIN, AXE])
def test_a_window_names_every_rival_asks_nobody_and_closes_on_time(hand):
    room = before_a_roll(PLAIN, hand)
    assert (room.public.window.seats, room.question) == ((1, 2), None)
    room.runner.update(0.75 * CALL_SECONDS)
    assert room.public.window.time_left == pytest.approx(0.25)
    assert room.steps == ["chop"]
    room.runner.update(0.25 * CALL_SECONDS)
    assert room.steps[-1] == "roll 4"


def test_a_card_cannot_be_played_without_a_call():
    room = before_a_roll(AXE)
    with pytest.raises(NotAskedError):
        room.runner.submit(1, room.runner.record.rules.parse("play rubber-axe"), 1)


def test_a_call_stops_the_clock_and_nobody_can_carry_on_over_it():
    room = before_a_roll(AXE)
    room.runner.call(1)
    room.runner.update(60)
    room.runner.carry_on()
    room.answer("play rubber-axe")
    assert room.steps == ["chop", "play rubber-axe"]


def test_a_bluffer_can_only_pass_and_the_others_get_their_full_time_again():
    room = before_a_roll(PLAIN, PLAIN)
    room.runner.update(CALL_SECONDS / 2)
    room.runner.call(1)
    assert room.question.legal == (PASS,)
    with pytest.raises(IllegalStepError):
        room.answer("play rubber-axe")
    room.answer(PASS)
    assert (room.public.window.time_left, room.steps) == (1, ["chop"])


def test_an_early_call_waits_for_the_next_window_and_a_second_takes_it_back():
    room = Room(dealt([None] * 3, [PLAIN] * 3))
    for seat in (1, 2, 1):
        room.runner.call(seat)
    assert room.play("chop").public.window.caller == 2


def test_calls_at_once_are_heard_in_playing_order():
    room = Room(dealt([None] * 3, [PLAIN] * 3))
    room.runner.call(2)
    room.runner.call(1)
    assert room.play("chop").question.seat == 1
    assert room.play(PASS).question.seat == 2


def test_the_target_of_a_card_is_waited_for():
    room = Room(dealt([None] * 3, ["fox again", PLAIN, PLAIN], "chop, roll 1"))
    room.runner.carry_on()
    room.play("play fox 2").runner.update(60)
    assert (room.public.view.phase, room.public.window.seats) == (Phase.AIMED, (2,))
    room.runner.carry_on()
    assert room.settle().public.view.wildlife[2] == ("fox",)


def test_the_long_wait_holds_a_window_that_is_open_already():
    room = before_a_roll(PLAIN)
    room.preferences[WAIT_PREFERENCE] = LONG_WAIT
    room.runner.update(60)
    assert (room.public.window.time_left, room.steps) == (None, ["chop"])


@pytest.mark.parametrize("calls", [False, True])
def test_one_person_alone_gets_no_window_and_is_asked_if_they_called(calls):
    room = Room(dealt([None, Level.EASY], [AXE, PLAIN], first=1))
    if calls:
        room.runner.call(0)
    assert not room.settle().public.window
    assert (room.runner.feed(0).view.phase is Phase.ROLL) == calls
