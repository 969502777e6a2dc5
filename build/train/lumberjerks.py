"""Fits what trees, wildlife and cards are worth in LumberJerks, and writes the weights.

Games are played by common sense. Each turn's estimate is fitted to the later ones and to the
result (TD-lambda), because the result alone is mostly luck. Needs numpy.
"""

from dataclasses import asdict
from random import Random
from typing import Any

import numpy

from build.train.fitting import Array, fit_choices, main, softmax
from game.ai.lumberjerks.estimate import Worth
from game.ai.lumberjerks.rollout import rating
from game.ai.standings import shared_win
from game.rules import CHANCE, GAMES
from game.rules.lumberjerks.cards import TREE, Card
from game.rules.lumberjerks.state import LumberJerksState

DUELS, CROWDS = 500, 150
"""Games in each generation."""
CROWD = 4
PENALTIES = 5
LAMBDA = 0.7
PASSES = 4
URGENCIES = (0.1, 0.25, 0.5, 1.0)
NOISE = 0.3

_HIPPY = TREE + PENALTIES
_WAITING = _HIPPY + 1
_COLUMNS = {card: _WAITING + 1 + place for place, card in enumerate(Card)}


def inputs(world: LumberJerksState) -> list[list[float]]:
    """By seat, how often `estimate.chances` counts each number of a `Worth`, urgency apart."""
    rows = []
    for seat, chopped in enumerate(world.scores):
        row = [0.0] * (_WAITING + 1 + len(Card))
        row[chopped] = 1
        row[TREE + min(world.ruleset.penalty(world.wildlife[seat]), PENALTIES - 1)] = 1
        row[_HIPPY] = world.hippies[seat]
        row[_WAITING] = (seat - world.chopper) % world.players / world.players
        for card in world.hands[seat]:
            row[_COLUMNS[card]] += 1
        row[TREE] = 0  # A tree without wildlife is the measure for the others.
        rows.append(row)
    return rows


def play(players: int, hippies: bool, rng: Random) -> tuple[Array, list[float]]:
    """The inputs as each turn begins, and the result."""
    world = GAMES["lumberjerks"].start(players, {"hippies": hippies})
    assert isinstance(world, LumberJerksState)
    turns = []
    while not world.winners:
        chopper = world.chopper
        if world.actor == CHANCE:
            world.advance(world.draw(rng))
        else:
            world.advance(max(world.legal(), key=lambda s: rating(world, s) + NOISE * rng.random()))
        if world.chopper != chopper and not world.winners:
            turns.append(inputs(world))
    return numpy.array(turns, "float32"), shared_win(world)


def fit(games: list[tuple[Array, list[float]]]) -> Worth:
    plain = numpy.concatenate([turns for turns, _ in games])
    chopped = plain[..., :TREE].argmax(axis=-1)[..., None] * (numpy.arange(plain.shape[-1]) >= TREE)

    def attempt(urgency: float, targets: Array, rows: slice) -> tuple[float, float, Array]:
        scaled = plain[rows] * (1 + urgency * chopped[rows]).astype("float32")
        weights = fit_choices(scaled, 0, targets[rows], steps=4)
        return (targets[rows] * numpy.log(softmax(scaled @ weights))).sum(), urgency, weights

    targets = numpy.float32([result for turns, result in games for _ in turns])
    _, urgency, weights = max(attempt(each, targets, slice(0, None, 5)) for each in URGENCIES)
    for _ in range(PASSES):
        estimates, row = softmax(plain * (1 + urgency * chopped) @ weights), len(plain)
        for turns, target in reversed(games):
            for _ in turns:
                row -= 1
                targets[row] = target
                target = estimates[row] + LAMBDA * (target - estimates[row])
        *_, weights = attempt(urgency, targets, slice(None))
    numbers = weights.tolist()
    return Worth(
        chopped=numbers[:TREE],
        wildlife=numbers[TREE:_HIPPY],
        hippy=numbers[_HIPPY],
        waiting=numbers[_WAITING],
        hand={str(card): numbers[column] for card, column in _COLUMNS.items()},
        urgency=urgency,
    )


def train(generations: int) -> dict[str, Any]:
    rng = Random(0)
    duel = fit([play(2, False, rng) for _ in range(generations * DUELS)])
    crowd = fit([play(CROWD, bool(game % 2), rng) for game in range(generations * CROWDS)])
    return {"duel": asdict(duel), "crowd": asdict(crowd)}


if __name__ == "__main__":
    main(train, __doc__, generations=20)
