"""Measures whether the coach's reasons are true, and how many hints get a specific one.

The positions come from games among Medium players. docs/maintainers/coach.md has the figures.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import Any

from build.bench.reason_checks import awimbawe, jalape_no, jungle_brunch, lumberjerks
from build.bench.reason_checks.claim import NAMES, Checks, Claim
from game.ai.levels import Level
from game.ai.player import assess, choose
from game.coach.advice import specific_reason
from game.coach.catalogue import reasoner_for
from game.rules import CHANCE, GAMES, NOBODY, State

CHECKS: dict[str, Checks[Any]] = {
    "awimbawe": awimbawe.CHECKS,
    "jungle-brunch": jungle_brunch.CHECKS,
    "lumberjerks": lumberjerks.CHECKS,
    "jalape-no": jalape_no.CHECKS,
}
_MOST_SEATS = 5
_SHARE_OF_CHOICES = 0.4


def positions(game: str, seed: int) -> Iterator[State]:
    """Some of the choices of one game after another, at tables of several sizes."""
    rules, rng = GAMES[game], Random(seed)
    sizes = [players for players in rules.players if players <= _MOST_SEATS]
    for number in count():
        players = sizes[number % len(sizes)]
        options = rules.house_rules({**rules.short, "hippies": True}, players)
        state = rules.start(players, options)
        while state.actor != NOBODY:
            if state.actor == CHANCE:
                state.advance(state.draw(rng))
                continue
            if state.legal()[1:] and rng.random() < _SHARE_OF_CHOICES:
                yield state.copy()
            state.advance(choose(game, state.view(state.actor), Level.MEDIUM, rng.getrandbits(32)))


def check_of(game: str, claim: Claim[Any]) -> Any:
    """None for a sentence that reports trials."""
    return CHECKS[game].get(replace(claim.sentence, values=()))


def holds(game: str, claim: Claim[Any]) -> bool:
    """A fact must follow from the rules. A finding must show again, in other guessed worlds."""
    if check := check_of(game, claim):
        return bool(check(claim))
    fresh = reasoner_for(game, claim.state.view(claim.me), NAMES, seed=-7, worlds=80)
    named = {"better": claim["better"], "worse": claim["worse"]}
    gaps = fresh.gaps(claim.better, claim.worse).items()
    return any(said.format(**named) == claim.sentence and gap.mean > 0 for said, gap in gaps)


def measure(game: str, amount: int, seconds: float, seed: int) -> str:
    tally = Counter[str]()
    for number, state in enumerate(islice(positions(game, seed), amount)):
        view = state.view(state.actor)
        best, *others = (each.step for each in assess(game, view, number, seconds))
        if reason := specific_reason(reasoner_for(game, view, NAMES, number), best, others):
            claim = Claim(state, best, reason.foil, reason.sentence)
            kind, is_true = "facts" if check_of(game, claim) else "findings", holds(game, claim)
            tally.update([kind, *[f"true {kind}"] * is_true])
            if not is_true:
                print(f"  position {number}, {best} over {reason.foil}: {reason.sentence}")
    return (
        f"{game}: {(tally['facts'] + tally['findings']) / amount:.1%} of {amount} are specific; "
        f"{tally['true facts']} of {tally['facts']} facts are true; "
        f"{tally['true findings']} of {tally['findings']} findings show again"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=750, help="of each game")
    parser.add_argument("--think", type=float, default=0.02, help="seconds for each search")
    parser.add_argument("--seed", type=int, default=9001)
    arguments = parser.parse_args()
    for game in GAMES:
        print(measure(game, arguments.positions, arguments.think, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
