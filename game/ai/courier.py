"""Both ends of the worker: the thread that carries jobs, and the process that does them."""

import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from ctypes import Structure, c_bool, c_double
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, cast

from game.ai.job import Job, WorkerError
from game.ai.processes import SPAWN, serve_parent
from game.ai.progress import Signals, connect
from game.words import ai as words

T = TypeVar("T")

_ATTEMPTS = 3
"""A job that has outlived this many processes is taken to be what kills them."""
_GRACE_SECONDS = 0.5
"""A cancelled job that reaches no checkpoint in this time is ended with its process."""


class _SharedSignals(Structure):
    _fields_ = (("progress", c_double), ("cancelled", c_bool))


class Courier(Thread):
    """Does all the waiting: carries each job to the process, and its result back."""

    def __init__(self) -> None:
        super().__init__(name="worker's courier", daemon=True)
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._dismissed = False
        self._child: _Child | None = None

    def carry(self, function: Callable[..., T], args: tuple[object, ...]) -> Job[T]:
        job: Job[T] = Job(pickle.dumps((function, args)))
        self._jobs.put(job)
        return job

    def dismiss(self) -> None:
        self._dismissed = True
        self._jobs.put(None)
        if child := self._child:
            child.process.kill()
        self.join()

    def run(self) -> None:
        with suppress(OSError):  # The first job tries again, and reports the failure.
            self._child = _Child()
        while job := self._jobs.get():
            self._deliver(job)
        self._bury()

    def _deliver(self, job: Job[Any]) -> None:
        for _ in range(_ATTEMPTS):
            if self._dismissed or job.cancelled:
                break
            try:
                self._child = self._child or _Child()
                job.begin(self._child.signals)
                answer = self._child.ask(job.call, lambda: self._dismissed or job.cancelled)
            except (EOFError, OSError):
                self._bury()
            else:
                job.end(*_unpack(*answer))
                return
        if self._dismissed:
            job.cancel()
        job.end(None, WorkerError(words.WORKER_DIED))

    def _bury(self) -> None:
        if child := self._child:
            self._child = None
            child.process.kill()
            child.process.join()
            child.pipe.close()


class _Child:
    """The parent's end of one process."""

    def __init__(self) -> None:
        self.signals: Signals = SPAWN.RawValue(_SharedSignals)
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
