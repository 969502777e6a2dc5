"""What the subcommands share."""

import argparse

from game.rules import GAMES
from game.rules.options import COMMON_OPTIONS
from game.text import ExplainedError
from scenes.commands import words

_OPTIONS = {
    name: option for game in GAMES.values() for name, option in game.options.items()
} | COMMON_OPTIONS


class CommandError(ExplainedError):
    """Bad input. Its text is shown as one line, and the command exits with status 2."""


def seat_words(text: str) -> list[str]:
    """The parts of a `--seats` argument."""
    return [word.strip().lower() for word in text.split(",")]


def add_option_flags(parser: argparse.ArgumentParser) -> None:
    for name, option in _OPTIONS.items():
        summary = str(words.OPTIONS[name])
        if option.is_switch:
            parser.add_argument(
                f"--{name}", dest=name, action="store_const", const=True, help=summary
            )
        else:
            parser.add_argument(f"--{name}", dest=name, type=int, metavar="N", help=summary)


def chosen_options(arguments: argparse.Namespace) -> dict[str, bool | int]:
    return {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}
