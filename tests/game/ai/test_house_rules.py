"""The computers play by the table's ruleset."""

from itertools import islice
from random import Random

import pytest

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import choose
from tests.games import HOUSE_TABLES, random_game, table_id


@pytest.mark.parametrize("table", HOUSE_TABLES, ids=table_id)
def test_computers_guess_worlds_of_the_same_rules_and_choose_legal_steps(table):
    key, rng = table[0], Random(0)
    views = (
        (state.view(state.actor), state) for state, _ in random_game(table, 0) if state.legal()
    )
    for view, state in islice(views, 0, 60, 11):
        assert definition_of(key).model(view).guess(rng).view(view.viewer) == view
        assert choose(key, view, Level.HARD, seed=1) in state.legal()
