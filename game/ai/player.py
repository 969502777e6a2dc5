"""The computer's choice of a step, and its judgement of all steps."""

from dataclasses import dataclass
from math import log, sqrt
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel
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
) -> Step:
    """The step that `level` takes, given the acting seat's view.

    It searches the level's fixed amount, and so repeats for a seed, unless `seconds` run out first.
    """
    model, rng = _model_for(game, view), Random(seed)
    effort = model.effort(level)
    budget = Budget(effort.simulations, _capped(seconds), clock)
    priors = _with_noise(model.priors(rng), effort, rng)
    if not effort.simulations or len(priors) == 1:
        return max(priors, key=priors.__getitem__)
    steps = model.sensible(list(priors), rng)
    if len(steps) == 1:
        return steps[0]
    return search(model, {step: priors[step] for step in steps}, budget, rng)[0].step


def assess(game: str, view: View, seed: int, seconds: float | None = None) -> list[Estimate]:
    """Expert's judgement of every legal step: its own choice first, then by falling chance."""
    model, rng = _model_for(game, view), Random(seed)
    budget = Budget(model.efforts[Level.EXPERT].simulations, _capped(seconds))
    priors = model.priors(rng)
    sensible = model.sensible(list(priors), rng)
    ranking = search(model, priors, budget, rng)
    choice = next(candidate for candidate in ranking if candidate.step in sensible)
    others = [_estimate(each, ranking[0]) for each in ranking if each is not choice]
    return [_estimate(choice, ranking[0]), *sorted(others, key=lambda each: -each.chance)]


def _model_for(game: str, view: View) -> SearchModel[Any, Any]:
    if view.viewer < 0 or view.viewer != view.actor:
        raise ValueError("A computer player needs the view of the seat whose turn it is.")
    return definition_of(game).model(view)


def _capped(seconds: float | None) -> float | None:
    return None if seconds is None else min(seconds, LONGEST_THOUGHT)


def _with_noise(priors: dict[Step, float], effort: Effort, rng: Random) -> dict[Step, float]:
    """Adds Gumbel noise, so a step comes out on top in proportion to exp(rating / temperature)."""
    return {
        step: effort.prior_scale * (rating - effort.temperature * log(rng.expovariate(1)))
        for step, rating in priors.items()
    }


def _estimate(candidate: Candidate, winner: Candidate) -> Estimate:
    """A step that dropped out early met fewer worlds. The winner's results correct for those."""
    chances, tries = candidate.chances, len(candidate.chances)
    mean = fmean(chances)
    luck = fmean(winner.chances[:tries]) - fmean(winner.chances)
    # One imagined even chance of winning or losing keeps a few like results from looking certain.
    variance = (sum((chance - mean) ** 2 for chance in chances) + 0.25) / tries
    return Estimate(candidate.step, min(1.0, max(0.0, mean - luck)), sqrt(variance / tries))
