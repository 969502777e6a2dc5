"""Writing in the background, with retries until it succeeds."""

from collections.abc import Callable
from threading import Condition, Event, Thread
from typing import Generic, TypeVar

Key = TypeVar("Key")

_RETRY_SECONDS = 0.5
_CLOSING_SECONDS = 10
_HEAD_START = 0.012
"""For the frame that made the change, which is a busy one and may have to share its core."""


class Writer(Generic[Key]):
    """Runs the latest job of each key on a thread, which lives while there are any."""

    def __init__(self) -> None:
        self.failure = ""
        """Why a job failed in the last round, if one did."""
        self._jobs: dict[Key, Callable[[], object]] = {}
        self._changed = Condition()
        self._awaited = Event()
        self._rounds_asked = self._rounds_done = 0
        self._running = self._closed = False

    @property
    def busy(self) -> bool:
        return self._running

    @property
    def waiting(self) -> list[Key]:
        """The keys whose jobs have not succeeded yet, the most recently given last."""
        with self._changed:
            return list(self._jobs)

    def submit(self, key: Key, job: Callable[[], object]) -> None:
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[key] = job
            self._ask_for_round()
            if not self._running:
                self._running = True
                self._awaited.clear()
                # A daemon, so that a disk that hangs cannot keep the process alive.
                Thread(target=self._run, name="writer", daemon=True).start()

    def finish(self, seconds: float | None = None) -> bool:
        """Waits until every job has been tried once more. True if all are done."""
        with self._changed:
            asked = self._ask_for_round()
            self._awaited.set()
            self._changed.wait_for(lambda: self._rounds_done >= asked or not self._running, seconds)
            return not self._jobs

    def close(self) -> None:
        """Tries a last time."""
        self.finish(_CLOSING_SECONDS)
        self._closed = True

    def _ask_for_round(self) -> int:
        self._rounds_asked += 1
        self._changed.notify_all()
        return self._rounds_asked

    def _run(self) -> None:
        self._awaited.wait(_HEAD_START)
        running = True
        while running:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._rounds_asked > self._rounds_done, _RETRY_SECONDS
                )
                asked, jobs = self._rounds_asked, {} if self._closed else dict(self._jobs)
            failures = [self._attempt(key, job) for key, job in jobs.items()]
            with self._changed:
                self.failure, self._rounds_done = next(filter(None, failures), ""), asked
                self._running = running = bool(self._jobs) and not self._closed
                self._changed.notify_all()

    def _attempt(self, key: Key, job: Callable[[], object]) -> str:
        """The cause, if the job fails."""
        try:
            job()
        except Exception as error:  # Whatever it is, the player must learn that nothing was saved.
            return getattr(error, "strerror", None) or repr(error)
        with self._changed:
            if self._jobs.get(key) is job:
                del self._jobs[key]
        return ""
