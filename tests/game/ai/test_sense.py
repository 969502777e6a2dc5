"""What each game's players must do, and must not, in positions that a person would find plain."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.ai.catalogue import definition_of
from game.ai.jalape_no import model as jalape_no
from game.ai.jalape_no.rollout import Rollout
from game.ai.levels import Habit, Level
from game.ai.player import assess, choose
from game.rules import CHANCE, GAMES
from game.rules.awimbawe.cards import hyenas
from game.rules.jungle_brunch.cards import ANIMALS, is_herd
from game.rules.lumberjerks.cards import CARDS
from game.rules.lumberjerks.view import Phase
from tests.game.ai.positions import brunch, decisions

pytestmark = pytest.mark.usefixtures("quick_expert", "unhurried_hard")
searching = pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])


def then(state, step):
    state = state.copy()
    state.advance(step)
    return state


def takes_fourth_hyena(state, step):
    """Whatever the seat then does with its card's power."""
    seat, state = state.actor, then(state, step)
    if state.trick and state.actor == CHANCE:
        state.advance(state.draw(Random(0)))
    if state.trick and state.actor == seat:
        return all(takes_fourth_hyena(state, each) for each in state.legal())
    return hyenas(state.sides[seat].taken) == 4


@searching
def test_a_fourth_hyena_that_can_be_avoided_is_never_taken(level):
    def at_risk(state):
        if not state.trick or state.trick[0].seat == state.actor:
            return False
        if hyenas(state.sides[state.actor].taken) < 3:
            return False
        return {takes_fourth_hyena(state, step) for step in state.legal()} == {True, False}

    states = list(islice(filter(at_risk, decisions(("awimbawe", 2, {}), range(999))), 12))
    assert len(states) == 12
    for seed, state in enumerate(states):
        step = choose("awimbawe", state.view(state.actor), level, seed)
        assert not takes_fourth_hyena(state, step)


def test_jalape_no_is_played_for_points_even_when_it_is_lost():
    def last_choice(state):
        return len({outcome(state, step) for step in state.legal()} - {None}) > 1

    def outcome(state, step):
        end = then(state, step)
        return end.scores[state.actor] if end.actor < 0 else None

    for state in islice(filter(last_choice, decisions(("jalape-no", 3, {}), range(99))), 5):
        state.scores[state.actor] += 500
        step = choose("jalape-no", state.view(state.actor), Level.HARD, 0)
        assert outcome(state, step) == min(outcome(state, each) for each in state.legal())


def test_rivals_in_a_jungle_brunch_playout_do_not_see_the_face_down_card():
    for state in islice(decisions(("jungle-brunch", 4, {}), range(9), every=2), 60):
        if state.acting is None and state.actor != state.leader:
            answers = set()
            model = definition_of("jungle-brunch").model(state.view(state.actor))
            for down in ("T8", "snake", "B6"):
                world = state.copy()
                world.pairs[state.leader] = (ANIMALS["E7"], ANIMALS[down])
                model.simulate(world, Random(0))
                answers.add(world.spent[state.actor])
            assert len(answers) == 1


def test_rivals_in_a_jalape_no_playout_do_not_see_each_other_s_hands():
    policy, *_ = jalape_no._trained()
    for state in islice(decisions(("jalape-no", 4, {}), every=3), 20):
        world = definition_of("jalape-no").model(state.view(state.actor)).guess(Random(0))
        cards = state.playable()
        assert Rollout(world, policy).options(cards) == Rollout(state, policy).options(cards)


@pytest.mark.parametrize("level", Level)
def test_no_herd_is_sent_to_a_hunger_card_that_is_plainly_the_only_banana(level):
    view = brunch("M1 M2 M3 snake bat T6", "g6 b0 n4")
    for seed, habit in enumerate([None, *Habit] * 4):
        play = choose("jungle-brunch", view, level, seed, habit=habit)
        assert not is_herd(play.up, play.down)


def test_jungle_brunch_varies_the_card_that_it_hides():
    state = next(decisions(("jungle-brunch", 4, {})))
    plays = {choose("jungle-brunch", state.view(state.actor), Level.HARD, s) for s in range(20)}
    assert {(play.up, play.down) for play in plays} & {(play.down, play.up) for play in plays}


def lumberjerks(scores, hand, phase=Phase.CARD, chopper=0):
    """Seat 0's view when it is to act with this hand."""
    state = GAMES["lumberjerks"].start(len(scores))
    state.scores, state.phase, state.chopper, state.actor = list(scores), phase, chopper, 0
    state.hands = [[CARDS[name] for name in hand.split()], *[[CARDS["owl"]] * 2] * len(scores[1:])]
    return state.view(0)


def lumber_steps(view, level):
    return Counter(str(choose("lumberjerks", view, level, seed)) for seed in range(6))


@searching
def test_lumberjerks_gangs_up_on_the_leader(level):
    assert lumber_steps(lumberjerks((2, 1, 6, 3), "grow grow grow"), level) == {"play grow 2": 6}


@searching
@pytest.mark.parametrize(("chopped", "step"), [(0, "pass"), (6, "play rubber-axe")])
def test_a_rubber_axe_is_kept_for_when_it_counts(level, chopped, step):
    view = lumberjerks((2, chopped), "rubber-axe owl", Phase.ROLL, chopper=1)
    assert lumber_steps(view, level) == {step: 6}


@searching
def test_no_grow_is_wasted_on_an_untouched_tree_while_another_card_would_do(level):
    assert lumber_steps(lumberjerks((0, 0), "grow grow owl"), level) == {"play owl 1": 6}


def test_the_last_chop_is_worth_at_least_its_exact_odds():
    best, *_ = assess("lumberjerks", lumberjerks((6, 6), "again owl owl"), 0)
    assert str(best.step) == "play again"
    assert 0.6 < best.chance < 0.85


@pytest.mark.parametrize("phase", [Phase.ROLL, Phase.ROLLED, Phase.AIMED])
def test_a_secret_answer_gets_too_little_search_to_be_noticed(phase):
    model = definition_of("lumberjerks").model(lumberjerks((2, 2), "owl", phase, chopper=1))
    assert model.effort(Level.EXPERT).simulations <= 12
