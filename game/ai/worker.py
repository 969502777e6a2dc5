"""The process in which the computer thinks, so that the window never waits for it."""

from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from game.ai.job import Job, WorkerError
from game.ai.progress import CancelledError

if TYPE_CHECKING:
    from game.ai.dispatcher import Dispatcher

__all__ = ["CancelledError", "Job", "Worker", "WorkerError"]

T = TypeVar("T")


class Worker:
    """Runs jobs one after another in a process, which it replaces if that dies or stops."""

    def __init__(self) -> None:
        self._dispatcher: Dispatcher | None = None
        self._starting = Lock()

    def start(self) -> None:
        """Starts the process now, to spare the first job the wait. Any thread may call it."""
        # Imported only now, because multiprocessing would slow the launch.
        from game.ai.dispatcher import Dispatcher

        with self._starting:
            if self._dispatcher is None:
                self._dispatcher = Dispatcher()
                self._dispatcher.start()

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Queues a call of a module-level function."""
        self.start()
        assert self._dispatcher
        return self._dispatcher.submit(function, args)

    def close(self) -> None:
        """Cancels the unfinished jobs and ends the process. A later job starts a new one."""
        if self._dispatcher:
            self._dispatcher.close()
            self._dispatcher = None
