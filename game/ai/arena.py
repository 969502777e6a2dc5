"""Computer against computer: whole games, with the seats rotated over the same deals."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import sqrt
from random import Random
from time import process_time
from typing import NamedTuple

from game.ai.catalogue import definition_of
from game.ai.levels import Habit, Level
from game.ai.player import choose
from game.ai.worker import Job, Worker
from game.rules import CHANCE, GAMES, NOBODY, Options, State, Step, View

Player = Callable[[str, View, int], Step]
"""Takes the game's key, the acting seat's view and a seed."""

Z95 = 1.959964
"""The standard errors that a 95% interval reaches to either side."""
_GAMES_AHEAD = 32
"""Queued for each worker, so that none stands idle while another plays a long game."""


@dataclass(frozen=True)
class LevelPlayer:
    """A player in the arena that chooses as one of the levels does."""

    level: Level
    seconds: float | None = None
    """Processor time, so that a busy machine tilts no match."""
    habit: Habit | None = None

    def __call__(self, game: str, view: View, seed: int) -> Step:
        return choose(game, view, self.level, seed, self.seconds, process_time, self.habit)


def at_random(game: str, view: View, seed: int) -> Step:
    rng = Random(seed)
    world: State = definition_of(game).model(view).guess(rng)
    return rng.choice(world.legal())


class Share(NamedTuple):
    """One player's part of the wins, and its 95% interval."""

    wins: float
    low: float
    high: float


@dataclass(frozen=True)
class Contest:
    """A series of seeded games among the same players."""

    game: str
    players: Sequence[Player]
    seed: int
    options: Options = field(default_factory=dict)

    def start(self) -> State:
        """Raises SetupError for a table that the game does not have."""
        return GAMES[self.game].start(len(self.players), self.options)

    def play(self, number: int, note: Callable[[Step], None] = lambda step: None) -> list[float]:
        """Each player's part of the win in one game. A deal is played once from every seat.

        `note` is told each step.
        """
        state, seats = self.start(), len(self.players)
        deal, shift = divmod(number, seats)
        stream = cache(lambda purpose: Random(f"{self.seed} {deal} {purpose}"))
        thoughts = stream(shift)
        while (actor := state.actor) != NOBODY:
            if actor == CHANCE:
                step = state.draw(stream(state.chance_kind))
            elif len(legal := state.legal()) == 1:
                step = legal[0]
            else:
                player = self.players[(actor - shift) % seats]
                step = player(self.game, state.view(actor), thoughts.getrandbits(32))
            state.check(step)
            state.advance(step)
            note(step)
        winners = [(seat - shift) % seats for seat in state.winners]
        return [(player in winners) / len(winners) for player in range(seats)]

    def run(self, games: int, processes: int | None = None) -> Generator[list[float], None, None]:
        """Yields the result of each game in order. By default it plays on every core.

        A game whose process dies or stops is played again. Raises WorkerError if that goes on.
        """
        processes = min(games, processes or os.cpu_count() or 1)
        if processes == 1:
            yield from map(self.play, range(games))
            return
        workers = [Worker() for _ in range(processes)]
        jobs: deque[Job[list[float]]] = deque()
        try:
            for number in range(games):
                jobs.append(workers[number % processes].submit(self.play, number))
                if len(jobs) == processes * _GAMES_AHEAD:
                    yield jobs.popleft().result
            yield from (job.result for job in jobs)
        finally:
            for worker in workers:
                worker.close()


def shares(results: Sequence[Sequence[float]]) -> list[Share]:
    return [_wilson(sum(wins) / len(wins), len(wins)) for wins in zip(*results, strict=True)]


def _wilson(share: float, games: int) -> Share:
    """Wilson's score interval, which stays sound for few games and for shares near 0 or 1."""
    weight = Z95**2 / games
    centre = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return Share(share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))
