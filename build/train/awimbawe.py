"""Fits the value net of Awimbawé's computer players by self-play, and writes its weights.

Each generation plays rounds with open hands, looking one trick ahead with the present net, and
then fits the net to what that look, and the rest of the round, came to (TD-lambda). Needs numpy.
"""

from collections import deque
from itertools import product
from typing import Any, NamedTuple

import numpy

from build.train.awimbawe_rounds import (
    CROWNS,
    HELD,
    HYENAS,
    covering,
    deal,
    members,
    tricks,
    usable,
)
from build.train.fitting import Adam, Array, main
from game.ai.awimbawe.value_net import PLACES, SUIT_INPUTS, standing_inputs
from game.ai.network import SCALE, UNITS
from game.rules.awimbawe.cards import DECK, ELEPHANT, FATAL_HYENAS, TRICKS, Suit

LAND_UNITS = 96
ROUNDS = 2000
"""In each generation."""
REMEMBERED_GENERATIONS = 8
BATCHES, BATCH_SIZE = 100, 512
RATE = 0.004
LAMBDA = 0.5
EXPLORATION = 0.05

_WAYS = PLACES + 1
_LAYOUTS = numpy.arange(_WAYS**ELEPHANT)[:, None] // _WAYS ** numpy.arange(ELEPHANT) % _WAYS
"""Every way in which a suit can lie: for each rank its place plus one, or 0 if it is gone."""
_DIGITS = members(numpy.arange(1 << ELEPHANT))[:, :ELEPHANT] @ _WAYS ** numpy.arange(ELEPHANT)
_SUITS = numpy.eye(_WAYS, dtype="float32")[_LAYOUTS][..., 1:].reshape(-1, SUIT_INPUTS)
_SKIES = _SUITS[: _WAYS ** (len(DECK) % ELEPHANT)]
_LANDS = numpy.pad(_SUITS, ((0, 0), (0, 1)), constant_values=1)
_LEADS = range(-52, 53)
_STANDING_SHAPE = TRICKS, len(_LEADS), FATAL_HYENAS, FATAL_HYENAS
_STANDINGS = numpy.float32(
    [
        standing_inputs(*each)
        for each in product(range(TRICKS), _LEADS, range(FATAL_HYENAS), range(FATAL_HYENAS))
    ]
)
_RANKS = numpy.eye(DECK[-1].rank, dtype="float32")[[card.rank - 1 for card in DECK]]
_SIGNS = numpy.resize(numpy.float32([1, -1]), UNITS)


class Positions(NamedTuple):
    """What the net is told, with a row for each position."""

    suits: Array
    """Rows of `_LAYOUTS`, the sky's last."""
    standing: Array
    """Rows of `_STANDINGS`."""
    covers: Array
    """How many cards of each rank lie on top of another, the leader's first."""

    @classmethod
    def of(cls, rounds: Array, played: int) -> "Positions":
        free = [usable(side) for side in rounds]
        places = free[0], rounds[0, HELD] ^ free[0], free[1], rounds[1, HELD] ^ free[1]
        shifts = ELEPHANT * numpy.arange(len(Suit))[:, None]
        suits = sum(
            digit * _DIGITS[cards >> shifts & len(_DIGITS) - 1]
            for digit, cards in enumerate(places, 1)
        )
        lead = rounds[0, CROWNS] - rounds[1, CROWNS] - _LEADS[0]
        standing = played, lead, *rounds[:, HYENAS]
        covers = [members(covering(side))[:, : len(DECK)] @ _RANKS for side in rounds]
        return cls(
            numpy.transpose(suits),
            numpy.ravel_multi_index(standing, _STANDING_SHAPE, mode="clip"),
            numpy.hstack(covers),
        )


class Net:
    """`ValueNet` in training. Each matrix has a row for each of its inputs."""

    def __init__(self, random: Any) -> None:
        shapes = {
            "land": (_LANDS.shape[1], LAND_UNITS),
            "lands": (LAND_UNITS, UNITS),
            "sky": (SUIT_INPUTS, UNITS),
            "standing": (_STANDINGS.shape[1], UNITS),
            "covers": (2 * _RANKS.shape[1], UNITS),
        }
        self.weights = {n: random.normal(0, 0.05, s).astype("float32") for n, s in shapes.items()}
        self._adams = {name: Adam(weights) for name, weights in self.weights.items()}
        self.tabulate()

    def tabulate(self) -> None:
        """Has `chances` follow the weights as they now are."""
        weights = self.weights
        self._lands = numpy.maximum(0, _LANDS @ weights["land"]) @ weights["lands"]
        self._skies, self._standings = _SKIES @ weights["sky"], _STANDINGS @ weights["standing"]

    def chances(self, rounds: Array, played: int) -> Array:
        """That the side which leads next wins."""
        if played == TRICKS:
            chances = rounds[0, CROWNS] > rounds[1, CROWNS]
        else:
            suits, standing, covers = Positions.of(rounds, played)
            hidden = covers @ self.weights["covers"]
            parts = *[self._lands] * (len(Suit) - 1), self._skies, self._standings
            for part, rows in zip(parts, (*suits.T, standing), strict=True):
                hidden += part.take(rows, axis=0)
            chances = _chances(hidden)
        return numpy.select(rounds[:, HYENAS] == FATAL_HYENAS, [0.0, 1.0], chances)

    def learn(self, positions: Positions, targets: Array, rate: float) -> None:
        """One step down the slope of the cross-entropy."""
        weights, lands = self.weights, _LANDS[positions.suits.T[:-1].ravel()]
        units = numpy.maximum(0, lands @ weights["land"]).reshape(-1, len(targets), LAND_UNITS)
        inputs = {
            "lands": units.sum(axis=0),
            "sky": _SKIES[positions.suits[:, -1]],
            "standing": _STANDINGS[positions.standing],
            "covers": positions.covers,
        }
        hidden = sum(each @ weights[name] for name, each in inputs.items())
        at_hidden = numpy.outer(_chances(hidden) - targets, _SIGNS) * (hidden > 0)
        at_units = at_hidden @ weights["lands"].T * (units > 0)
        self._adams["land"].step(lands.T @ at_units.reshape(-1, LAND_UNITS), rate)
        for name, each in inputs.items():
            self._adams[name].step(each.T @ at_hidden, rate)


def _chances(hidden: Array) -> Array:
    return (1 + numpy.tanh(numpy.maximum(0, hidden) @ _SIGNS / 2)) / 2


def best_of(values: Array, groups: Array) -> Array:
    """Where each group has its highest value. The groups count up from 0."""
    starts = numpy.flatnonzero(numpy.diff(groups, prepend=-1))
    highest = numpy.flatnonzero(values == numpy.maximum.reduceat(values, starts)[groups])
    return highest[groups[highest].searchsorted(numpy.arange(len(starts)))]


def play(net: Net, random: Any) -> list[Array]:
    """The positions between tricks, and last a better guess at each chance than the net's."""

    def chosen(best: Array, groups: Array) -> Array:
        any_one = best_of(random.random(len(groups)), groups)
        return numpy.where(random.random(len(best)) < EXPLORATION, any_one, best)

    rounds, history = deal(random.random((len(DECK), ROUNDS)).argsort(axis=0)), []
    for played in range(TRICKS):
        round_of_lead, lead_of_trick, after, turned = tricks(rounds, random)
        values = abs(turned - net.chances(after, played + 1))
        answers = best_of(-values, lead_of_trick)
        leads = best_of(values[answers], round_of_lead)
        best, taken = answers[leads], chosen(answers, lead_of_trick)[chosen(leads, round_of_lead)]
        goes_on = after[:, HYENAS, taken].max(axis=0) < FATAL_HYENAS
        follows = LAMBDA * (taken == best) * goes_on
        history.append(
            (Positions.of(rounds, played), values[best], follows, turned[taken], goes_on)
        )
        rounds = after[..., taken[goes_on]]
    lessons, targets = [], None
    for positions, values, follows, turned, goes_on in reversed(history):
        if targets is not None:
            later = abs(turned[goes_on] - targets)
            values[goes_on] += follows[goes_on] * (later - values[goes_on])
        targets = values
        lessons.append((*positions, targets.astype("float32")))
    return _joined(lessons)


def _joined(lessons: Any) -> list[Array]:
    return [numpy.concatenate(parts) for parts in zip(*lessons, strict=True)]


def train(generations: int) -> dict[str, Any]:
    random = numpy.random.default_rng(0)
    net = Net(random)
    memory: deque[list[Array]] = deque(maxlen=REMEMBERED_GENERATIONS)
    for generation in range(generations):
        memory.append(play(net, random))
        *positions, targets = _joined(memory)
        rate = RATE * (1 - generation / generations)
        for rows in random.integers(len(targets), size=(BATCHES, BATCH_SIZE)):
            net.learn(Positions(*(part[rows] for part in positions)), targets[rows], rate)
        net.tabulate()
        print(f"Generation {generation + 1} of {generations}.", flush=True)
    return {name: (SCALE * w).round().astype(int).tolist() for name, w in net.weights.items()}


if __name__ == "__main__":
    main(train, __doc__, generations=700)
