"""How a function that runs in the worker reports its progress, and learns that it must stop."""

from typing import Protocol


class CancelledError(Exception):
    """The job's result is no longer wanted."""


class Signals(Protocol):
    """The memory that the worker shares with its parent, about the job that is running."""

    progress: float
    cancelled: bool


_signals: Signals | None = None


def connect(signals: Signals) -> None:
    """Called once, in the worker."""
    global _signals
    _signals = signals


def checkpoint(progress: float | None = None) -> None:
    """Raises CancelledError if the job was cancelled, and else reports its progress, from 0 to 1.

    Does nothing outside the worker.
    """
    if _signals is None:
        return
    if _signals.cancelled:
        raise CancelledError
    if progress is not None:
        _signals.progress = progress
