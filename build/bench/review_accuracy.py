"""Measures how long a review takes, and whether the mistakes that it names hold up.

A level plays against Medium, and is reviewed with no time limit. Each mistake is then measured
again, with other seeds and four times the simulations. docs/maintainers/review.md has the figures.
"""

import argparse
from math import inf
from random import Random
from statistics import fmean
from time import process_time

from game.ai.levels import Level
from game.ai.player import choose
from game.analysis.duel import SMALLEST_COST, compare
from game.analysis.review import USUAL, review
from game.play.match import Match
from game.play.record import Record
from game.play.seating import Seat
from game.rules import CHANCE
from scenes.games.catalogue import LISTINGS

_FIRST_DEAL = 9001


def play(game: str, level: Level, deal: int) -> Record:
    match = Match.new(game, [Seat(level=Level.MEDIUM)] * LISTINGS[game].usual_players, seed=deal)
    while not match.over:
        if match.actor == CHANCE:
            match.take(match.chance())
        else:
            view, seed = match.view(match.actor), deal + len(match.record.steps)
            match.take(choose(game, view, Level.MEDIUM if match.actor else level, seed))
    return match.record


def measure(game: str, level: Level, games: int) -> str:
    times, mistakes = [], []
    for deal in range(_FIRST_DEAL, _FIRST_DEAL + games):
        record, began = play(game, level, deal), process_time()
        found = review(record, 0, USUAL._replace(seconds=inf)).mistakes
        mistakes += [each.comparison for each in found if each.comparison.costs_chances]
        times.append(process_time() - began)
    rng = Random(_FIRST_DEAL)
    again = [compare(game, each.decision, each.other, 4 * USUAL.duel, rng) for each in mistakes]
    held = sum(each.cost >= SMALLEST_COST / 2 for each in again)
    shifts = [abs(one.cost - other.cost) for one, other in zip(mistakes, again, strict=True)]
    return (
        f"{game}: {fmean(times):.1f} s of processor time (at most {max(times):.1f} s); "
        f"{held} of {len(mistakes)} mistakes hold; their cost moves by {fmean(shifts or [0]):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    parser.add_argument("--level", type=Level, default=Level.MEDIUM, help="of the reviewed seat")
    arguments = parser.parse_args()
    for game in LISTINGS:
        print(measure(game, arguments.level, arguments.games), flush=True)


if __name__ == "__main__":
    main()
