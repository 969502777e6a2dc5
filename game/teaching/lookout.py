"""Watches for the learner's big mistakes in a first game."""

from math import hypot

from game.ai.player import LONGEST_THOUGHT, Estimate, assess
from game.ai.worker import Worker, WorkerError
from game.rules import Step, View

_BIG_COST = 0.12
"""Of the chance to win."""
_CERTAINTY = 2
"""In standard errors."""


class Lookout:
    """Judges one decision in the worker while the learner thinks, from the learner's own view."""

    def __init__(self, game: str, view: View, seed: int, worker: Worker) -> None:
        self._job = worker.submit(assess, game, view, seed, LONGEST_THOUGHT)
        self._has_spoken = False

    @property
    def ready(self) -> bool:
        return self._job.done

    def object_to(self, step: Step) -> Step | None:
        """A much better step, if there is one. It objects once, and then lets anything pass."""
        if self._has_spoken:
            return None
        try:
            estimates: list[Estimate] = self._job.result
        except WorkerError:  # A game without warnings is better than one that cannot go on.
            return None
        best = estimates[0]
        self._has_spoken = any(
            best.chance - each.chance >= max(_BIG_COST, _CERTAINTY * hypot(best.error, each.error))
            for each in estimates
            if each.step == step
        )
        return best.step if self._has_spoken else None

    def cancel(self) -> None:
        self._job.cancel()
