"""Seeded random games, for any test that needs positions."""

from random import Random

from game.play.record import Record
from game.rules import CHANCE, GAMES, NOBODY
from game.rules.options import COMMON_OPTIONS

TABLES = [
    (game.key, players, options)
    for game in GAMES.values()
    for players in game.players
    for options in [{}, *filter(None, [game.house_rules({"hippies": True}, players)])]
]
"""Every game at every player count, with and without the hippies."""


def random_house_rules(game, players, rng):
    options = {**COMMON_OPTIONS, **game.options, **game.card_options}
    wishes = {name: type(each.standard)(rng.choice(each.values)) for name, each in options.items()}
    return game.house_rules(wishes, players)


HOUSE_TABLES = [
    (game.key, players, random_house_rules(game, players, Random(players)))
    for game in GAMES.values()
    for players in sorted({game.players[0], min(4, game.players[-1])})
]
"""Every game under random rulesets."""


def table_id(table):
    key, players, options = table
    return "-".join(
        [key, str(players), *(["house"] if table in HOUSE_TABLES and options else options)]
    )


def random_step(state, rng):
    return state.draw(rng) if state.actor == CHANCE else rng.choice(state.legal())


def random_game(table, seed):
    """Yields the live state with the step that it is about to take, until the game ends."""
    key, players, options = table
    state, rng = GAMES[key].start(players, options), Random(seed)
    while state.actor != NOBODY:
        step = random_step(state, rng)
        yield state, step
        state.advance(step)


def random_record(table, seed, length=None):
    key, players, options = table
    steps = tuple(str(step) for _, step in random_game(table, seed))
    return Record(game=key, players=players, options=options, steps=steps[:length])
