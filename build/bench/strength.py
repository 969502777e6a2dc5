"""Measures the computer players, row by row. docs/maintainers/opponents.md has the method.

Needs the `benchmark` extra. With no arguments it runs every row.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from itertools import islice, permutations
from random import Random
from statistics import fmean
from time import process_time

from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from build.bench.earlier import earlier
from build.bench.openspiel_bot import OpenSpiel, think
from game.ai.arena import Z95, Contest, LevelPlayer, Player, at_random, shares
from game.ai.catalogue import definition_of
from game.ai.levels import Habit, Level
from game.ai.player import choose
from game.ai.search import Budget, search
from game.coach.reasoner import Gap
from game.rules import CHANCE, GAMES, NOBODY, ONLOOKER, State, Step, View
from game.rules.game import Game

SECONDS = 0.02
"""Of processor time, for each move of each player."""
EQUALS_SECONDS = 0.005
"""For games in which every seat is an Expert."""
SEED = 8101
"""No player was tuned on it."""
RELEASED = "b04d2e9"
SPEED_DEALS = 20
SPEED_SECONDS = 0.2
SPEED_TARGET = 10
POSITIONS = 150
"""For each habit."""
POSITION_SAMPLE = 0.5
DELAY_MOVES = 25
DELAY_SAMPLE = 0.08
"""The part of the open moves that is timed. Every secret answer is."""


@dataclass(frozen=True)
class Table:
    game: str
    seats: int
    games: dict[str, int]
    """By the name of each row that is played. In a `habits` row they are positions."""
    expert_seconds: float = SECONDS
    """For the `expert` row, which should come near to the Expert that a family meets."""


def _ladder(earlier: int, openspiel: int, expert: int, hard: int, quick: int) -> dict[str, int]:
    rows = dict.fromkeys(("earlier-easy", "easy", "medium"), quick)
    return {"earlier": earlier, "openspiel": openspiel, **rows, "hard": hard, "expert": expert}


def _characters(*games: int) -> dict[str, int]:
    equals = {f"equals-{level}": each for level, each in zip(Level, games, strict=True)}
    return equals | {f"habits-{level}": POSITIONS for level in Level}


TABLES = (
    Table("awimbawe", 2, _ladder(240, 30, 100, 160, 600) | _characters(2400, 1800, 900, 600), 0.1),
    Table("jalape-no", 3, _ladder(120, 24, 60, 240, 600) | _characters(2400, 2400, 600, 450), 0.05),
    Table(
        "jungle-brunch", 3, _ladder(240, 36, 75, 450, 600) | _characters(2400, 2400, 900, 900), 0.1
    ),
    Table("lumberjerks", 2, _ladder(300, 120, 300, 2000, 2000), 0.25),
    Table("lumberjerks", 3, _characters(2400, 2400, 2400, 600)),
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


def equals(level: Level, table: Table, games: int, arguments: Namespace) -> str:
    """The three characters of a level against each other, in every order at the table."""
    orders = [each for each in permutations(Habit, table.seats) if each[0] == min(each)]
    wins: dict[Habit, list[list[float]]] = {habit: [] for habit in Habit}
    for number, order in enumerate(orders):
        players = [LevelPlayer(level, arguments.seconds, habit) for habit in order]
        contest = Contest(table.game, players, arguments.seed * len(orders) + number)
        for result in contest.run(games // len(orders), arguments.processes):
            for habit, share in zip(order, result, strict=True):
                wins[habit].append([share])
    return "; ".join(f"{habit} {_share(wins[habit])}" for habit in Habit)


def habits(level: Level, table: Table, positions: int, arguments: Namespace) -> str:
    """For each habit, how well its character's steps suit it, and the nearest other character's."""
    lines = []
    for trait in Habit:
        shown: dict[Habit, list[float]] = {habit: [] for habit in Habit}
        tests = islice(_choices(trait, table, Random(arguments.seed)), positions)
        for seed, (view, fits) in enumerate(tests):
            for habit in Habit:
                player = LevelPlayer(level, arguments.seconds, habit)
                shown[habit].append(fits[player(table.game, view, seed)])
        own = shown.pop(trait)
        nearest = max(shown.values(), key=sum)
        gap = Gap.of([one - other for one, other in zip(own, nearest, strict=True)])
        lines.append(f"{trait} {fmean(own):.0f}, ahead by {gap.mean:.0f} ± {Z95 * gap.error:.0f}")
    return "; ".join(lines)


def _choices(habit: Habit, table: Table, rng: Random) -> Iterator[tuple[View, dict[Step, float]]]:
    """Positions of Medium's games in which the steps differ in suiting the habit, from 0 to 100."""
    game, medium = table.game, LevelPlayer(Level.MEDIUM)
    while True:
        for state in _turns(game, GAMES[game].start(table.seats), medium, rng):
            view = state.view(state.actor)
            suits = {s: definition_of(game).habits(view).suits(habit, s) for s in state.legal()}
            least, most = min(suits.values()), max(suits.values())
            if least < most and rng.random() < POSITION_SAMPLE:
                yield view, {step: 100 * (n - least) / (most - least) for step, n in suits.items()}


def _turns(game: str, state: State, player: Player, rng: Random) -> Iterator[State]:
    """Plays the game to its end, and pauses wherever a seat has a choice."""
    while (actor := state.actor) != NOBODY:
        if actor == CHANCE:
            state.advance(state.draw(rng))
        elif len(legal := state.legal()) == 1:
            state.advance(legal[0])
        else:
            yield state
            state.advance(player(game, state.view(actor), rng.getrandbits(32)))


MATCHES: dict[str, Callable[[Table, int, Namespace], str]] = {
    "earlier": partial(against_earlier, Level.EXPERT),
    "earlier-easy": partial(against_earlier, Level.EASY),
    "openspiel": openspiel,
    **{level: partial(ladder, level) for level in Level},
    **{f"equals-{level}": partial(equals, level) for level in Level},
    **{f"habits-{level}": partial(habits, level) for level in Level},
}


def match(table: Table, name: str, arguments: Namespace) -> str:
    special = {"expert": table.expert_seconds, "equals-expert": EQUALS_SECONDS}
    seconds = arguments.seconds or special.get(name, SECONDS)
    settled = Namespace(**{**vars(arguments), "seconds": seconds})
    return MATCHES[name](table, arguments.games or table.games[name], settled)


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
        start = game.start(game.players[-1], game.house_rules({"hippies": True}, game.players[-1]))
        for state in _turns(game.key, start, at_random, rng):
            kind = "move" if state.view(ONLOOKER).actor == state.actor else "secret answer"
            if kind != "move" or rng.random() < DELAY_SAMPLE:
                began = process_time()
                choose(game.key, state.view(state.actor), Level.EXPERT, rng.getrandbits(32))
                slowest[kind] = max(slowest[kind], process_time() - began)
                timed[kind] += 1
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
    parser.add_argument("--games", type=int, help="or positions, instead of each row's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--seconds", type=float, help="for each move, instead of each row's own")
    parser.add_argument("--against", default=RELEASED, help="the git revision of 'earlier' rows")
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
