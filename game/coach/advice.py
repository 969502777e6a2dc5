"""Expert's opinion of each step, with a reason. It is slow, and belongs in the worker."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from game.ai.player import assess
from game.coach import words
from game.coach.catalogue import reasoner_for
from game.coach.reasoner import EXPERT, Gap, Reasoner
from game.rules import Step, View
from game.text import Message, percent

_CLOSE = 0.02
"""Chances that differ by less are about as good."""
_BAD_CHANCE, _BAD_POINTS = 0.08, 3.0
"""What a step must lose, of one or the other, for an objection."""
_FOILS = 6
"""The most steps with which the best one is compared in search of a reason."""


class Opinion(NamedTuple):
    """What Expert thinks of one legal step."""

    step: Step
    chance: float
    """To win the game after it."""
    reason: Message
    """For the best step, why to take it. For any other, why the best one comes first."""


class Objection(NamedTuple):
    """Why a step is a bad mistake."""

    better: Step
    reason: Message


class Explanation(NamedTuple):
    """Why a step is good, and the step with which the sentence compares it."""

    sentence: Message
    foil: Step


def advise(
    game: str, view: View, names: Sequence[str], seed: int, seconds: float | None = None
) -> tuple[Opinion, ...]:
    """On every legal step, the best first. `seconds` limits the search, but not the reasons."""
    best, *others = assess(game, view, seed, seconds)
    reasoner = reasoner_for(game, view, names, seed)
    opinions = [Opinion(best.step, best.chance, why(reasoner, best.step, [o.step for o in others]))]
    for other in others:
        # A step that left the race early has a rough estimate, but is known to be no better.
        chance = min(other.chance, best.chance)
        reason = why_not(reasoner, best.step, other.step, best.chance - chance)
        opinions.append(Opinion(other.step, chance, reason))
    return tuple(opinions)


def objections(
    game: str, view: View, names: Sequence[str], seed: int, seconds: float | None = None
) -> dict[Step, Objection]:
    """To each step that is much worse than the best one, in chances or in points."""
    best, *others = assess(game, view, seed, seconds)
    reasoner = reasoner_for(game, view, names, seed)
    return {
        other.step: Objection(best.step, why_not(reasoner, best.step, other.step, 1))
        for other in others
        if Gap(best.chance - other.chance, other.error).reaches(_BAD_CHANCE)
        or reasoner.points(best.step, other.step).reaches(_BAD_POINTS)
    }


def why(reasoner: Reasoner[Any, Any], step: Step, others: Sequence[Step]) -> Message:
    """Why to take a step rather than the `others`, which come best first."""
    if not others:
        return words.ONLY_MOVE
    reason = specific_reason(reasoner, step, others)
    return reason.sentence if reason else words.NOTHING_BETTER.format(expert=EXPERT)


def why_not(reasoner: Reasoner[Any, Any], better: Step, worse: Step, cost: float) -> Message:
    """`cost` is the chance to win that lies between the two."""
    general = words.ABOUT_AS_GOOD if cost < _CLOSE else words.WINS_LESS_OFTEN
    return reasoner.reason(better, worse) or general.format(expert=EXPERT)


def specific_reason(
    reasoner: Reasoner[Any, Any], step: Step, others: Sequence[Step]
) -> Explanation | None:
    """Compares with the step that looks best at a glance, or else with the next that differs."""
    ratings = reasoner.model.priors(Random(0))
    tempting = max(others, key=ratings.__getitem__)
    foils: Iterable[Step] = dict.fromkeys([tempting, *others[: _FOILS - 1], others[-1]])
    reasons = (Explanation(said, foil) for foil in foils if (said := reasoner.reason(step, foil)))
    return next(reasons, None)


def rough_chance(chance: float) -> Message:
    """As in "about 47%". An estimate never rules anything out, so it is never 0% or 100%."""
    if chance < 0.01:
        return words.UNDER.format(share=percent(0.01))
    if chance > 0.99:
        return words.OVER.format(share=percent(0.99))
    return words.ABOUT.format(share=percent(chance))


def chance_line(opinion: Opinion, best: Opinion) -> Message:
    """Says what the percentage is the chance of, and sets any but the best step's beside that."""
    chance = rough_chance(opinion.chance)
    if opinion != best:
        other = rough_chance(best.chance)
        return words.CHANCES_TO_WIN.format(chance=chance, best=other, expert=EXPERT)
    return words.CHANCE_TO_WIN.format(chance=chance, expert=EXPERT)
