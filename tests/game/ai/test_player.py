import gc
from itertools import count, islice

import pytest

from game.ai import player
from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import LONGEST_THOUGHT, assess, choose
from game.rules import GAMES, ONLOOKER
from tests.game.ai.positions import SOME_TABLES, decisions
from tests.games import random_game, table_id

every_table = pytest.mark.parametrize("table", SOME_TABLES, ids=table_id)


def first_view(game):
    state = next(decisions((game, GAMES[game].players[0], {})))
    return state.view(state.actor)


def test_the_computer_knows_every_game_at_every_level():
    assert all(set(definition_of(game).model.efforts) == set(Level) for game in GAMES)


@every_table
def test_every_level_takes_a_legal_step_and_the_same_for_a_seed(table, quick_expert):
    for state in islice(decisions(table, every=7), 8):
        view = state.view(state.actor)
        for level in Level:
            step = choose(table[0], view, level, seed=3)
            assert step in state.legal()
            assert step == choose(table[0], view, level, seed=3)


@every_table
def test_a_decision_leaves_nothing_for_the_collector(table, quick_expert):
    """The worker collects seldom, so whatever is left in a cycle adds up to megabytes."""
    state = next(decisions(table))
    task = table[0], state.view(state.actor), Level.EXPERT, 3
    choose(*task)
    gc.collect()
    choose(*task)
    assert gc.collect() == 0


@every_table
def test_an_assessment_covers_each_legal_step_once(table, quick_expert):
    for state in islice(decisions(table, every=7), 8):
        estimates = assess(table[0], state.view(state.actor), seed=3)
        assert sorted(str(each.step) for each in estimates) == sorted(map(str, state.legal()))
        assert all(0 <= each.chance <= 1 and 0 < each.error <= 0.5 for each in estimates)
        chances = [each.chance for each in estimates[1:]]
        assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_forced_step_takes_no_search(game, monkeypatch):
    monkeypatch.delattr(player, "search")
    states = (
        s for seed in range(9) for s, _ in random_game((game, GAMES[game].players[0], {}), seed)
    )
    state = next(state for state in states if len(state.legal()) == 1)
    assert choose(game, state.view(state.actor), Level.EXPERT, 0) == state.legal()[0]


@pytest.mark.parametrize(("offered", "taken"), [(0.3, 0.3), (60, LONGEST_THOUGHT)])
def test_a_timed_search_stops_when_its_time_is_up_and_within_a_second(offered, taken):
    ticks = count(step=0.05)
    choose("awimbawe", first_view("awimbawe"), Level.EXPERT, 0, offered, lambda: next(ticks))
    assert next(ticks) == pytest.approx(taken + 0.05, abs=0.051)


@pytest.mark.parametrize("game", GAMES)
def test_with_no_time_at_all_there_is_still_an_answer(game):
    view = first_view(game)
    assert choose(game, view, Level.EXPERT, 0, 0) in {e.step for e in assess(game, view, 0, 0)}


def test_only_the_acting_seat_s_view_will_do():
    state = next(decisions(("awimbawe", 2, {})))
    for viewer in (1 - state.actor, ONLOOKER):
        with pytest.raises(ValueError, match="whose turn it is"):
            choose("awimbawe", state.view(viewer), Level.EASY, 0)
