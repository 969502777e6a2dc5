"""`wildtable arena`: computer against computer."""

import argparse
import json
import sys
from contextlib import closing

from game.ai.levels import Level
from game.ai.worker import WorkerError
from game.rules import GAMES
from game.rules.errors import quoted
from game.text import series
from scenes.commands import words
from scenes.commands.common import CommandError, add_option_flags, chosen_options, seat_words
from scenes.shell.streams import print_error

_RANDOM = "random"
_PLAYERS = (*Level, _RANDOM)
_PROGRESS_LINES = 10


def configure(parser: argparse.ArgumentParser) -> None:
    seats = words.ARENA_SEATS.format(players=series(_PLAYERS))
    parser.add_argument("game", choices=GAMES, help=str(words.ARENA_GAME))
    parser.add_argument("--seats", required=True, metavar="LEVEL,LEVEL", help=str(seats))
    parser.add_argument("--games", type=int, default=20, metavar="N", help=str(words.ARENA_GAMES))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=str(words.ARENA_SEED))
    parser.add_argument("--think", type=float, metavar="SECONDS", help=str(words.ARENA_THINK))
    parser.add_argument("--json", action="store_true", help=str(words.ARENA_JSON))
    add_option_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    # Imported here, because every launch imports this module to build the parser.
    from game.ai.arena import Contest, LevelPlayer, at_random, shares

    names = seat_words(arguments.seats)
    games, seconds = arguments.games, arguments.think
    _check(names, games, seconds)
    players = [
        at_random if name == _RANDOM else LevelPlayer(Level(name), seconds) for name in names
    ]
    contest = Contest(arguments.game, players, arguments.seed, chosen_options(arguments))
    contest.start()  # Refuses an impossible table before any process is started.
    results = []
    try:
        with closing(contest.run(games)) as played:
            for result in played:
                results.append(result)
                _show_progress(len(results), games)
    except WorkerError as error:
        print_error(words.ERROR.format(cause=error.message))
        return 1
    table = shares(results)
    if arguments.json:
        wins, intervals = [s.wins for s in table], [[s.low, s.high] for s in table]
        print(json.dumps({"games": games, "wins": wins, "interval": intervals}))
    else:
        for name, share in zip(names, table, strict=True):
            print(words.ARENA_SHARE.format(name=name, **share._asdict()))
    return 0


def _check(names: list[str], games: int, seconds: float | None) -> None:
    for name in names:
        if name not in _PLAYERS:
            known = series(_PLAYERS)
            raise CommandError(words.UNKNOWN_PLAYER.format(name=quoted(name), players=known))
    if games < 1:
        raise CommandError(words.TOO_FEW_GAMES.format(games=games))
    if seconds is not None and not seconds > 0:
        raise CommandError(words.BAD_THINKING_TIME.format(seconds=seconds))


def _show_progress(played: int, games: int) -> None:
    """A terminal gets one line that counts up, and a log a line for each tenth of the way."""
    line = words.ARENA_PROGRESS.format(played=played, count=games)
    if sys.stderr.isatty():
        print(line, end="\n" if played == games else "\r", file=sys.stderr, flush=True)
    elif played * _PROGRESS_LINES % games < _PROGRESS_LINES:
        print(line, file=sys.stderr)
