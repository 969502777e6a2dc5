"""The computer's choice of a step, and its judgement of all steps."""

from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

from game.ai.catalogue import GameDefinition, definition_of
from game.ai.habits import Weight
from game.ai.levels import Habit, Level
from game.ai.search import Budget, Candidate, Clock, search
from game.rules import Step, View

LONGEST_THOUGHT = 0.9
"""Seconds. A timed search never takes longer, whatever it is offered."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """Expert's judgement of one step."""

    step: Step
    chance: float
    """To win the game after this step, from 0 to 1."""
    error: float
    """The standard error of `chance`."""


def choose(
    game: str,
    view: View,
    level: Level,
    seed: int,
    seconds: float | None = None,
    clock: Clock = perf_counter,
    habit: Habit | None = None,
) -> Step:
    """The step that `level` takes, given the acting seat's view.

    It searches the level's fixed amount, and so repeats for a seed, unless `seconds` run out first.
    """
    definition, rng = _definition(game, view), Random(seed)
    habits = definition.habits(view)  # Nobody forgets who hurt them.
    if (memory := definition.model.efforts[level].memory) is not None:
        view = definition.model.recall(view, memory, rng)
    model = definition.model(view)
    effort = model.effort(level)
    budget = Budget(effort.simulations, _capped(seconds), clock)
    hasty = rng.random() < effort.haste
    ratings = model.impulses(rng) if hasty else model.priors(rng)
    liking = {step: habits.suits(habit, step) if habit else 0.0 for step in ratings}
    weight = habits.weights[habit] if habit else Weight(0.0, 0.0, 0.0)
    sway = weight.impulse if hasty else weight.prior
    priors = {step: rating + sway * liking[step] for step, rating in ratings.items()}
    steps = list(priors) if hasty or len(priors) == 1 else model.sensible(priors, rng)
    if hasty or not effort.simulations or len(steps) == 1:
        rng.shuffle(steps)  # So that chance settles a tie.
        return max(steps, key=priors.__getitem__)
    priors = {step: priors[step] for step in steps}
    return search(model, priors, budget, rng, lambda s: weight.payoff * liking[s])[0].step


def assess(game: str, view: View, seed: int, seconds: float | None = None) -> list[Estimate]:
    """Expert's judgement of every legal step: its own choice first, then by falling chance."""
    model, rng = _definition(game, view).model(view), Random(seed)
    budget = Budget(model.efforts[Level.EXPERT].simulations, _capped(seconds))
    priors = model.priors(rng)
    sensible = model.sensible(priors, rng)
    ranking = search(model, priors, budget, rng)
    choice = next(candidate for candidate in ranking if candidate.step in sensible)
    others = [_estimate(each, ranking[0]) for each in ranking if each is not choice]
    return [_estimate(choice, ranking[0]), *sorted(others, key=lambda each: -each.chance)]


def _definition(game: str, view: View) -> GameDefinition[Any]:
    if view.viewer < 0 or view.viewer != view.actor:
        raise ValueError("A computer player needs the view of the seat whose turn it is.")
    return definition_of(game)


def _capped(seconds: float | None) -> float | None:
    return None if seconds is None else min(seconds, LONGEST_THOUGHT)


def _estimate(candidate: Candidate, winner: Candidate) -> Estimate:
    """A step that dropped out early met fewer worlds. The winner's results correct for those."""
    chances, tries = candidate.chances, len(candidate.chances)
    mean = fmean(chances)
    luck = fmean(winner.chances[:tries]) - fmean(winner.chances)
    # One imagined even chance of winning or losing keeps a few like results from looking certain.
    variance = (sum((chance - mean) ** 2 for chance in chances) + 0.25) / tries
    return Estimate(candidate.step, min(1.0, max(0.0, mean - luck)), sqrt(variance / tries))
