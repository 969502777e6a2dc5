"""Games at set tables, for tests."""

from functools import cache

from build.generate.trail_proofs import read_proofs
from game.play.match import Match
from game.play.seating import Seat
from game.rules import CHANCE
from game.trail.stops import trail

ANN = Seat("Ann", face="plaits", person="ann")


@cache
def starred(game, number, person=ANN):
    """The recorded game that wins every star of a stop."""
    stop = trail(game)[number - 1]
    (proof,) = (each for each in read_proofs() if (each.game, each.stop) == (game, stop.key))
    match, decisions = Match(stop.record_for(person)), iter(proof.decisions)
    while not match.over:
        match.take(match.chance() if match.actor == CHANCE else match.game.parse(next(decisions)))
    return match.record
