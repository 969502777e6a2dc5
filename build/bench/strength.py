"""Measures the computer players, row by row. docs/opponents.md has the method and the figures.

Needs the `benchmark` extra. With no arguments it runs every row.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import partial
from random import Random
from time import process_time

from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from build.bench.openspiel_bot import OpenSpiel, think
from game.ai.arena import Contest, LevelPlayer, Player, at_random, shares
from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import choose
from game.ai.search import Budget, search
from game.rules import CHANCE, GAMES, NOBODY, ONLOOKER

SECONDS = 0.05
"""Of processor time, for each move of each player."""
SPEED_DEALS = 20
SPEED_SECONDS = 0.5
SPEED_TARGET = 10
DELAY_MOVES = 25
DELAY_SAMPLE = 0.08
"""The part of the open moves that is timed. Every secret answer is."""


@dataclass(frozen=True)
class Table:
    game: str
    seats: int
    target: float
    """Expert's share of the wins against OpenSpiel."""
    seed: int
    """No tuning used it, nor any of `other_seeds`."""
    games: dict[str, int]
    """By the name of each match that is played."""
    other_seeds: dict[str, int] = field(default_factory=dict)
    """Of the matches that have their own."""


def _ladder(*games: int) -> dict[str, int]:
    """The games that each level plays against the one below it."""
    return dict(zip(Level, games, strict=True))


TABLES = (
    Table("awimbawe", 2, 0.70, 7001, {"openspiel": 120, **_ladder(1000, 1000, 200, 200)}),
    Table(
        "jalape-no",
        4,
        0.40,
        7001,
        {"openspiel": 88, **_ladder(60, 120, 120, 72)},
        other_seeds={"openspiel": 9001, **dict.fromkeys(Level, 7003)},
    ),
    Table(
        "jungle-brunch",
        4,
        0.40,
        7002,
        {"openspiel": 88, **_ladder(60, 240, 240, 200)},
        other_seeds={"medium": 7003, "hard": 7003},
    ),
    Table("lumberjerks", 2, 0.55, 7001, {"openspiel": 400, "easy": 400, "expert-easy": 200}),
)

EASY, MEDIUM, HARD, EXPERT = (LevelPlayer(level, SECONDS) for level in Level)
MATCHES: dict[str, tuple[Player, Player]] = {
    "openspiel": (EXPERT, OpenSpiel(SECONDS)),
    "easy": (EASY, at_random),
    "medium": (MEDIUM, EASY),
    "hard": (HARD, MEDIUM),
    "expert": (EXPERT, HARD),
    "expert-easy": (EXPERT, EASY),
}
"""The player that is measured, and the one in all the other seats."""


def _seed(arguments: argparse.Namespace, usual: int) -> int:
    return usual if arguments.seed is None else int(arguments.seed)


def match(table: Table, name: str, arguments: argparse.Namespace) -> str:
    player, rival = MATCHES[name]
    games = arguments.games or table.games[name]
    seed = _seed(arguments, table.other_seeds.get(name, table.seed))
    contest = Contest(table.game, [player, *[rival] * (table.seats - 1)], seed)
    wins, low, high = shares(list(contest.run(games, arguments.processes)))[0]
    target = table.target if name == "openspiel" else 1 / table.seats
    verdict = "met" if low > target else "missed" if high < target else "undecided"
    return f"{wins:.1%} ({low:.1%} to {high:.1%}) of {games}; target {target:.0%}: {verdict}"


def speed(table: Table, arguments: argparse.Namespace) -> str:
    """Simulations a second at the first move, ours and OpenSpiel's as shipped, taking turns."""
    ours = theirs = 0
    rng = Random(_seed(arguments, table.seed))
    for deal in range(SPEED_DEALS):
        state = GAMES[table.game].start(table.seats)
        while state.actor == CHANCE:
            state.advance(state.draw(rng))
        model = definition_of(table.game).model(state.view(state.actor))
        budget = Budget(10**9, SPEED_SECONDS, process_time)
        ours += sum(c.node.visits for c in search(model, model.priors(rng), budget, rng))
        theirs += think(model, RandomRolloutEvaluator(), deal, SPEED_SECONDS)[1]
    seconds, ratio = SPEED_DEALS * SPEED_SECONDS, ours / theirs
    verdict = "met" if ratio >= SPEED_TARGET else "missed"
    rates = f"{ours / seconds:.0f} against {theirs / seconds:.0f} a second"
    return f"{rates}, {ratio:.1f} times; target {SPEED_TARGET}: {verdict}"


def delay(table: Table, arguments: argparse.Namespace) -> str:
    """Expert's slowest move at the game's biggest table, with no limit but its fixed amount."""
    slowest = {"move": 0.0, "secret answer": 0.0}
    rng, game = Random(_seed(arguments, table.seed)), GAMES[table.game]
    timed: Counter[str] = Counter()
    while timed["move"] < DELAY_MOVES:
        state = game.start(game.players[-1], game.house_rules({"hippies": True}, game.players[-1]))
        while (actor := state.actor) != NOBODY:
            if actor == CHANCE:
                state.advance(state.draw(rng))
                continue
            kind = "move" if state.view(ONLOOKER).actor == actor else "secret answer"
            if len(state.legal()) > 1 and (kind != "move" or rng.random() < DELAY_SAMPLE):
                began = process_time()
                choose(table.game, state.view(actor), Level.EXPERT, rng.getrandbits(32))
                slowest[kind] = max(slowest[kind], process_time() - began)
                timed[kind] += 1
            state.advance(rng.choice(state.legal()))
    return ", ".join(f"{slowest[k] * 1000:.0f} ms, the slowest {k} of {timed[k]}" for k in timed)


def rows() -> Iterator[tuple[str, Callable[[argparse.Namespace], str]]]:
    for table in TABLES:
        for name in table.games:
            yield f"{table.game}/{name}", partial(match, table, name)
        if table.game != "lumberjerks":  # It sums over the die instead of playing games out.
            yield f"{table.game}/speed", partial(speed, table)
        yield f"{table.game}/delay", partial(delay, table)


def main() -> None:
    known = dict(rows())
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Rows: {', '.join(known)}.")
    parser.add_argument("rows", nargs="*", default=["*"], help="names or patterns, like '*/speed'")
    parser.add_argument("--games", type=int, help="instead of each row's own number")
    parser.add_argument("--seed", type=int, help="instead of each row's own")
    parser.add_argument("--processes", type=int, help="instead of one for each core")
    arguments = parser.parse_args()
    if unknown := [p for p in arguments.rows if not any(fnmatch(name, p) for name in known)]:
        parser.error(f"no row matches {unknown[0]!r}")
    for pattern in arguments.rows:
        for name, measure in known.items():
            if fnmatch(name, pattern):
                print(f"{name}: {measure(arguments)}", flush=True)


if __name__ == "__main__":
    main()
