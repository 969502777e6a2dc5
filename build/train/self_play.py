"""Learns what each step is worth, in points, from games in which a network plays every seat.

A critic learns what a position is worth. The policy learns how much better or worse than that a
game went after each step, and plays its better-rated steps more often (actor-critic, TD-lambda).
"""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Any

import numpy

from build.train.fitting import BATCH, Array, Learner, Shapes
from game.ai.network import Vector, output

_LAMBDA = 0.7
_CRITIC_UNITS = 48


class Decisions:
    """Takes the decisions of one generation, and keeps them with what came of them."""

    def __init__(self, temperature: float, rng: Random) -> None:
        self._temperature, self._rng = temperature, rng
        self.options: list[Vector] = []
        self.odds: list[float] = []
        self.firsts: list[int] = []
        """For each decision, where its options begin."""
        self.chosen: list[int] = []
        self.leads: list[float] = []
        """For each decision, how far its seat was ahead."""
        self.courses: list[tuple[list[int], float]] = []
        """A seat's decisions in one game, and its lead at the end."""
        self._open: dict[int, list[int]] = {}

    def choose(self, seat: int, options: Sequence[Vector], lead: float = 0.0) -> int:
        odds = [exp(output(option) / self._temperature) for option in options]
        (index,) = self._rng.choices(range(len(odds)), odds)
        self._open.setdefault(seat, []).append(len(self.firsts))
        self.firsts.append(len(self.options))
        self.chosen.append(index)
        self.leads.append(lead)
        self.options += options
        self.odds += odds
        return index

    def finish(self, points: Sequence[float]) -> None:
        self.courses += [(made, lead_of(seat, points)) for seat, made in self._open.items()]
        self._open = {}


class Pupil:
    """A policy and its critic."""

    def __init__(self, shapes: Shapes, units: int, random: Any) -> None:
        self.policy = Learner(shapes, units, random)
        self._critic = Learner(shapes, _CRITIC_UNITS, random)
        self._random = random

    def learn(self, decisions: Decisions, rate: float) -> Array:
        """Returns, for each decision, how much its seat's lead was yet to grow."""
        inputs, firsts = self.policy.inputs(decisions.options), numpy.array(decisions.firsts)
        counts = numpy.diff(firsts, append=len(inputs))
        odds = numpy.array(decisions.odds)
        chances = (odds / numpy.add.reduceat(odds, firsts).repeat(counts)).astype("float32")
        # The critic sees a position as the mean of its options.
        positions = numpy.array(
            [chances[a : a + n] @ inputs[a : a + n] for a, n in zip(firsts, counts, strict=True)]
        )
        values = self._critic.outputs(positions)
        gains = _gains(decisions, values.tolist())
        contrasts = -chances
        contrasts[firsts + decisions.chosen] += 1
        for start in self._random.permutation(range(0, len(firsts), BATCH)):
            batch = slice(start, start + BATCH)
            rows = slice(firsts[start], firsts[start] + counts[batch].sum())
            ratings = contrasts[rows] * self.policy.outputs(inputs[rows])
            edges = numpy.add.reduceat(ratings, firsts[batch] - firsts[start])
            errors = edges - (gains - values)[batch]
            self.policy.correct(errors.repeat(counts[batch]) * contrasts[rows] / BATCH, rate)
        order = self._random.permutation(len(gains))
        self._critic.regress(positions[order], gains[order], rate)
        return gains


def lead_of(seat: int, points: Sequence[float]) -> float:
    """Over the mean of the others."""
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


def _gains(decisions: Decisions, values: Sequence[float]) -> Array:
    gains, leads = [0.0] * len(values), decisions.leads
    for made, target in decisions.courses:
        for index in reversed(made):
            gains[index] = target - leads[index]
            target += (1 - _LAMBDA) * (leads[index] + values[index] - target)
    return numpy.array(gains)
