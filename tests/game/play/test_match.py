from random import Random

import pytest

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat, named
from game.rules import CHANCE, IllegalStepError
from game.rules.steps import PASS
from tests.games import random_record

ALONE = [Seat(), Seat(level=Level.EASY)]
TOGETHER = [Seat(), Seat()]


def play(match, seed=0, steps=10_000):
    rng = Random(seed)
    while not match.over and len(match.record.steps) < steps:
        match.take(match.chance() if match.actor == CHANCE else rng.choice(match.legal()))
    return match


def outcomes(match, kind):
    return [step for step in match.record.steps if step.startswith(kind)]


def always(state):
    return True


@pytest.mark.parametrize(("game", "kind"), [("awimbawe", "deal"), ("lumberjerks", "roll")])
def test_a_seed_gives_the_same_deals_and_dice_whatever_is_played(game, kind):
    one, two, other = (
        play(Match.new(game, ALONE, seed=seed), way) for seed, way in ((7, 1), (7, 2), (8, 1))
    )
    common = min(len(outcomes(match, kind)) for match in (one, two, other))
    assert one.record.steps != two.record.steps
    assert outcomes(one, kind)[:common] == outcomes(two, kind)[:common]
    assert outcomes(one, kind)[:common] != outcomes(other, kind)[:common]


def test_a_reload_cannot_roll_again():
    match = play(Match.new("lumberjerks", ALONE), steps=2)
    match.take(match.game.parse("chop"))
    while match.actor != CHANCE:
        match.take(PASS)
    assert {Match(match.record).chance() for _ in range(20)} == {match.chance()}


def test_undo_keeps_the_dice_even_of_a_record_without_a_seed():
    match = Match(random_record(("lumberjerks", 2, {}), seed=3, length=30))
    rolls = outcomes(match, "roll")
    again = play(Match(match.rewound(2).record), seed=9, steps=60)
    assert outcomes(again, "roll")[: len(rolls)] == rolls


def test_the_starter_that_people_chose_is_written_as_the_first_step():
    match = play(Match.new("lumberjerks", [*ALONE, Seat()], starter=2), steps=2)
    assert match.record.steps[1] == "first 2"


def test_a_refused_step_is_not_recorded():
    match = play(Match.new("awimbawe", ALONE, seed=1), steps=2)
    record = match.record
    with pytest.raises(IllegalStepError):
        match.take(match.game.parse("first 0"))
    assert match.record == record


def test_against_computers_undo_goes_back_through_every_own_decision():
    match = play(Match.new("awimbawe", ALONE, seed=1), steps=70)
    own = [n for n in range(70) if match.rewound(n).actor == 0]
    visited = []
    while (length := match.undo_point(always)) is not None:
        visited.append(length)
        match = match.rewound(length)
    assert visited == own[::-1]
    assert match.record.details.assisted


def test_undo_passes_over_steps_that_were_taken_without_asking():
    match = play(Match.new("awimbawe", ALONE, seed=1), steps=30)
    assert match.undo_point(lambda state: False) is None


def test_among_people_undo_stops_at_a_card_that_was_turned_up():
    whole = play(Match.new("awimbawe", TOGETHER, seed=1), steps=40)
    seen = set()
    for length in range(1, 40):
        match = whole.rewound(length - 1)
        by_chance = match.actor == CHANCE
        moments = match.take(match.game.parse(whole.record.steps[length - 1]))
        turned = any(type(moment.event(0)).__name__ == "TurnedUp" for moment in moments)
        assert match.undo_point(always) == (None if by_chance or turned else length - 1)
        seen.add(turned)
    assert seen == {True, False}


def test_seats_get_printable_names_and_no_two_alike():
    easy = Seat(level=Level.EASY)
    seats = [Seat("Ann\n"), Seat("Ann"), Seat(" "), easy, easy, Seat("x" * 30)]
    assert [s.name for s in named(seats)] == ["Ann", "Ann 2", "Player 3", "Pip", "Clover", "x" * 20]
