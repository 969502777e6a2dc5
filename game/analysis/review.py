"""Looks back on one seat's game: its chances as they went, its mistakes, and its best decision.

Everything is judged from the seat's view at the time. A quick survey of all decisions only picks
suspects. Each is then measured with new samples, so that noise in the survey is not reported.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import log
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any, NamedTuple

from game.ai.player import Estimate, assess
from game.ai.progress import checkpoint
from game.ai.search import Budget, Candidate, search
from game.analysis.decisions import Decision, decisions
from game.analysis.duel import POINT, SMALLEST_COST, Comparison, compare
from game.analysis.luck import BadLuck, worst_blow
from game.coach.advice import why, why_not
from game.coach.catalogue import reasoner_for
from game.coach.reasoner import Reasoner
from game.play.record import Record
from game.rules import Step
from game.text import Message

MOST_MISTAKES = 3
"""Besides those that explain a large fall."""
LARGE_FALL = 0.25

_SUSPECTS, _NOMINEES = 8, 2
_GLANCE_WORLDS, _DUEL_WORLDS = 12, 120
"""The guessed worlds in which two steps' points are compared, in the survey and after it."""
_SURVEY_SHARE = 0.45
"""The survey's share of the time, and of the progress bar."""
_TURN_SHARE, _LEAST_SHARE = 0.15, 0.03
"""The shares of the time that one decision gets at most, and at least."""


class Thoroughness(NamedTuple):
    """The simulations to spend, so that a review repeats unless its time runs out first."""

    survey: int = 18_000
    """Shared among all the decisions."""
    duel: int = 2_000
    """For each suspect."""
    seconds: float = 15


USUAL = Thoroughness()


class Chance(NamedTuple):
    """The seat's chance to win at one point of the game."""

    number: int
    """How many of the record's steps had been taken."""
    chance: float


class Finding(NamedTuple):
    """A decision that is worth a look, and why the better of its two steps is better."""

    comparison: Comparison
    reason: Message
    as_good: frozenset[Step] = frozenset()
    """The steps that would have avoided the mistake about as well as Expert's."""


@dataclass(frozen=True)
class Review:
    """How one seat's chances went, and what there is to learn from it."""

    chances: list[Chance]
    """Before each decision, and at the end if the game has one."""
    mistakes: list[Finding]
    """With the step that Expert prefers, the costliest first."""
    decisions: list[Decision]
    best: Finding | None = None
    """Compared with a middling step."""
    bad_luck: Sequence[BadLuck] = ()
    rounds: Mapping[int, int] = field(default_factory=dict)
    """For each round, the number of its first decision."""


class _Glance(NamedTuple):
    """What the quick survey found for one decision."""

    decision: Decision
    round: int
    chance: float
    suspicion: float
    foil: Step
    """A middling step."""
    merit: float
    """How far the played step was ahead of it, the more so among many steps."""


def review(record: Record, seat: int, effort: Thoroughness = USUAL) -> Review:
    """Reports its progress, and can be cancelled, when it runs in the worker."""
    return _Study(record, seat, effort).run()


class _Study:
    """One review while it is being made."""

    def __init__(self, record: Record, seat: int, effort: Thoroughness) -> None:
        self._record, self._seat, self._effort = record, seat, effort
        self._deadline = perf_counter() + effort.seconds
        self._decisions = {each.number: each for each in decisions(record, seat)}
        self._chances: dict[int, float] = {}
        self._examined: dict[int, Finding | None] = {}

    def run(self) -> Review:
        glances = list(self._survey())
        self._chances = {glance.decision.number: glance.chance for glance in glances}
        if winners := self._record.end().winners:
            self._chances[len(self._record.steps)] = float(self._seat in winners)
        self._examine_falls()
        best = self._best_decision(glances)
        suspects = sorted((g for g in glances if g.suspicion > 0), key=lambda g: -g.suspicion)
        for done, suspect in enumerate(suspects[:_SUSPECTS]):
            checkpoint(_SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / min(_SUSPECTS, len(suspects)))
            if perf_counter() < self._deadline:
                self._examine(suspect.decision)
        self._examine_falls()
        rounds = {g.round: g.decision.number for g in reversed(glances) if g.round}
        return Review(
            [Chance(*each) for each in self._chances.items()],
            self._mistakes(),
            list(self._decisions.values()),
            best,
            list(self._bad_luck()),
            dict(sorted(rounds.items())),
        )

    @property
    def _seconds(self) -> float:
        """For the next search or duel, each of which is half of a decision's turn."""
        left, whole = self._deadline - perf_counter(), self._effort.seconds
        return max(_LEAST_SHARE * whole, min(left, _TURN_SHARE * whole)) / 2

    def _survey(self) -> Iterator[_Glance]:
        effort, count = self._effort, len(self._decisions)
        for done, decision in enumerate(self._decisions.values()):
            checkpoint(_SURVEY_SHARE * done / count)
            reasoner = self._reasoner(decision, _GLANCE_WORLDS, seed=1)
            model, rng = reasoner.model, Random(f"survey {decision.number}")
            budget = Budget(effort.survey // count, _SURVEY_SHARE * effort.seconds / count)
            best, *_ = ranking = search(model, model.priors(rng), budget, rng)
            (played,) = (each for each in ranking if each.step == decision.played)
            suspicion = max(
                _lead(best, played), POINT * reasoner.points(best.step, played.step).mean
            )
            foil = ranking[len(ranking) // 2]
            merit = _lead(played, foil) * log(len(ranking)) * (suspicion < SMALLEST_COST / 4)
            yield _Glance(
                decision, reasoner.round, fmean(best.chances), suspicion, foil.step, merit
            )

    def _falls(self) -> list[tuple[Decision, Chance]]:
        """Each decision after which the chart falls far, with the point that it falls to."""
        points = pairwise(Chance(*each) for each in self._chances.items())
        return [
            (self._decisions[a.number], b) for a, b in points if a.chance - b.chance >= LARGE_FALL
        ]

    def _examine_falls(self) -> None:
        """Until none is left: a mistake corrects its point of the chart, which may make one."""
        while new := [each for each, _ in self._falls() if each.number not in self._examined]:
            self._examine(new[0])

    def _examine(self, decision: Decision) -> None:
        if decision.number in self._examined:
            return
        self._examined[decision.number] = None
        best, *others = self._assess(decision)
        if best.step == decision.played:
            return
        reasoner = self._reasoner(decision, _DUEL_WORLDS)
        points = reasoner.points(best.step, decision.played)
        duel = replace(self._duel(decision, best.step), points=points)
        if duel.is_mistake:
            self._chances[decision.number] = duel.other_chance
            reason = why_not(reasoner, best.step, decision.played, duel.weight)
            as_good = frozenset(self._as_good(duel, best, others))
            self._examined[decision.number] = Finding(duel, reason, as_good)

    def _as_good(self, duel: Comparison, best: Estimate, others: list[Estimate]) -> Iterator[Step]:
        """Those that lose less than a third of what the played step lost."""
        reasoner = self._reasoner(duel.decision, _GLANCE_WORLDS)
        for each in others:
            close = best.chance - each.chance < duel.weight / 3
            if close and duel.costs_points:
                close = reasoner.points(best.step, each.step).mean < duel.points.mean / 3
            if close and each.step != duel.decision.played:
                yield each.step

    def _best_decision(self, glances: Sequence[_Glance]) -> Finding | None:
        nominees = sorted((g for g in glances if g.merit > 0), key=lambda g: -g.merit)
        for decision, *_, foil, _ in nominees[:_NOMINEES]:
            if perf_counter() >= self._deadline:
                break
            self._examine(decision)
            if not self._examined[decision.number] and (duel := self._duel(decision, foil)).is_gain:
                reasoner = self._reasoner(decision, _DUEL_WORLDS)
                return Finding(duel, why(reasoner, decision.played, [foil]))
        return None

    def _mistakes(self) -> list[Finding]:
        found = sorted(filter(None, self._examined.values()), key=lambda f: -f.comparison.weight)
        falls = {each.number for each, end in self._falls() if not self._was_luck(each, end)}
        return [
            each
            for rank, each in enumerate(found)
            if rank < MOST_MISTAKES or each.comparison.decision.number in falls
        ]

    def _bad_luck(self) -> Iterator[BadLuck]:
        for decision, end in self._falls():
            if self._was_luck(decision, end):
                blow = worst_blow(self._record, decision, end.number)
                before, is_final = self._chance_after(decision), end.number not in self._decisions
                erred = self._examined[decision.number] is not None
                yield BadLuck(decision, before, end.chance, blow, is_final, erred)

    def _was_luck(self, decision: Decision, end: Chance) -> bool:
        """Whether most of the fall came after the seat's own step."""
        return self._chance_after(decision) > (self._chances[decision.number] + end.chance) / 2

    def _chance_after(self, decision: Decision) -> float:
        mistake = self._examined[decision.number]
        return mistake.comparison.played_chance if mistake else self._chances[decision.number]

    def _assess(self, decision: Decision) -> list[Estimate]:
        return assess(self._record.game, decision.view, decision.number, self._seconds)

    def _duel(self, decision: Decision, other: Step) -> Comparison:
        rng = Random(f"duel {decision.number}")
        return compare(self._record.game, decision, other, self._effort.duel, rng, self._seconds)

    def _reasoner(self, decision: Decision, worlds: int, seed: int = 0) -> Reasoner[Any, Any]:
        names = [seat.name for seat in self._record.seats]
        return reasoner_for(self._record.game, decision.view, names, seed, worlds)


def _lead(one: Candidate, other: Candidate) -> float:
    """A step that left the race early is compared in the worlds that it met."""
    return fmean(a - b for a, b in zip(one.chances, other.chances, strict=False))
