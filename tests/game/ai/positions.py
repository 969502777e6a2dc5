"""Positions in which a computer player has something to decide."""

from collections import Counter
from itertools import islice

from game.play.record import Record
from game.rules import GAMES
from game.rules.jungle_brunch.cards import ANIMALS, PLANTS
from tests.games import TABLES, random_game

SOME_TABLES = [
    [table for table in TABLES if table[0] == game][end] for game in GAMES for end in (0, -1)
]
SOME_TABLES = [table for index, table in enumerate(SOME_TABLES) if table not in SOME_TABLES[:index]]
"""The smallest and the largest table of each game."""


def decisions(table, seeds=(0,), every=1):
    """Copies of the states of random games in which a seat has more than one legal step."""
    states = (state for seed in seeds for state, _ in random_game(table, seed))
    choices = (state for state in states if len(state.legal()) > 1)
    return (state.copy() for state in islice(choices, 0, None, every))


def after(game, players, *steps):
    return Record(game=game, players=players, options={}, steps=steps).end()


def brunch(hand, plants):
    """The view of who opens a Jungle Brunch for two, with these animals and this food."""
    state = next(decisions(("jungle-brunch", 2, {})))
    seat, animals = state.actor, [ANIMALS[name] for name in hand.split()]
    rest = Counter([*state.hands[seat], *state.decks[seat]]) - Counter(animals)
    state.hands[seat], state.decks[seat] = animals, tuple(rest.elements())
    state.plants = [PLANTS[name] for name in plants.split()]
    return state.view(seat)
