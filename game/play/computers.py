"""Gets the computers' steps and Expert's hints from the worker."""

from functools import partial

from game.ai.autoplay import Autoplay
from game.ai.levels import Level
from game.ai.player import LONGEST_THOUGHT, choose
from game.ai.worker import Job, Worker, WorkerError
from game.coach.advice import Opinion, advise
from game.play.characters import CAST
from game.play.feed import Hint
from game.play.match import Match
from game.rules import Step, View

_HASTY_SECONDS = 0.1
_INSTANT_SECONDS = 0.01
_MARGIN = 0.08
"""Seconds for a job to reach the worker, and its result to come back."""


class Thought:
    """A computer deciding on one step in the worker, at a pace that tells nothing of its cards."""

    def __init__(
        self, match: Match, level: Level, worker: Worker, autoplay: Autoplay[View], hasty: bool
    ) -> None:
        seconds = autoplay.think_seconds(len(match.seats))
        if hasty and (autoplay.even_pace or not match.people):
            seconds = _HASTY_SECONDS
        self._choose, self._legal = _chooser(match, level), match.legal()
        self._pause = seconds + _MARGIN if autoplay.even_pace and match.people else 0
        self._job = worker.submit(self._choose, seconds) if len(self._legal) > 1 else None

    def run(self, seconds: float) -> None:
        self._pause -= seconds

    @property
    def step(self) -> Step | None:
        """None until it is ready."""
        if self._pause > 0:
            return None
        if self._job is None:
            return self._legal[0]
        try:
            return self._job.result if self._job.done else None
        except WorkerError:
            # A weaker step is better than a game that cannot go on.
            return self._choose(_INSTANT_SECONDS)

    def cancel(self) -> None:
        if self._job and not self._job.done:
            self._job.cancel()


class Advice:
    """Expert working out a hint for the actor, from the actor's own view."""

    def __init__(self, match: Match, worker: Worker) -> None:
        view, names = match.view(match.actor), [seat.name for seat in match.seats]
        task = match.game.key, view, names, len(match.record.steps), LONGEST_THOUGHT
        self._job: Job[tuple[Opinion, ...]] = worker.submit(advise, *task)
        self._runner_up = False

    @property
    def hint(self) -> Hint:
        if not self._job.done:
            return Hint()
        try:
            opinions = self._job.result
        except WorkerError as error:
            return Hint(failure=error.message)
        shown = opinions[1] if self._runner_up and len(opinions) > 1 else opinions[0]
        return Hint(shown.step, opinions)

    def ask_again(self) -> None:
        """Goes from the best step to the runner-up, and back. While Expert thinks, it waits."""
        if self._job.done:
            self._runner_up = not self._runner_up

    def cancel(self) -> None:
        self._job.cancel()


def answer_at_once(match: Match, level: Level) -> Step:
    """Within the frame, for a seat that nobody may know is being asked."""
    return _chooser(match, level)(_INSTANT_SECONDS)


def _chooser(match: Match, level: Level) -> partial[Step]:
    """`choose` for the actor and its character, lacking only the seconds."""
    seed = hash((match.record.details.seed or 0, len(match.record.steps)))
    habit = CAST[match.seats[match.actor].face].habit
    return partial(choose, match.game.key, match.view(match.actor), level, seed, habit=habit)
