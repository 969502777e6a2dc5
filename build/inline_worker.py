"""A worker without a process, so that a game goes the same way every time."""

from collections.abc import Callable
from typing import TypeVar

from game.ai.job import Job
from game.ai.worker import Worker

T = TypeVar("T")


class InlineWorker(Worker):
    """Runs each job at once, in this process."""

    def start(self) -> None:
        """There is no process to start."""

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        job: Job[T] = Job(b"")
        job.end(function(*args), None)
        return job
