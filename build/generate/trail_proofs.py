"""Finds recorded games that win every star of the trails, and deals that suit the stops.

To keep it quick, an Expert plays as Hard does for a proof, and nobody plays above Medium while
deals are compared. So a proof shows that the rules allow a star, and not that Tuck will.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import msgspec

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import choose
from game.deeds import count_deeds
from game.play.characters import CAST
from game.play.match import Match
from game.play.seating import Seat
from game.rules import CHANCE, GAMES, ONLOOKER
from game.trail.challenge import WALKER, Challenge, Goal
from game.trail.stops import trail

PROOFS = Path(__file__).parents[2] / "tests" / "fixtures" / "trail-proofs.jsonl"
_MOST_TRIES = 400
_DEALS, _TRIES_A_DEAL = 16, 10
_RANDOM_SHARE = 0.1
"""The share of the walker's steps that are random, so that odd goals are met too."""


class Proof(msgspec.Struct, frozen=True):
    """The decisions of one game at a stop. Chance is left out: it follows from the stop's deal."""

    game: str
    stop: str
    decisions: tuple[str, ...]


def read_proofs() -> list[Proof]:
    return msgspec.json.Decoder(Proof).decode_lines(PROOFS.read_bytes())


def _tries(stop: Challenge, strongest: Level) -> Iterator[tuple[Proof, set[Goal]]]:
    rng = Random(stop.deal)
    rivals = (min(CAST[each].level, strongest, key=list(Level).index) for each in stop.rivals)
    levels = [Level.MEDIUM, *rivals]
    while True:
        match, decisions = Match(stop.record_for(Seat())), []
        while not match.over:
            if match.actor == CHANCE:
                match.take(match.chance())
                continue
            legal = match.legal()
            if len(legal) == 1 or (match.actor == WALKER and rng.random() < _RANDOM_SHARE):
                step = rng.choice(legal)
            else:
                view, level = match.view(match.actor), levels[match.actor]
                step = choose(stop.game, view, level, rng.getrandbits(32))
            match.take(step)
            decisions.append(str(step))
        events = [moment.event(ONLOOKER) for moment in match.moments]
        deeds = count_deeds(
            definition_of(match.game.key).deeds, events, match.view(ONLOOKER).scores
        )
        yield Proof(stop.game, stop.key, tuple(decisions)), stop.stars(deeds[WALKER])


def _proof(stop: Challenge) -> Proof:
    for proof, stars in islice(_tries(stop, Level.HARD), _MOST_TRIES):
        if stars == set(stop.goals):
            return proof
    raise SystemExit(f"No game won every star at {stop.key} of {stop.game}. Try --deals.")


def _ease(stop: Challenge) -> int:
    """A try earns one for the first star, and two more for all."""
    won = [stars for _, stars in islice(_tries(stop, Level.MEDIUM), _TRIES_A_DEAL)]
    firsts, wholes = sum(stop.goals[0] in stars for stars in won), won.count(set(stop.goals))
    return firsts + 2 * wholes if wholes else 0


def _print_easiest_deal(stop: Challenge) -> None:
    deals = range(stop.deal, stop.deal + _DEALS)
    ease, deal = max((_ease(stop._replace(deal=deal)), deal) for deal in deals)
    print(f"deal = {deal}  # {ease} of {3 * _TRIES_A_DEAL}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("stops", type=int, nargs="*", help="their numbers; all, if none is given")
    parser.add_argument("--deals", action="store_true", help="print an easy deal for each instead")
    asked = parser.parse_args()
    proofs = {(proof.game, proof.stop): proof for proof in read_proofs()}
    for stop in [trail(asked.game)[number - 1] for number in asked.stops] or trail(asked.game):
        if asked.deals:
            _print_easiest_deal(stop)
        else:
            proofs[stop.game, stop.key] = _proof(stop)
            lines = [proofs[key] for key in sorted(proofs)]
            PROOFS.write_bytes(msgspec.json.Encoder().encode_lines(lines))


if __name__ == "__main__":
    main()
