"""Reads the command line, runs the subcommand that it names, and reports bad input."""

import argparse
import sys
from typing import NoReturn

from game import __version__
from game.files.documents import DocumentError
from game.narration.refusals import refusal
from game.rules import RulesError
from game.rules.errors import quoted
from game.text import best_language, known_code, language_codes, series, set_language
from scenes.commands import advise, arena, play, replay, words
from scenes.commands.common import CommandError
from scenes.commands.window import open_window
from scenes.shell.crash import show_message
from scenes.shell.streams import print_error

_COMMANDS = {"play": play, "replay": replay, "advise": advise, "arena": arena}
_BAD_INPUT = 2


def run_command(given: list[str]) -> int:
    dropped = all(map(_names_a_file, given))
    try:
        if dropped and len(given) > 1:
            raise CommandError(words.ONE_RECORD_AT_A_TIME.format(count=len(given)))
        arguments = _parser().parse_args(["play", *given] if dropped else given)
        set_language(best_language([arguments.language]))
        status: int = arguments.run(arguments)
    except (CommandError, DocumentError, RulesError) as error:
        cause = refusal(error) if isinstance(error, RulesError) else error.message
        print_error(words.ERROR.format(cause=cause))
        if _no_console() or (dropped and not sys.stderr.isatty()):
            show_message(str(words.ERROR_TITLE), str(cause))
        return _BAD_INPUT
    return status


def _code(text: str) -> str:
    if code := known_code(text):
        return code
    unknown = words.UNKNOWN_LANGUAGE.format(code=quoted(text), codes=series(language_codes()))
    raise argparse.ArgumentTypeError(str(unknown))


def _no_console() -> bool:
    """Windows starts a windowed program without standard streams."""
    return sys.__stderr__ is None


def _names_a_file(argument: str) -> bool:
    return argument not in _COMMANDS and not argument.startswith("-") and play.is_path(argument)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if _no_console():
            show_message(str(words.ERROR_TITLE), f"{self.format_usage()}\n{message}")
        super().error(message)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="wildtable", description=str(words.DESCRIPTION), epilog=str(words.EPILOGUE)
    )
    parser.add_argument("--version", action="version", version=f"wildtable {__version__}")
    parser.set_defaults(run=lambda _: open_window(), language="")
    commands = parser.add_subparsers(title=str(words.COMMANDS_TITLE), metavar="COMMAND")
    for name, module in _COMMANDS.items():
        summary = str(words.COMMANDS[name])
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        if module is not arena:
            about = str(words.LANGUAGE.format(codes=series(language_codes())))
            command.add_argument(
                "--language", type=_code, default=argparse.SUPPRESS, metavar="CODE", help=about
            )
        command.set_defaults(run=module.run)
    return parser
