"""Ctrl+C ends the program without a traceback, whenever it comes."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

INTERRUPTED = 130
"""The exit status of a command that was cut short."""


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    """The first Ctrl+C in the block unwinds it. Any later one ends the process at once."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # As in a shell's background job.
        yield
        return
    signal.signal(signal.SIGINT, _unwind)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, _exit_at_once)


def _unwind(number: int, frame: FrameType | None) -> None:
    signal.signal(signal.SIGINT, _exit_at_once)
    # An import may swallow a KeyboardInterrupt, or turn it into an error that looks like a crash.
    if _is_importing(frame):
        _exit_at_once(number, frame)
    raise KeyboardInterrupt


def _exit_at_once(_number: int, _frame: FrameType | None) -> None:
    os._exit(INTERRUPTED)


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None
