"""Games at set tables, for tests."""

from functools import cache

from build.generate.trail_proofs import read_proofs
from game.play.seating import Seat
from game.trail.stops import trail

ANN = Seat("Ann", face="plaits", person="ann")


@cache
def starred(game, number, person=ANN):
    """The recorded game that wins every star of a stop."""
    stop = trail(game)[number - 1]
    (proof,) = (each for each in read_proofs() if (each.game, each.stop) == (game, stop.key))
    return proof.played_at(stop, person)
