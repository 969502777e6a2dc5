"""Two records that differ only in what a seat cannot see must get the same step from it."""

from functools import cache
from random import Random

import pytest

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import assess, choose
from game.rules import GAMES, RulesError
from tests.games import random_record

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.usefixtures("quick_expert")]

PAIRS = 8
SWAPS = 40


def replayed(game, steps):
    state = GAMES[game].start(GAMES[game].players[0])
    for step in map(GAMES[game].parse, steps):
        state.check(step)
        state.advance(step)
    return state


def reshuffled(game, steps, rng):
    """The record with as many swaps in its shuffles as leave the actor's view the same."""
    state = replayed(game, steps)
    seen = state.view(state.actor)
    shuffles = [index for index, step in enumerate(steps) if len(step.split()) > 6]
    for _ in range(SWAPS):
        index = rng.choice(shuffles)
        words = steps[index].split()
        one, other = rng.sample(range(1, len(words)), 2)
        words[one], words[other] = words[other], words[one]
        changed = (*steps[:index], " ".join(words), *steps[index + 1 :])
        try:
            if replayed(game, changed).view(state.actor) == seen:
                steps = changed
        except RulesError:
            continue
    return steps


@cache
def twins(game):
    """Pairs of end positions of such records, in which the actor has a choice."""
    rng, found = Random(0), []
    for _ in range(100 * PAIRS):
        table = (game, GAMES[game].players[0], {})
        steps = random_record(table, rng.random(), rng.randint(2, 12)).steps
        state = replayed(game, steps)
        if len(state.legal()) > 2 and (other := reshuffled(game, steps, rng)) != steps:
            found.append((state, replayed(game, other)))
        if len(found) == PAIRS:
            return found
    raise AssertionError("too few early positions offer a choice among three steps")


def thoughts(game, state, level):
    """The step, and for Expert also its chances, which betray a peek even if the step does not."""
    view = state.view(state.actor)
    return choose(game, view, level, seed=5), level is Level.EXPERT and assess(game, view, seed=5)


@pytest.mark.parametrize("level", Level)
def test_hidden_cards_do_not_change_the_step(game, level):
    for one, other in twins(game):
        assert thoughts(game, one, level) == thoughts(game, other, level)


def test_the_same_records_expose_a_search_that_is_handed_the_true_state(game, monkeypatch):
    def cheat(state):
        monkeypatch.setattr(definition_of(game).model, "guess", lambda self, rng: state.copy())
        return thoughts(game, state, Level.EXPERT)

    assert any(cheat(one) != cheat(other) for one, other in twins(game))
