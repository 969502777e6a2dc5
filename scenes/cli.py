"""The `wildtable` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from game import __version__
from game.documents import DocumentError
from game.rules import RulesError
from scenes.commands import advise, arena, play, replay
from scenes.commands.common import CommandError
from scenes.words import commands as words

_COMMANDS = {"play": play, "replay": replay, "advise": advise, "arena": arena}
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except (CommandError, DocumentError, RulesError) as error:
        print(words.ERROR.format(cause=error), file=sys.stderr)
        return _BAD_INPUT
    except (KeyboardInterrupt, BrokenPipeError):
        return _INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wildtable", description=words.DESCRIPTION)
    parser.add_argument("--version", action="version", version=f"wildtable {__version__}")
    parser.set_defaults(run=play.run_home)
    commands = parser.add_subparsers(title=words.COMMANDS_TITLE, metavar="COMMAND")
    for name, module in _COMMANDS.items():
        summary = words.COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
