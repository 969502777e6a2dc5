"""A call that the worker was asked to make, as the one who asked sees it."""

from threading import Event, Lock
from typing import Generic, TypeVar, cast

from game.ai.progress import CancelledError, Signals
from game.text import ExplainedError

T = TypeVar("T")

_WAKE_SECONDS = 0.1
"""On Windows, Ctrl+C does not interrupt a wait."""


class WorkerError(ExplainedError, RuntimeError):
    """The worker could not bring back a job's result."""


class Job(Generic[T]):
    """A call that waits for the worker, runs in it, or is over."""

    def __init__(self, call: bytes) -> None:
        self.cancelled = False
        self.call = call
        self._lock = Lock()
        self._signals: Signals | None = None
        self._over = Event()
        self._value: object = None
        self._error: BaseException | None = None

    @property
    def done(self) -> bool:
        """Whether `result` is there. A cancelled job is never done."""
        return self._over.is_set() and not self.cancelled

    @property
    def result(self) -> T:
        """What the function returned, or raises what it raised. Waits unless the job is done."""
        while not self._over.wait(_WAKE_SECONDS):
            pass
        if self.cancelled:
            raise CancelledError
        if self._error:
            raise self._error
        return cast(T, self._value)

    @property
    def progress(self) -> float:
        """From 0 to 1, as the function last told `checkpoint`."""
        with self._lock:
            return float(self._signals.progress if self._signals else self.done)

    def cancel(self) -> None:
        """Returns at once. A running function stops at its next `checkpoint`."""
        with self._lock:
            self.cancelled = True
            if self._signals:
                self._signals.cancelled = True
        self._over.set()

    def begin(self, signals: Signals) -> None:
        """For the dispatcher, when a process takes the job up."""
        with self._lock:
            signals.progress, signals.cancelled = 0.0, self.cancelled
            self._signals = signals

    def end(self, value: object, error: BaseException | None) -> None:
        """For the dispatcher, when the job is over."""
        with self._lock:
            self._value, self._error, self._signals = value, error, None
            self._over.set()
