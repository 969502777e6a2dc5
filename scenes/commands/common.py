"""What the subcommands share."""

import argparse

from game.rules import GAMES
from game.text import ExplainedError
from scenes.commands import words

_OPTIONS = {option: game for game in GAMES.values() for option in game.options}


class CommandError(ExplainedError):
    """Bad input. Its text is shown as one line, and the command exits with status 2."""


def seat_words(text: str) -> list[str]:
    """The parts of a `--seats` argument."""
    return [word.strip().lower() for word in text.split(",")]


def add_option_flags(parser: argparse.ArgumentParser) -> None:
    for option, game in _OPTIONS.items():
        summary = words.OPTION.format(title=game.title, option=option)
        parser.add_argument(f"--{option}", action="store_true", help=str(summary))


def chosen_options(arguments: argparse.Namespace) -> dict[str, bool]:
    return {option: True for option in _OPTIONS if getattr(arguments, option)}
