"""Fits the networks of `game.ai.network`, and other numbers, with numpy."""

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from math import log
from pathlib import Path
from typing import Any, NamedTuple

import numpy

from game.ai import network
from game.ai.network import Network, Vector
from game.ai.standings import win_chances

Array = Any
Shapes = Mapping[str, tuple[int, int]]
"""Each table's number of kinds, and of amounts."""

BATCH = 512
_TALLY_BIT = network.LANE * network.UNITS
_DECAY = 0.02


class Adam:
    """Moves an array against its gradients."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self._mean, self._square = numpy.zeros_like(weights), numpy.zeros_like(weights)
        self._steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.005 * (gradient**2 - self._square)
        size = numpy.sqrt(self._square / (1 - 0.995**self._steps)) + 1e-4
        self.weights -= rate * (self._mean / size + _DECAY * self.weights)


class Learner:
    """A network in training.

    A row is the sum of a weight for each amount up to its own, so that near amounts learn together.
    """

    def __init__(self, shapes: Shapes, units: int, random: Any) -> None:
        self._shapes = shapes
        self.size = sum(kinds * amounts for kinds, amounts in shapes.values())
        self._adam = Adam(random.normal(0, 0.04, (self.size, units)).astype("float32"))
        self._signs = numpy.resize(numpy.float32([1, -1]), units)

    def tables(self) -> dict[str, Any]:
        tables, start = {}, 0
        for name, (kinds, amounts) in self._shapes.items():
            part = self._adam.weights[start : start + kinds * amounts]
            rows = part.reshape(kinds, amounts, -1).cumsum(axis=1)
            tables[name] = (rows * network.SCALE).round().astype(int).tolist()
            start += kinds * amounts
        return tables

    def tallying(self) -> Network:
        """The network, with a byte above the lanes for each weight, which counts its uses.

        So the code that plays also tells, through `inputs`, what it looked at.
        """
        tables: dict[str, list[list[Vector]]] = {}
        bit = _TALLY_BIT
        for name, kinds in self.tables().items():
            tables[name] = []
            for kind in kinds:
                rows, tally = [], 0
                for row in kind:
                    tally, bit = tally + (1 << bit), bit + 8
                    rows.append(network.pack(row) + tally)
                tables[name].append(network.padded(rows))
        return tables

    def inputs(self, vectors: Sequence[Vector]) -> Array:
        """From sums of the rows of `tallying`."""
        half, size = 1 << _TALLY_BIT - 1, self.size
        data = b"".join([(v + half >> _TALLY_BIT).to_bytes(size, "little") for v in vectors])
        return numpy.frombuffer(data, "uint8").reshape(-1, size).astype("float32")

    def outputs(self, inputs: Array) -> Array:
        self._inputs, self._hidden = inputs, inputs @ self._adam.weights
        return numpy.maximum(0, self._hidden) @ self._signs

    def correct(self, errors: Array, rate: float) -> None:
        """Takes the loss's slope at each of the latest `outputs`."""
        at_hidden = (self._hidden > 0) * numpy.outer(errors.astype("float32"), self._signs)
        self._adam.step(self._inputs.T @ at_hidden, rate)

    def regress(self, inputs: Array, targets: Array, rate: float) -> None:
        for start in range(0, len(inputs), BATCH):
            rows = slice(start, start + BATCH)
            self.correct((self.outputs(inputs[rows]) - targets[rows]) / BATCH, rate)


def softmax(logits: Array) -> Array:
    odds = numpy.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def fit_choices(inputs: Array, offsets: Array, shares: Array, steps: int = 8) -> Array:
    """The weights by which a softmax over the second axis best explains `shares` (Newton's way)."""
    weights = numpy.zeros(inputs.shape[-1], "float32")
    for _ in range(steps):
        chances = softmax(inputs @ weights + offsets)
        centred = inputs - numpy.einsum("ns,nsw->nw", chances, inputs)[:, None]
        flat = (centred * numpy.sqrt(chances)[..., None]).reshape(-1, len(weights))
        # A faint pull to zero settles the weights about which the data say nothing.
        slope = numpy.einsum("ns,nsw->w", shares - chances, inputs) - 4 * weights
        weights += numpy.linalg.solve(flat.T @ flat + 4 * numpy.eye(len(weights)), slope)
    return weights.astype(float).round(3)


class Sighting(NamedTuple):
    """An unseen card, with the tells of the place where it was, and of one where it was not."""

    right: Sequence[str]
    wrong: Sequence[str]
    log_odds: float
    """For the right place, by the room in each."""


def fit_tells(sightings: Sequence[Sighting]) -> dict[str, float]:
    """What each tell adds to the log-odds of a place."""
    names = sorted({name for right, wrong, _ in sightings for name in (*right, *wrong)})
    columns = {name: column for column, name in enumerate(names)}
    inputs = numpy.zeros((len(sightings), 2, len(names)), "float32")
    for row, (right, wrong, _) in enumerate(sightings):
        for side, tells in enumerate((right, wrong)):
            for name in tells:
                inputs[row, side, columns[name]] += 1
    offsets = numpy.float32([(each.log_odds, 0) for each in sightings])
    weights = fit_choices(inputs, offsets, numpy.float32([1, 0]), steps=4)
    return dict(zip(names, weights.tolist(), strict=True))


def fit_spread(standings: Sequence[tuple[Sequence[float], int, Sequence[int]]]) -> float:
    """The `spread` of `win_chances` with a round to play, from points, rounds left and winners."""

    def likelihood(spread: float) -> float:
        return sum(
            log(win_chances(points, spread * rounds**0.5)[winner]) / len(winners)
            for points, rounds, winners in standings
            for winner in winners
        )

    return max((tenths / 10 for tenths in range(10, 70, 2)), key=likelihood)


def main(train: Callable[[int], Mapping[str, Any]], about: str | None, generations: int) -> None:
    """The command line of every trainer."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--generations", type=int, default=generations)
    arguments = parser.parse_args()
    text = json.dumps(train(arguments.generations), separators=(",", ":"))
    arguments.output.write_text(text.replace("],", "],\n") + "\n")
