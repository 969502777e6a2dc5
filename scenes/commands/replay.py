"""`wildtable replay`: tells recorded games."""

import argparse
import json

from game.play.record_file import open_record
from scenes.commands import words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=str(words.REPLAY_FILES))
    parser.add_argument("--json", action="store_true", help=str(words.REPLAY_JSON))


def run(arguments: argparse.Namespace) -> int:
    from game.analysis.replay import positions, story  # Not at every launch.

    for number, path in enumerate(arguments.files):
        record = open_record(path)
        if arguments.json:
            print(json.dumps(positions(record)))
        else:
            print(*([""] if number else []), record.rules.title, *story(record), sep="\n")
    return 0
