"""The `wildtable` command. It imports little, so that a launch holds the collector early."""

import sys
from collections.abc import Sequence

from scenes.commands.interrupts import INTERRUPTED
from scenes.shell import memory
from scenes.shell.streams import is_closed_pipe, print_error, standard_streams

_FAILED = 1


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with standard_streams():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename:  # A failed write to a stream names no file.
            raise
        if is_closed_pipe(error):
            return INTERRUPTED
        from scenes.commands import words

        print_error(words.OUTPUT_FAILED.format(cause=error.strerror))
        return _FAILED


def _run(given: list[str]) -> int:
    if given:
        from scenes.commands.parser import run_command

        return run_command(given)
    with memory.collector_held():  # A double click waits for nothing but what the window needs.
        from scenes.commands.window import open_window

        return open_window()
