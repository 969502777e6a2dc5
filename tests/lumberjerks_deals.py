"""LumberJerks positions made to order."""

from itertools import count

from msgspec.structs import replace

from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES


def deck(**options):
    return GAMES["lumberjerks"].ruleset(options).deck


def dealt(sitters, hands, steps="", draws="", first=0, rolls=(), hippies=False):
    """A record with these hands and next cards (then Chop Agains), whose next rolls are given."""
    top = " ".join([*hands, draws]).split()
    rest = list(deck(hippies=hippies))
    for card in top:
        rest.remove(card)
    told = ("deal " + " ".join([*top, *rest]), f"first {first}", *filter(None, steps.split(", ")))
    seats, options = [Seat(level=each) for each in sitters], {"hippies": True} if hippies else {}
    record = replace(Match.new("lumberjerks", seats, options, seed=1).record, steps=told)
    return _seeded(record, rolls)


def _seeded(record, rolls):
    """The nth roll depends on the seed alone, so a match that is about to roll can foretell it."""
    plain = _about_to_roll(record)
    match, before = Match(plain), sum(step.startswith("roll") for step in record.steps)

    def foretold(details, number):
        match.record = replace(plain, steps=("roll 1",) * number, details=details)
        return match.chance().die

    tries = (replace(record.details, seed=seed) for seed in count(1))
    wanted = list(enumerate(rolls, before))
    fitting = (each for each in tries if all(foretold(each, n) == die for n, die in wanted))
    return replace(record, details=next(fitting))


def _about_to_roll(record):
    deal = "deal " + " ".join(deck(**record.options))
    return replace(record, steps=(deal, "first 0", "chop"))
