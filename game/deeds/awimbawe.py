"""What counts as a deed in Awimbawé."""

from collections.abc import Iterator, Sequence

from game.deeds.deed import Deed, Done
from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import MOUSE


def deeds(seen: Sequence[Event], scores: Sequence[int]) -> Iterator[Done]:
    for event in seen:
        match event:
            case events.TrickDecided(winner, card, edge):
                yield Done(winner, Deed.TRICK)
                yield Done(winner, Deed.MOUSE_TRICK, card.rank == MOUSE)
                yield Done(
                    winner, Deed.MOUSE_OVER_ELEPHANT, edge is events.Edge.MOUSE_OVER_ELEPHANT
                )
            case events.TrickTaken(winner, hyenas=hyenas):
                yield Done(1 - winner, Deed.HYENAS_GIVEN, hyenas)
            case events.EagleChose(seat, fights):
                yield Done(seat, Deed.EAGLE_FIGHT if fights else Deed.EAGLE_FLIGHT)
            case events.Pushed(seat):
                yield Done(seat, Deed.PUSH)
            case events.Blocked(seat):
                yield Done(seat, Deed.BLOCK)
            case events.LeaderNamed(seat, leader, by_cheetah=True):
                yield Done(seat, Deed.LEAD_GIVEN, leader != seat)
            case events.RoundEnded(crowns=crowns):
                yield from (Done(seat, Deed.CROWNS, count) for seat, count in enumerate(crowns))
