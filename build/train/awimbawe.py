"""Fits the value net of Awimbawé's computer players by self-play, and writes its weights.

Each generation plays rounds with open hands, looking one trick ahead with the present net, and
then fits the net to what that look, and the rest of the round, came to (TD-lambda). Needs numpy.
"""

import argparse
import json
from collections import deque
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy

from game.ai.awimbawe import value_net
from game.ai.awimbawe.trick_solver import TrickSolver
from game.ai.awimbawe.value_net import Features, ValueNet, Weights
from game.rules.awimbawe.ruleset import settle
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.view import Phase

Array = Any
Network = dict[str, Array]

LAND_UNITS, HIDDEN_UNITS = 32, 32
ROUNDS = 1000
"""In each generation."""
REMEMBERED_GENERATIONS = 12
BATCHES, BATCH_SIZE = 700, 256
LAMBDA = 0.5
EXPLORATION = 0.04


def play_round(trick_solver: TrickSolver, rng: Random) -> list[tuple[Features, float]]:
    """Each position between tricks, with a better guess at its leader's chance than the net's."""
    world = AwimbaweState(2, settle({"wins": 1}))
    while world.actor < 0:
        world.advance(world.draw(rng))
    history: list[tuple[Features, int, float]] = []
    strayed = set()
    while world.phase is not Phase.DEAL:
        value, step = trick_solver.best(world.copy(), rng)
        if not world.trick:
            history.append((value_net.features(world), world.actor, value))
        if world.actor >= 0 and rng.random() < EXPLORATION:
            best, step = step, rng.choice(world.legal())
            if step != best:
                strayed.add(len(history) - 1)
        world.advance(step)
    lessons, target = [], float(world.round_loser == 1)
    for index, (features, leader, value) in reversed(list(enumerate(history))):
        target = value if index in strayed else value + LAMBDA * (target - value)
        lessons.append((features, 1 - target if leader else target))
    return lessons


def as_arrays(lessons: list[tuple[Features, float]]) -> list[Array]:
    """The inputs of the lands, the sky and the standing, and the targets."""
    suits = numpy.array([features.suits for features, _ in lessons])
    bits = suits[..., None] >> numpy.arange(value_net.SUIT_INPUTS) & 1
    lands = numpy.pad(bits[:, :-1], ((0, 0), (0, 0), (0, 1)), constant_values=1)
    inputs = cache(value_net.standing_inputs)
    standings = [inputs(*features.standing) for features, _ in lessons]
    targets = [target for _, target in lessons]
    return [numpy.array(part, numpy.float32) for part in (lands, bits[:, -1], standings, targets)]


def gradients(net: Network, lands: Array, sky: Array, standing: Array, targets: Array) -> Network:
    """Of the mean cross-entropy."""
    inputs = lands.reshape(-1, lands.shape[-1])
    units = numpy.maximum(0, inputs @ net["land"].T).reshape(len(lands), -1, LAND_UNITS)
    summed = units.sum(axis=1)
    hidden = summed @ net["lands"].T + sky @ net["sky"].T + standing @ net["standing"].T
    hidden = numpy.maximum(0, hidden)
    errors = (1 / (1 + numpy.exp(-hidden @ net["output"])) - targets) / len(targets)
    at_hidden = numpy.outer(errors, net["output"]) * (hidden > 0)
    at_units = (at_hidden @ net["lands"])[:, None] * (units > 0)
    return {
        "land": at_units.reshape(-1, LAND_UNITS).T @ inputs,
        "lands": at_hidden.T @ summed,
        "sky": at_hidden.T @ sky,
        "standing": at_hidden.T @ standing,
        "output": errors @ hidden,
    }


def fit(net: Network, data: list[Array], rate: float, random: Any) -> None:
    """Adam, with a rate that rises and falls again."""
    means = {name: numpy.zeros_like(weights) for name, weights in net.items()}
    squares = {name: numpy.zeros_like(weights) for name, weights in net.items()}
    for batch in range(BATCHES):
        rows = random.integers(len(data[0]), size=BATCH_SIZE)
        step = rate * min(batch / 100, 1 - batch / BATCHES)
        for name, gradient in gradients(net, *(part[rows] for part in data)).items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.01 * (gradient**2 - squares[name])
            net[name] -= step * means[name] / (numpy.sqrt(squares[name]) + 1e-7)


def rounded(net: Network) -> Weights:
    return Weights(**{name: each.astype(float).round(3).tolist() for name, each in net.items()})


def train(generations: int, output: Path) -> None:
    rng, random = Random(0), numpy.random.default_rng(0)
    shapes = {
        "land": (LAND_UNITS, value_net.SUIT_INPUTS + 1),
        "lands": (HIDDEN_UNITS, LAND_UNITS),
        "sky": (HIDDEN_UNITS, value_net.SUIT_INPUTS),
        "standing": (HIDDEN_UNITS, value_net.STANDING_INPUTS),
        "output": (HIDDEN_UNITS,),
    }
    net = {name: random.normal(0, 0.1, shape).astype("float32") for name, shape in shapes.items()}
    memory: deque[list[Array]] = deque()
    for generation in range(generations):
        trick_solver = TrickSolver(ValueNet(rounded(net)))
        memory.append(as_arrays([x for _ in range(ROUNDS) for x in play_round(trick_solver, rng)]))
        while len(memory) > min(REMEMBERED_GENERATIONS, 1 + generation // 3):
            memory.popleft()
        data = [numpy.concatenate(parts) for parts in zip(*memory, strict=True)]
        fit(net, data, 0.008 * (1.1 - generation / generations), random)
        text = json.dumps(asdict(rounded(net)), separators=(",", ":"))
        output.write_text(text.replace("],", "],\n") + "\n")
        print(f"Generation {generation + 1} of {generations}.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--generations", type=int, default=60)
    arguments = parser.parse_args()
    train(arguments.generations, arguments.output)
