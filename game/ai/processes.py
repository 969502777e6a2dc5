"""How a process that thinks in the background is started, and what it does first."""

import ctypes
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from threading import Lock, Thread

SPAWN = multiprocessing.get_context("spawn")

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_HEARTBEAT_SECONDS = 0.5

_starting = Lock()


def start_process(target: Callable[..., None], *args: object) -> BaseProcess:
    """The process leaves Ctrl+C to its parent, even while its interpreter is still starting."""
    process = SPAWN.Process(target=target, args=args, daemon=True)
    with _starting, _children_ignore_interrupts():
        process.start()
    return process


def serve_parent(heartbeat: Callable[[], None]) -> None:
    """Gives way to the parent, shows it signs of life, and ends with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_beat_while_parent_lives, args=(heartbeat,), daemon=True).start()
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        this_process = ctypes.c_void_p(kernel.GetCurrentProcess())
        kernel.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


@contextmanager
def _children_ignore_interrupts() -> Iterator[None]:
    """A child inherits its parent's console setting on Windows, and elsewhere its signal mask."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # First, because starting it unblocks the signal.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _beat_while_parent_lives(heartbeat: Callable[[], None]) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    while parent.is_alive():
        heartbeat()
        parent.join(_HEARTBEAT_SECONDS)
    os._exit(0)
