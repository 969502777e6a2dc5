"""`wildtable advise`: the step that a computer player would take at the end of a record."""

import argparse
import random

from game.ai.levels import Level
from game.play.record_file import open_record
from game.rules import CHANCE, NOBODY
from scenes.commands import words
from scenes.commands.common import CommandError

_SECONDS = 0.7


def configure(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("file", metavar="FILE", help=str(words.ADVISE_FILE))
    parser.add_argument(
        "--level", choices=levels, default=Level.EXPERT, help=str(words.ADVISE_LEVEL)
    )
    parser.add_argument("--seed", type=int, metavar="N", help=str(words.ADVISE_SEED))


def run(arguments: argparse.Namespace) -> int:
    # Imported here, because every launch imports this module to build the parser.
    from game.ai.player import choose
    from game.coach.advice import why
    from game.coach.catalogue import reasoner_for

    record = open_record(arguments.file)
    state = record.end()
    if state.actor == NOBODY:
        raise CommandError(words.GAME_IS_OVER)
    if state.actor == CHANCE:
        raise CommandError(words.CHANCE_IS_NEXT.format(kind=state.chance_kind))
    view, level = state.view(state.actor), Level(arguments.level)
    timed = arguments.seed is None
    seed = random.getrandbits(32) if timed else arguments.seed
    step = choose(record.game, view, level, seed, _SECONDS if timed else None)
    reasoner = reasoner_for(record.game, view, [seat.name for seat in record.seats], seed)
    print(why(reasoner, step, [other for other in state.legal() if other != step]))
    print(step)
    return 0
