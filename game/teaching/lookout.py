"""Watches for the learner's big mistakes in a first game."""

from game.ai.player import LONGEST_THOUGHT
from game.ai.worker import Worker, WorkerError
from game.coach.advice import Objection, objections
from game.play.record import Record
from game.rules import Step, View


class Lookout:
    """Judges one decision in the worker while the learner thinks, from the learner's own view."""

    def __init__(self, record: Record, view: View, worker: Worker) -> None:
        names, seed = [seat.name for seat in record.seats], len(record.steps)
        self._job = worker.submit(objections, record.game, view, names, seed, LONGEST_THOUGHT)
        self._has_spoken = False

    @property
    def ready(self) -> bool:
        return self._job.done

    def object_to(self, step: Step) -> Objection | None:
        """It objects once, and then lets anything pass."""
        if self._has_spoken:
            return None
        try:
            objection = self._job.result.get(step)
        except WorkerError:  # A game without warnings is better than one that cannot go on.
            return None
        self._has_spoken = objection is not None
        return objection

    def cancel(self) -> None:
        self._job.cancel()
