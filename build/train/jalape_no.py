"""Fits all that the computer knows of Jalape-NO! by self-play, and writes the weights.

That is the network which rates cards, what a rival's plays tell of its hand, and how points turn
into chances. Needs numpy.
"""

from collections.abc import Iterator
from math import log
from random import Random
from typing import Any

import numpy

from build.train.fitting import Sighting, fit_spread, fit_tells, main
from build.train.self_play import Decisions, Pupil
from game.ai.jalape_no.rollout import Policy, Rollout
from game.ai.jalape_no.tells import tells
from game.ai.network import network
from game.rules.jalape_no.ruleset import settle
from game.rules.jalape_no.state import JalapeNoState

SHAPES = {
    # The round, and the trick so far.
    "players": (1, 8),
    "left": (1, 12),
    "spare": (1, 4),
    "later": (1, 5),
    "ending": (1, 3),
    "stake": (2, 11),
    # The whole hand, colour by colour.
    "hand": (2, 5),
    "hand_pile": (4, 8),
    "hand_height": (2, 7),
    "hand_exit": (2, 7),
    "hand_out": (2, 6),
    # The card's colour, and its rank in it.
    "count": (2, 6),
    "pile": (2, 8),
    "out": (1, 10),
    "exit": (1, 7),
    "height": (1, 7),
    "lower": (1, 5),
    "place": (2, 3),
    # What the card does to the trick.
    "move": (8, 8),
    "gift": (1, 7),
    "beaten": (2, 6),
    "threat": (3, 6),
    "followers": (1, 4),
}
UNITS = 32
TABLES = (3, 3, 3, 3, 3, 3, 4, 4, 4, 5) * 3 + (6, 8)
ROUNDS = 640
"""In each generation."""
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.8, 0.3
GAMES_WATCHED = 500
"""By the finished network, for the tells and the spread."""


def play_round(world: JalapeNoState, policy: Policy, decisions: Decisions) -> Iterator[None]:
    """Pauses before each choice."""
    rollout = Rollout(world, policy)
    while world.actor >= 0:
        cards, index = world.playable(), 0
        if len(cards) > 1:
            yield
            index = decisions.choose(world.actor, rollout.options(cards))
        rollout.play(cards[index])
    decisions.finish([-points for points in world.sheet[-1]])


def dealt(world: JalapeNoState, rng: Random) -> JalapeNoState:
    while world.actor < 0:
        world.advance(world.draw(rng))
    return world


def watch(policy: Policy, rng: Random) -> dict[str, Any]:
    """Fits the tells to who held each unseen card, and the spread to who won."""
    sightings: list[Sighting] = []
    standings = []
    for game in range(GAMES_WATCHED):
        world, totals = JalapeNoState(3 + game % 2, settle({"rounds": 5})), []
        while not world.winners:
            for _ in play_round(dealt(world, rng), policy, Decisions(LAST_TEMPERATURE, rng)):
                if rng.random() < 0.06:
                    sightings += _sightings(world, rng)
            totals.append([-total for total in world.scores])
        standings += [(each, left, world.winners) for left, each in enumerate(totals[::-1]) if left]
    return {"tells": fit_tells(sightings), "spread": fit_spread(standings)}


def _sightings(world: JalapeNoState, rng: Random) -> Iterator[Sighting]:
    view = world.view(world.actor)
    told, voids = tells(view), view.voids
    rivals = [seat for seat, hand in enumerate(world.hands) if hand and seat != view.viewer]
    for holder in rivals:
        for card in world.hands[holder]:
            if others := [s for s in rivals if s != holder and card.colour not in voids[s]]:
                other = rng.choice(others)
                room = len(world.hands[holder]) / len(world.hands[other])
                yield Sighting(told[holder, card], told[other, card], log(room))


def train(generations: int) -> dict[str, Any]:
    rng, pupil = Random(0), Pupil(SHAPES, UNITS, numpy.random.default_rng(0))
    one_round = settle({"rounds": 1})
    for generation in range(generations):
        to_go = 1 - generation / generations
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * to_go**2
        policy, decisions = Policy(pupil.policy.tallying()), Decisions(temperature, rng)
        for number in range(ROUNDS):
            world = dealt(JalapeNoState(TABLES[number % len(TABLES)], one_round), rng)
            list(play_round(world, policy, decisions))
        pupil.learn(decisions, 0.003 * to_go)
        print(f"Generation {generation + 1} of {generations}.", flush=True)
    tables = pupil.policy.tables()
    return {"policy": tables, **watch(Policy(network(tables)), rng)}


if __name__ == "__main__":
    main(train, __doc__, generations=200)
