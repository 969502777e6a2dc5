"""Measures the computer players, row by row. docs/opponents.md has the method and the figures.

Needs the `benchmark` extra. With no arguments it runs every row.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from functools import partial
from random import Random
from time import process_time

from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from build.bench.earlier import earlier
from build.bench.openspiel_bot import OpenSpiel, think
from game.ai.arena import Contest, LevelPlayer, Player, at_random, shares
from game.ai.catalogue import definition_of
from game.ai.levels import Habit, Level
from game.ai.player import choose, suits
from game.ai.search import Budget, search
from game.rules import CHANCE, GAMES, NOBODY, ONLOOKER, Step, View
from game.rules.game import Game

SECONDS = 0.02
"""Of processor time, for each move of each player."""
SEED = 8101
"""No player was tuned on it."""
RELEASED = "b04d2e9"
SPEED_DEALS = 20
SPEED_SECONDS = 0.2
SPEED_TARGET = 10
DELAY_MOVES = 25
DELAY_SAMPLE = 0.08
"""The part of the open moves that is timed. Every secret answer is."""


@dataclass(frozen=True)
class Table:
    game: str
    seats: int
    games: dict[str, int]
    """By the name of each row that is played."""


def _games(earlier: int, openspiel: int, expert: int, quick: int) -> dict[str, int]:
    """`quick` is for each row in which nobody searches for long."""
    rows = dict.fromkeys(("earlier-easy", "easy", "medium", "hard", "habits"), quick)
    return {"earlier": earlier, "openspiel": openspiel, "expert": expert, **rows}


TABLES = (
    Table("awimbawe", 2, _games(240, 40, 70, 400)),
    Table("jalape-no", 3, _games(120, 24, 60, 240)),
    Table("jungle-brunch", 3, _games(240, 36, 120, 300)),
    Table("lumberjerks", 2, _games(300, 120, 300, 1000)),
    Table("lumberjerks", 4, {"earlier": 80}),
)


@dataclass
class Timed:
    """Adds up the processor time that a player takes."""

    player: Player
    spent: float = 0.0

    def __call__(self, game: str, view: View, seed: int) -> Step:
        began = process_time()
        step = self.player(game, view, seed)
        self.spent += process_time() - began
        return step


@dataclass
class Observed:
    """Counts how often a player takes the step that suits each habit best, if steps differ."""

    player: Player
    taken: Counter[Habit] = field(default_factory=Counter)
    offered: Counter[Habit] = field(default_factory=Counter)

    def __call__(self, game: str, view: View, seed: int) -> Step:
        step, model = self.player(game, view, seed), definition_of(game).model(view)
        legal = model.guess(Random(0)).legal()
        for habit in Habit:
            if len(fits := {suits(habit, model, each) for each in legal}) > 1:
                self.offered[habit] += 1
                self.taken[habit] += suits(habit, model, step) == max(fits)
        return step


def _contest(table: Table, player: Player, rival: Player, arguments: Namespace) -> Contest:
    return Contest(table.game, [player, *[rival] * (table.seats - 1)], arguments.seed)


def _share(results: Iterable[list[float]]) -> str:
    results = list(results)
    wins, low, high = shares(results)[0]
    return f"{wins:.1%} ({low:.1%} to {high:.1%}) of {len(results)}"


def ladder(level: Level, table: Table, games: int, arguments: Namespace) -> str:
    """A level against the one below it."""
    players: list[Player] = [at_random, *(LevelPlayer(each, arguments.seconds) for each in Level)]
    rung = list(Level).index(level)
    contest = _contest(table, players[rung + 1], players[rung], arguments)
    return _share(contest.run(games, arguments.processes))


def openspiel(table: Table, games: int, arguments: Namespace) -> str:
    expert, bot = LevelPlayer(Level.EXPERT, arguments.seconds), OpenSpiel(arguments.seconds)
    return _share(_contest(table, expert, bot, arguments).run(games, arguments.processes))


def against_earlier(level: Level, table: Table, games: int, arguments: Namespace) -> str:
    """A level against the same level of an earlier revision, and the time that either took."""
    player, results = Timed(LevelPlayer(level, arguments.seconds)), []
    with earlier(arguments.against, level, arguments.seconds) as rival:
        for number in range(games):
            rival.new_game()
            results.append(_contest(table, player, rival, arguments).play(number, rival.note))
    each_rival = rival.spent / (table.seats - 1)
    return f"{_share(results)}; thought {player.spent:.0f} s, and each rival {each_rival:.0f} s"


def habits(table: Table, games: int, arguments: Namespace) -> str:
    """Each habit against the same level without one, and how often it plays to each habit."""
    lines, plain = [], LevelPlayer(arguments.level, arguments.seconds)
    for habit in Habit:
        player = Observed(replace(plain, habit=habit))
        share = _share(_contest(table, player, plain, arguments).run(games, processes=1))
        manner = (f"{each} {player.taken[each] / player.offered[each]:.0%}" for each in Habit)
        lines.append(f"\n  {habit} wins {share}; its steps are {', '.join(manner)}")
    return "".join(lines)


MATCHES: dict[str, Callable[[Table, int, Namespace], str]] = {
    "earlier": partial(against_earlier, Level.EXPERT),
    "earlier-easy": partial(against_earlier, Level.EASY),
    "openspiel": openspiel,
    **{level: partial(ladder, level) for level in Level},
    "habits": habits,
}


def match(table: Table, name: str, arguments: Namespace) -> str:
    return MATCHES[name](table, arguments.games or table.games[name], arguments)


def speed(table: Table, arguments: Namespace) -> str:
    """Simulations a second at the first move, ours and OpenSpiel's as shipped, taking turns."""
    ours = theirs = 0
    rng = Random(arguments.seed)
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


def delay(game: Game, arguments: Namespace) -> str:
    """Expert's slowest move at the game's biggest table, with no limit but its fixed amount."""
    slowest = {"move": 0.0, "secret answer": 0.0}
    rng = Random(arguments.seed)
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
                choose(game.key, state.view(actor), Level.EXPERT, rng.getrandbits(32))
                slowest[kind] = max(slowest[kind], process_time() - began)
                timed[kind] += 1
            state.advance(rng.choice(state.legal()))
    return ", ".join(f"{slowest[k] * 1000:.0f} ms, the slowest {k} of {timed[k]}" for k in timed)


def rows() -> Iterator[tuple[str, Callable[[Namespace], str]]]:
    for table in TABLES:
        for name in table.games:
            yield f"{table.game}/{table.seats}/{name}", partial(match, table, name)
        if table.game != "lumberjerks":  # It sums over the die instead of playing games out.
            yield f"{table.game}/{table.seats}/speed", partial(speed, table)
    for game in GAMES.values():
        yield f"{game.key}/{game.players[-1]}/delay", partial(delay, game)


def main() -> None:
    known = dict(rows())
    parser = ArgumentParser(description=__doc__, epilog=f"Rows: {', '.join(known)}.")
    parser.add_argument("rows", nargs="*", default=["*"], help="names or patterns, like '*/speed'")
    parser.add_argument("--games", type=int, help="instead of each row's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--seconds", type=float, default=SECONDS, help="for each move")
    parser.add_argument("--against", default=RELEASED, help="the git revision of 'earlier' rows")
    parser.add_argument("--level", type=Level, default=Level.MEDIUM, help="of 'habits' rows")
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
