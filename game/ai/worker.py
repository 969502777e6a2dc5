"""The process in which the computer thinks, so that the window never waits for it."""

import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, Generic, TypeVar, cast

from game.ai.processes import SPAWN, serve_parent
from game.ai.progress import CancelledError, Signals, checkpoint, connect
from game.words import ai as words

__all__ = ["CancelledError", "Job", "Worker", "WorkerError", "checkpoint"]

T = TypeVar("T")

_ATTEMPTS = 3
"""A job that has outlived this many processes is taken to be what kills them."""
_GRACE_SECONDS = 0.5
"""A cancelled job that reaches no checkpoint in this time is ended with its process."""


class WorkerError(RuntimeError):
    """The worker could not bring back a job's result."""


class Job(Generic[T]):
    """A call that waits for the worker, runs in it, or is over."""

    def __init__(self, call: bytes) -> None:
        self.cancelled = False
        self._call = call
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
        self._over.wait()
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

    def _begin(self, signals: Signals) -> None:
        with self._lock:
            signals.progress, signals.cancelled = 0.0, self.cancelled
            self._signals = signals

    def _end(self, value: object, error: BaseException | None) -> None:
        with self._lock:
            self._value, self._error, self._signals = value, error, None
            self._over.set()


class Worker:
    """Runs jobs one after another in a process of its own, which it replaces if that dies."""

    def __init__(self) -> None:
        self._courier: _Courier | None = None

    def start(self) -> None:
        """Starts the process now, to spare the first job the wait. Returns at once."""
        if self._courier is None:
            self._courier = _Courier()
            self._courier.start()

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Queues a call of a module-level function."""
        job: Job[T] = Job(pickle.dumps((function, args)))
        self.start()
        assert self._courier
        self._courier.jobs.put(job)
        return job

    def close(self) -> None:
        """Cancels the unfinished jobs and ends the process. A later job starts a new one."""
        if self._courier:
            self._courier.dismiss()
            self._courier = None


class _Courier(Thread):
    """Does all the waiting: carries each job to the process, and its result back."""

    def __init__(self) -> None:
        super().__init__(name="worker's courier", daemon=True)
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._dismissed = False
        self._child: _Child | None = None

    def dismiss(self) -> None:
        self._dismissed = True
        self.jobs.put(None)
        if child := self._child:
            child.process.kill()
        self.join()

    def run(self) -> None:
        with suppress(OSError):  # The first job tries again, and reports the failure.
            self._child = _Child()
        while job := self.jobs.get():
            self._deliver(job)
        self._bury()

    def _deliver(self, job: Job[Any]) -> None:
        for _ in range(_ATTEMPTS):
            if self._dismissed or job.cancelled:
                break
            try:
                self._child = self._child or _Child()
                job._begin(self._child.signals)
                answer = self._child.ask(job._call, lambda: self._dismissed or job.cancelled)
            except (EOFError, OSError):
                self._bury()
            else:
                job._end(*_unpack(*answer))
                return
        if self._dismissed:
            job.cancel()
        job._end(None, WorkerError(words.WORKER_DIED))

    def _bury(self) -> None:
        if child := self._child:
            self._child = None
            child.process.kill()
            child.process.join()
            child.pipe.close()


class _Child:
    """The parent's end of one process."""

    def __init__(self) -> None:
        self.signals: Signals = SPAWN.RawValue(Signals)
        self.pipe, far_end = SPAWN.Pipe()
        self.process = SPAWN.Process(target=_work, args=(far_end, self.signals), daemon=True)
        with far_end:
            self.process.start()

    def ask(self, call: bytes, unwanted: Callable[[], bool]) -> tuple[bytes, str]:
        self.pipe.send_bytes(call)
        while True:
            last_chance = unwanted()
            if self.pipe.poll(_GRACE_SECONDS):
                return cast(tuple[bytes, str], self.pipe.recv())
            if last_chance:
                raise TimeoutError


def _unpack(outcome: bytes, trace: str) -> tuple[object, BaseException | None]:
    """A job's value and its error. Not every exception survives pickling, but its trace does."""
    try:
        value = pickle.loads(outcome)
    except Exception as error:
        return None, WorkerError(trace or error)
    if not trace:
        return value, None
    value.add_note(trace)
    return None, value


def _work(pipe: Connection, signals: Signals) -> None:
    serve_parent()
    connect(signals)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv_bytes()))


def _answer(call: bytes) -> tuple[bytes, str]:
    try:
        function, args = pickle.loads(call)
        return pickle.dumps(function(*args)), ""
    except Exception as error:
        trace = traceback.format_exc()
        try:
            return pickle.dumps(error), trace
        except Exception:
            return b"", trace
