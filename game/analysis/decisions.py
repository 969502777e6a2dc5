"""The points of a record at which a seat had a choice."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.match import Match
from game.play.record import Record
from game.play.seating import GUEST, Seat
from game.rules import Step, View


class Decision(NamedTuple):
    """A point at which the seat had a choice, and what it chose."""

    number: int
    """The index of its step in the record."""
    view: View
    legal: Sequence[Step]
    played: Step


def decisions(record: Record, seat: int) -> list[Decision]:
    """Wherever the seat had a choice."""
    state, found = record.start(), []
    for number, step in enumerate(map(record.rules.parse, record.steps)):
        if state.actor == seat and len(state.legal()) > 1:
            found.append(Decision(number, state.view(seat), tuple(state.legal()), step))
        state.apply(step)
    return found


def branch(record: Record, decision: Decision) -> Record:
    """A practice game that stands just before the decision, with a person to make it."""
    earlier, seats = Match(record).rewound(decision.number).record, list(record.stored_seats)
    if (seat := seats[decision.view.viewer]).level:
        seats[decision.view.viewer] = Seat(seat.name, face=seat.face, person=GUEST)
        earlier = earlier.with_details(challenge="")  # It is no longer the set table.
    return earlier.for_practice().with_details(seats=tuple(seats))
