"""Both ends of the worker: the thread that carries jobs, and the process that does them."""

import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from ctypes import Structure, c_bool, c_double, c_uint32
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from game.ai import words
from game.ai.job import Job, WorkerError
from game.ai.processes import SPAWN, serve_parent, start_process
from game.ai.progress import connect

T = TypeVar("T")

_TICK_SECONDS = 0.5
"""How often a busy process is looked at. A cancelled job has one whole tick to reach a checkpoint.

Silence is counted in ticks and not by the clock, so a computer's sleep counts as one at most.
"""
_PATIENCE_TICKS = (6, 24, 96)
"""For each attempt at a job, how long its process may go without a heartbeat.

It grows, in case the machine is overloaded or the job holds the GIL. A job that has used up every
attempt is taken to be what kills its processes.
"""
_STARTING_TICKS = 20
"""The least patience with a process that has had no heartbeat yet."""

_Answer = tuple[bytes, str]
"""A pickled value and no text, or a pickled exception and its traceback."""


class _SharedSignals(Structure):
    """The memory that a process shares with its parent while it does a job."""

    _fields_ = (("progress", c_double), ("cancelled", c_bool), ("heartbeats", c_uint32))
    progress: float
    cancelled: bool
    heartbeats: int

    def beat(self) -> None:
        self.heartbeats += 1


class Dispatcher(Thread):
    """A thread that sends each job to the process, and waits for its result."""

    def __init__(self) -> None:
        super().__init__(name="worker's dispatcher", daemon=True)
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._closed = False
        self._child: _Child | None = None

    def submit(self, function: Callable[..., T], args: tuple[object, ...]) -> Job[T]:
        job: Job[T] = Job(pickle.dumps((function, args)))
        self._jobs.put(job)
        return job

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if child := self._child:
            child.process.kill()
        if self.is_alive():  # Ctrl+C may have come before the thread was started.
            self.join()

    def run(self) -> None:
        with suppress(OSError):  # The first job tries again, and reports the failure.
            self._child = _Child()
        while job := self._jobs.get():
            self._deliver(job)
        self._reap()

    def _deliver(self, job: Job[Any]) -> None:
        def unwanted() -> bool:
            return self._closed or job.cancelled

        for patience in _PATIENCE_TICKS:
            if unwanted():
                break
            try:
                self._child = self._child or _Child()
            except OSError:
                continue
            job.begin(self._child.signals)
            if answer := self._child.ask(job.call, unwanted, patience):
                job.end(*_unpack(*answer))
                return
            self._reap()
        if self._closed:
            job.cancel()
        job.end(None, WorkerError(words.WORKER_DIED))

    def _reap(self) -> None:
        if child := self._child:
            self._child = None
            child.close()


class _Child:
    """The parent's end of one process."""

    def __init__(self) -> None:
        self.signals: _SharedSignals = SPAWN.RawValue(_SharedSignals)
        self._pipe, far_end = SPAWN.Pipe()
        self._exchange: Thread | None = None
        with far_end:
            self.process = start_process(_work, far_end, self.signals)

    def ask(self, call: bytes, unwanted: Callable[[], bool], patience: int) -> _Answer | None:
        """None if the process died, fell silent, or went on with a job that nobody wants."""
        answers: list[_Answer] = []

        def exchange() -> None:
            with suppress(EOFError, OSError):
                self._pipe.send_bytes(call)
                answers.append(self._pipe.recv())

        # In a thread, because a stopped process blocks both sending and receiving.
        self._exchange = Thread(target=exchange, daemon=True)
        self._exchange.start()
        self._watch(self._exchange, unwanted, patience)
        return answers[0] if answers else None

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        if self._exchange:
            # On Windows, a process that died while starting leaves its end of the pipe open.
            self._exchange.join(_TICK_SECONDS)
        self._pipe.close()

    def _watch(self, exchange: Thread, unwanted: Callable[[], bool], patience: int) -> None:
        """Returns when the exchange is over, or no longer worth waiting for."""
        silent_ticks = 0
        while True:
            last_chance, heartbeats = unwanted(), self.signals.heartbeats
            exchange.join(_TICK_SECONDS)
            silent_ticks = silent_ticks + 1 if self.signals.heartbeats == heartbeats else 0
            stalled = silent_ticks >= (patience if heartbeats else max(patience, _STARTING_TICKS))
            if not exchange.is_alive() or last_chance or stalled or not self.process.is_alive():
                return


def _unpack(outcome: bytes, trace: str) -> tuple[object, BaseException | None]:
    """A job's value and its error. Not every exception survives pickling, but its trace does."""
    try:
        value = pickle.loads(outcome)
    except Exception as error:
        return None, WorkerError(words.NO_ANSWER.format(cause=trace or str(error)))
    if not trace:
        return value, None
    value.add_note(trace)
    return None, value


def _work(pipe: Connection, signals: _SharedSignals) -> None:
    serve_parent(signals.beat)
    connect(signals)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv_bytes()))


def _answer(call: bytes) -> _Answer:
    try:
        function, args = pickle.loads(call)
        return pickle.dumps(function(*args)), ""
    except Exception as error:
        trace = traceback.format_exc()
        try:
            return pickle.dumps(error), trace
        except Exception:
            return b"", trace
