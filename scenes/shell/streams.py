"""Standard output and standard error, which may be missing, closed or full."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from game.text import Words


@contextmanager
def standard_streams() -> Iterator[None]:
    """Both streams exist and take UTF-8. Raises OSError if the output cannot be written."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        yield
    finally:
        with suppress(OSError):
            _flush(sys.stderr)
        _flush(sys.stdout)


def print_error(text: "Words") -> None:
    """Never fails: a broken standard error must not hide the trouble that it was to report."""
    with suppress(OSError):
        print(text, file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, ConnectionError)


def _flush(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        # The interpreter flushes again as it exits, and would print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
