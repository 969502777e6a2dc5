"""Looks back on one seat's game: its chances as they went, and the decisions that cost most.

Everything is judged from the seat's view at the time. A quick survey of all decisions only picks
suspects. Each is then measured with new samples, so that noise in the survey is not reported.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter
from typing import NamedTuple

from game.ai.catalogue import definition_of
from game.ai.player import assess
from game.ai.progress import checkpoint
from game.ai.search import Budget, search
from game.play.match import Match
from game.play.record import Record
from game.play.seating import GUEST, Seat
from game.rules import Step, View

MOST_MISTAKES = 3
SMALLEST_COST = 0.02
"""A smaller loss of winning chances is not worth a player's attention, however certain."""

_SUSPECTS = 8
_TRIALS = 8
_CERTAINTY = 3.5
"""In standard errors. By Student's t for 8 trials, luck alone gets this far once in 200 times."""
_SURVEY_SHARE = 0.45
"""Of the time, and of the progress bar."""


class Thoroughness(NamedTuple):
    """The simulations to spend, so that a review repeats unless its time runs out first."""

    survey: int = 18_000
    """Shared among all the decisions."""
    duel: int = 2_000
    """For each suspect."""
    seconds: float = 15


USUAL = Thoroughness()


class Decision(NamedTuple):
    """A point at which the seat had a choice, and what it chose."""

    number: int
    """The index of its step in the record."""
    view: View
    legal: Sequence[Step]
    played: Step


class Chance(NamedTuple):
    """The seat's chance to win at one point of the game."""

    number: int
    """How many of the record's steps had been taken."""
    chance: float


@dataclass(frozen=True)
class Comparison:
    """A decision's step beside another, each with the seat's chance to win after it."""

    decision: Decision
    other: Step
    played_chance: float
    other_chance: float
    error: float
    """The standard error of `cost`."""

    @property
    def cost(self) -> float:
        return self.other_chance - self.played_chance

    @property
    def is_mistake(self) -> bool:
        return self.cost >= max(SMALLEST_COST, _CERTAINTY * self.error)


@dataclass(frozen=True)
class Review:
    """How one seat's chances went, and its costliest mistakes."""

    chances: list[Chance]
    """Before each decision, and at the end if the game has one."""
    mistakes: list[Comparison]
    """With the step that Expert prefers, the costliest first."""
    decisions: list[Decision]


class _Glance(NamedTuple):
    """What the quick survey found for one decision."""

    decision: Decision
    chance: float
    suspicion: float


def review(record: Record, seat: int, effort: Thoroughness = USUAL) -> Review:
    """Reports its progress, and can be cancelled, when it runs in the worker."""
    began = perf_counter()
    glances = list(_survey(record.game, decisions(record, seat), effort))
    suspects = sorted((g for g in glances if g.suspicion > 0), key=lambda g: -g.suspicion)
    suspects = suspects[:_SUSPECTS]
    mistakes = []
    for done, suspect in enumerate(suspects):
        left = began + effort.seconds - perf_counter()
        if left <= 0:
            break
        checkpoint(_SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(suspects))
        # The likeliest suspects come first, and may take time from the last.
        seconds = left / min(MOST_MISTAKES, len(suspects) - done)
        if mistake := _examine(record.game, suspect.decision, effort.duel, seconds):
            mistakes.append(mistake)
    chances = {glance.decision.number: glance.chance for glance in glances}
    chances |= {mistake.decision.number: mistake.other_chance for mistake in mistakes}
    if winners := record.end().winners:
        chances[len(record.steps)] = float(seat in winners)
    return Review(
        [Chance(*each) for each in chances.items()],
        sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES],
        [glance.decision for glance in glances],
    )


def decisions(record: Record, seat: int) -> list[Decision]:
    """Wherever the seat had a choice."""
    state, found = record.start(), []
    for number, step in enumerate(map(record.rules.parse, record.steps)):
        if state.actor == seat and len(state.legal()) > 1:
            found.append(Decision(number, state.view(seat), tuple(state.legal()), step))
        state.apply(step)
    return found


def compare(
    game: str, decision: Decision, other: Step, simulations: int, rng: Random, seconds: float = inf
) -> Comparison:
    """Tries both steps in the same guessed worlds, in several searches that share nothing.

    Within one search the results lean on each other, because its tree learns. So the error comes
    from how far whole searches disagree.
    """
    model, pairs = definition_of(game).model(decision.view), []
    for _ in range(_TRIALS):
        budget = Budget(simulations // _TRIALS, seconds / _TRIALS)
        ranking = search(model, {decision.played: 0, other: 0}, budget, rng)
        chances = {each.step: fmean(each.chances) for each in ranking}
        pairs.append((chances[decision.played], chances[other]))
    error = stdev(theirs - mine for mine, theirs in pairs) / sqrt(_TRIALS)
    played_chance, other_chance = map(fmean, zip(*pairs, strict=True))
    return Comparison(decision, other, played_chance, other_chance, error)


def branch(record: Record, decision: Decision) -> Record:
    """A practice game that stands just before the decision, with a person to make it."""
    earlier, seats = Match(record).rewound(decision.number).record, list(record.stored_seats)
    if (seat := seats[decision.view.viewer]).level:
        seats[decision.view.viewer] = Seat(seat.name, face=seat.face, person=GUEST)
    return earlier.for_practice().with_details(seats=tuple(seats))


def _survey(game: str, found: list[Decision], effort: Thoroughness) -> Iterator[_Glance]:
    for done, decision in enumerate(found):
        checkpoint(_SURVEY_SHARE * done / len(found))
        model, rng = definition_of(game).model(decision.view), Random(f"survey {decision.number}")
        budget = Budget(effort.survey // len(found), _SURVEY_SHARE * effort.seconds / len(found))
        best, *_ = ranking = search(model, model.priors(rng), budget, rng)
        (played,) = (each.chances for each in ranking if each.step == decision.played)
        # A step that left the race early is compared in the worlds that it met.
        suspicion = fmean(best.chances[: len(played)]) - fmean(played)
        yield _Glance(decision, fmean(best.chances), suspicion)


def _examine(game: str, decision: Decision, simulations: int, seconds: float) -> Comparison | None:
    preferred = assess(game, decision.view, decision.number, seconds / 2)[0].step
    if preferred == decision.played:
        return None
    rng = Random(f"duel {decision.number}")
    comparison = compare(game, decision, preferred, simulations, rng, seconds / 2)
    return comparison if comparison.is_mistake else None
