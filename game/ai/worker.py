"""The process in which the computer thinks, so that the window never waits for it."""

from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from game.ai.job import Job, WorkerError
from game.ai.progress import CancelledError

if TYPE_CHECKING:
    from game.ai.courier import Courier

__all__ = ["CancelledError", "Job", "Worker", "WorkerError"]

T = TypeVar("T")


class Worker:
    """Runs jobs one after another in a process, which it replaces if that dies or stops."""

    def __init__(self) -> None:
        self._courier: Courier | None = None
        self._starting = Lock()

    def start(self) -> None:
        """Starts the process now, to spare the first job the wait. Any thread may call it."""
        # Imported only now, because multiprocessing would slow the launch.
        from game.ai.courier import Courier

        with self._starting:
            if self._courier is None:
                self._courier = Courier()
                self._courier.start()

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Queues a call of a module-level function."""
        self.start()
        assert self._courier
        return self._courier.carry(function, args)

    def close(self) -> None:
        """Cancels the unfinished jobs and ends the process. A later job starts a new one."""
        if self._courier:
            self._courier.dismiss()
            self._courier = None
