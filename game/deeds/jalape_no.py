"""What counts as a deed in Jalape-NO!"""

from collections.abc import Iterator, Sequence

from game.deeds.deed import Deed, Done
from game.rules import Event
from game.rules.jalape_no import events


def deeds(seen: Sequence[Event], scores: Sequence[int]) -> Iterator[Done]:
    trick: list[events.Played] = []
    ducks = [0] * len(scores)
    for event in seen:
        match event:
            case events.Played(leads=leads):
                trick = [event] if leads else [*trick, event]
            case events.TrickDecided(winner, followed=followed):
                yield Done(winner, Deed.LONE_TRICK, not followed)
                ducks = [0 if seat == winner else run + 1 for seat, run in enumerate(ducks)]
                yield from (Done(seat, Deed.DUCKS_IN_A_ROW, run) for seat, run in enumerate(ducks))
                yield from _of_trick(trick, winner)
            case events.PepperLaidOut(seat):
                yield Done(seat, Deed.PEPPER_DEALT)
            case events.PeppersWon(winner, peppers):
                yield Done(winner, Deed.PEPPER_TAKEN, len(peppers))
                yield Done(winner, Deed.HOT_TRICK, len(peppers) > 1)
            case events.LeftoversPiled(seat, cards):
                yield Done(seat, Deed.LEFTOVER, len(cards))
            case events.RoundScored(burns=burns):
                yield from (Done(seat, Deed.COOL_ROUND, not own) for seat, own in enumerate(burns))


def _of_trick(trick: list[events.Played], winner: int) -> Iterator[Done]:
    yield Done(winner, Deed.SAFE_TRICK, not any(each.card.is_pepper for each in trick))
    yield Done(winner, Deed.DISH_TAKEN)
    for each in trick:
        yield Done(each.seat, Deed.TRICK_DODGED, each.seat != winner)
        yield Done(each.seat, Deed.OFF_COLOUR, each.card.colour is not trick[0].card.colour)
        if each.card.is_pepper and each.seat != winner:
            yield Done(each.seat, Deed.PEPPER_PASSED)
            yield Done(each.seat, Deed.PEPPER_LED_AWAY, each.leads)
