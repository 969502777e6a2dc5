"""What counts as a deed in LumberJerks."""

from collections.abc import Iterator, Sequence

from game.deeds.deed import Deed, Done
from game.rules import Event
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import Card

_CHOPPED = (events.Outcome.HIT, events.Outcome.CRITICAL)


def deeds(seen: Sequence[Event], scores: Sequence[int]) -> Iterator[Done]:
    player = 0  # Of the latest card, which is to blame if a tree grows.
    for event in seen:
        match event:
            case events.ChopSettled(seat, wildlife=wildlife, outcome=outcome):
                yield Done(seat, Deed.CRITICAL, outcome is events.Outcome.CRITICAL)
                yield Done(seat, Deed.CHOP_PAST_WILDLIFE, bool(wildlife) and outcome in _CHOPPED)
                yield Done(seat, Deed.CHOP_MISSED, outcome is events.Outcome.MISS)
            case events.Stole(seat):
                yield Done(seat, Deed.CARD_STOLEN)
            case events.Skipped(seat):
                yield Done(seat, Deed.SKIP)
            case events.Played(player, card):
                yield Done(player, Deed.CHOP_AGAIN if card is Card.AGAIN else Deed.JERK_CARD)
            case events.Aimed(player, target=target):
                yield Done(player, Deed.CARD_GIVEN, target != player)
            case events.Landed(seat, card, target, penalty) if seat != target:
                yield Done(seat, Deed.WILDLIFE_SENT, penalty > 0)
                yield Done(seat, Deed.HIPPY_SENT, card is Card.HIPPY)
            case events.TreeChanged(seat, before, after) if seat != player:
                yield Done(player, Deed.GROWN_BACK, before - after)
