"""When a Jerk card can be played out of turn, and when that is worth stopping the game for."""

from collections.abc import Iterator, Sequence

from game.rules import Event
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import HIPPY, JERKS, RAIN_DANCE, RUBBER_AXE, SUPER_AXE, TREE
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.rules.seats import clockwise

ASKING = (Phase.ROLL, Phase.ROLLED, Phase.AIMED)
OUT_OF_TURN = JERKS - {SUPER_AXE}
"""The cards that the game can stop for."""


def may_cut_in(view: LumberJerksView, past: Iterator[Event | None]) -> Sequence[int]:
    """The seats that the rules go round after the latest event, in order, whatever they hold."""
    match event := next(past):
        case events.Rolled():
            return clockwise(view.chopper, view.players)
        case events.Aimed(_, card, target):
            return () if card is HIPPY else (target,)
        case events.ChopAnnounced():
            return _from(view.chopper + 1, view)
    if view.phase is not Phase.ROLL:
        return ()
    # A Jerk card has come before the roll. Once it has done its work, its player is asked again.
    if isinstance(event, events.Played):
        return _from(event.seat, view) if event.card is RUBBER_AXE else ()
    played = next(each for each in past if isinstance(each, events.Played))
    if played.card is RAIN_DANCE and isinstance(event, events.TreeChanged):
        rivals = clockwise(played.seat, view.players)
        if any(view.scores[seat] for seat in rivals[rivals.index(event.seat) + 1 :]):
            return ()
    return _from(played.seat, view)


def could_win(view: LumberJerksView) -> bool:
    """Whether the roll that is coming, or that has just been made, could fell the tree."""
    return view.phase is not Phase.AIMED and _fells(view, FACES[-1])


def wins(view: LumberJerksView) -> bool:
    return view.phase is Phase.ROLLED and _fells(view, view.die or 0)


def matters(view: LumberJerksView) -> bool:
    """Whether the seat that is asked out of turn is likely to care."""
    if view.phase is not Phase.ROLLED:
        return view.phase is Phase.AIMED or could_win(view)
    cards = view.swing.chops(view.die or 0)
    if view.actor == view.chopper:
        return not cards and view.needs is not None
    return cards > 1 or wins(view)


def _fells(view: LumberJerksView, die: int) -> bool:
    return view.scores[view.chopper] + view.swing.chops(die) >= TREE


def _from(seat: int, view: LumberJerksView) -> Sequence[int]:
    rivals = clockwise(view.chopper, view.players)[1:]
    return rivals[rivals.index(seat % view.players) :]
