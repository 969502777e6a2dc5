"""Fits all that the computer knows of Jungle Brunch by self-play, and writes the weights.

That is a network which rates pairs, one which values the cards that are kept, and how points turn
into chances. Needs numpy.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy

from build.train.fitting import Learner, fit_spread, main
from build.train.self_play import Decisions, Pupil, lead_of
from game.ai.jungle_brunch.policy import Policy, Table
from game.ai.jungle_brunch.rollout import face_up, pairs_of, serve_lunch
from game.ai.network import network, output
from game.rules import CHANCE, GAMES
from game.rules.jungle_brunch import serving
from game.rules.jungle_brunch.cards import ANIMAL_DECK, PLANT_DECK
from game.rules.jungle_brunch.state import JungleBrunchState

PAIR_SHAPES = {
    # The round, and the seat's cards.
    "rounds": (1, 10),
    "plants": (3, 5),
    "turn": (2, 4),
    "shown": (9, 4),
    "rivals": (9, 6),
    "left": (9, 5),
    "hand": (9, 4),
    # The pair.
    "pair": (45, 1),
    "face_up": (9, 1),
    "played": (9, 4),
    "later": (9, 3),
    "meets": (81, 1),
    "outranked": (9, 3),
    "meal": (24, 7),
}
FUTURE_SHAPES = {
    "hand": (9, 4),
    "deck": (9, 4),
    "rounds": (1, 10),
    "turn": (4, 5),
    "plants": (1, 9),
}
PAIR_UNITS, FUTURE_UNITS = 32, 24
TABLES = ((3, 10),) * 5 + ((2, 10), (2, 10), (4, 10), (4, 10), (5, 10), (2, 3), (3, 5), (4, 3))
"""Seats and rounds."""
GAMES_PLAYED = 130
"""In each generation."""
FIRST_TEMPERATURE, LAST_TEMPERATURE = 1.5, 0.5
GAMES_WATCHED = 600
"""By the finished networks, for the spread."""


def play(
    table: tuple[int, int], policy: Policy, decisions: Decisions, rng: Random
) -> Iterator[JungleBrunchState]:
    """Yields the game as each round begins."""
    players, rounds = table
    world = GAMES["jungle-brunch"].start(players, {"rounds": rounds})
    assert isinstance(world, JungleBrunchState)
    while world.actor == CHANCE:
        world.advance(world.draw(rng))
    while not world.winners:
        yield world
        this_round = Table(policy, world)
        for _ in range(players):
            seat, hand = world.actor, world.hands[world.actor]
            pairs = pairs_of(hand, rng)
            options = this_round.options(seat, hand, face_up(world), pairs)
            serving.play(
                world, *pairs[decisions.choose(seat, options, lead_of(seat, world.scores))]
            )
        serve_lunch(world)
    decisions.finish(world.scores)


def watch(policy: Policy, rng: Random) -> float:
    standings = []
    for game in range(GAMES_WATCHED):
        table, outlooks = TABLES[game % len(TABLES)], []
        for world in play(table, policy, Decisions(LAST_TEMPERATURE, rng), rng):
            points = [n + output(policy.prospect(world, s)) for s, n in enumerate(world.scores)]
            outlooks.append((points, world.ruleset.rounds - world.round + 1))
        standings += [(*outlook, world.winners) for outlook in outlooks]
    return fit_spread(standings)


def train(generations: int) -> dict[str, Any]:
    rng, random = Random(0), numpy.random.default_rng(0)
    pupil = Pupil(PAIR_SHAPES, PAIR_UNITS, random)
    future = Learner(FUTURE_SHAPES, FUTURE_UNITS, random)
    for generation in range(generations):
        to_go = 1 - generation / generations
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * to_go**2
        policy = Policy(pupil.policy.tallying(), future.tallying(), ANIMAL_DECK, PLANT_DECK)
        decisions = Decisions(temperature, rng)
        prospects = [
            policy.prospect(world, (world.leader + turn) % world.players)
            for game in range(GAMES_PLAYED)
            for world in play(TABLES[game % len(TABLES)], policy, decisions, rng)
            for turn in range(world.players)
        ]
        gains = pupil.learn(decisions, 0.005 * to_go)
        order = random.permutation(len(gains))
        future.regress(future.inputs(prospects)[order], gains[order], 0.005 * to_go)
        print(f"Generation {generation + 1} of {generations}.", flush=True)
    tables = {"pairs": pupil.policy.tables(), "future": future.tables()}
    policy = Policy(network(tables["pairs"]), network(tables["future"]), ANIMAL_DECK, PLANT_DECK)
    return {**tables, "spread": watch(policy, rng)}


if __name__ == "__main__":
    main(train, __doc__, generations=300)
