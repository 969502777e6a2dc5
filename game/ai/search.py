"""Information-set Monte Carlo tree search, with a payoff for each seat.

The steps at the root run a race: all are tried in the same guessed worlds with the same luck, so
that their difference is measured and not the deal, and the worse half drops out at each stage.
Below each of them grows a tree of information sets, as far as the game's model asks for one.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, inf, log, log2, sqrt
from random import Random
from time import perf_counter
from typing import Any

from game.ai.model import SearchModel
from game.ai.progress import checkpoint
from game.rules import State, Step

Clock = Callable[[], float]

_TIE_BREAK = 0.001
"""The share of its weight that a prior keeps however long the search runs."""
_DOUBT = 5
"""How many times more a leaning counts after a single simulation."""


class Budget:
    """A number of simulations and a time, of which the first to run out ends the search."""

    def __init__(
        self, simulations: int, seconds: float | None = None, clock: Clock = perf_counter
    ) -> None:
        self.simulations = simulations
        self._seconds = inf if seconds is None else seconds
        self._clock = clock
        self._began = clock()

    def spent(self, simulations: int) -> float:
        """The part that is used up, from 0 to 1."""
        elapsed = self._clock() - self._began
        if elapsed >= self._seconds or simulations >= self.simulations:
            return 1.0
        return max(simulations / self.simulations, elapsed / self._seconds)


class Node:
    """A step in the tree, with what it has earned for the seat that takes it."""

    __slots__ = ("children", "offers", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Step], Node] = {}
        self.total = 0.0
        self.visits = 0
        self.offers = 1
        """How often the step was legal, which depends on the world."""


@dataclass(slots=True)
class Candidate:
    """A step at the root. Its nth chance and every other candidate's come from the same world."""

    step: Step
    bias: float
    """Fades as evidence comes in."""
    leaning: float = 0.0
    """Counts for most while the steps are hard to tell apart, but never fades away."""
    node: Node = field(default_factory=Node)
    chances: list[float] = field(default_factory=list)

    def merit(self) -> float:
        mean = (self.node.total + self.bias) / self.node.visits
        doubt = 1 + _DOUBT / sqrt(self.node.visits)
        return mean + _TIE_BREAK * self.bias + doubt * self.leaning


def search(
    model: SearchModel[Any, Any],
    priors: Mapping[Step, float],
    budget: Budget,
    rng: Random,
    leaning: Callable[[Step], float] = lambda step: 0.0,
) -> list[Candidate]:
    """The steps that `priors` rates, best first. Each is tried at least once."""
    ranking = [
        Candidate(step, model.prior_weight * rating, leaning(step))
        for step, rating in priors.items()
    ]
    stages = max(1, ceil(log2(len(ranking))))
    luck, simulations, spent = Random(0), 0, 0.0
    racing = ranking[:]
    while spent < 1:
        world, seed = model.guess(rng), rng.getrandbits(32)
        for candidate in racing:
            luck.seed(seed)
            _simulate(model, candidate, world.copy(), luck)
        simulations += len(racing)
        spent = budget.spent(simulations)
        checkpoint()
        places = ceil(len(ranking) / 2 ** int(spent * stages))
        if places < len(racing) or spent == 1:
            ranking[: len(racing)] = sorted(racing, key=Candidate.merit, reverse=True)
            racing = ranking[:places]
    return ranking


def _simulate(
    model: SearchModel[Any, Any], candidate: Candidate, world: State, luck: Random
) -> None:
    node = candidate.node
    path = [(model.seat, node)]
    world.advance(candidate.step)
    while node.visits >= model.patience and (steps := model.branches(world)):
        seat, step = world.actor, steps[0]
        if len(steps) > 1:
            step, node = _select(node, seat, steps, model.exploration)
            path.append((seat, node))
        world.advance(step)
    payoffs, chance = model.simulate(world, luck)
    for seat, node in path:
        node.visits += 1
        node.total += payoffs[seat]
    candidate.chances.append(chance)


def _select(
    parent: Node, seat: int, steps: Sequence[Step], exploration: float
) -> tuple[Step, Node]:
    """The first step not yet tried, or else the one with the highest upper confidence bound."""
    highest = -inf
    for step in steps:
        node = parent.children.get((seat, step))
        if node is None:
            node = parent.children[seat, step] = Node()
            return step, node
        node.offers += 1
        bound = node.total / node.visits + exploration * sqrt(log(node.offers) / node.visits)
        if bound > highest:
            highest, best = bound, (step, node)
    return best
