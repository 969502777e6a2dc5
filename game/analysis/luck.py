"""Finds what befell a seat between two of its decisions."""

from typing import NamedTuple

from game.ai.catalogue import definition_of
from game.analysis.decisions import Decision
from game.coach.catalogue import reasoner_for
from game.play.record import Record
from game.text import Message


class BadLuck(NamedTuple):
    """A large fall in a seat's chances that no better step would have stopped."""

    decision: Decision
    before: float
    after: float
    blow: Message
    """What happened after the decision, in the words of the log."""
    is_final: bool = False
    """Whether the game was over after it."""
    follows_mistake: bool = False
    """Whether the decision was a mistake too, which made the smaller part of the fall."""


def worst_blow(record: Record, decision: Decision, until: int) -> Message:
    """The event that hurt the seat most, from the decision up to the step numbered `until`."""
    names, view, state = [seat.name for seat in record.seats], decision.view, record.start()
    narrator = definition_of(record.game).narrator(names)
    harm = reasoner_for(record.game, view, names, seed=0).harm
    events = []
    for number, step in enumerate(map(record.rules.parse, record.steps[:until])):
        if number < decision.number:
            state.advance(step)
        else:
            events += [moment.event(view.viewer) for moment in state.apply(step)]
    told = [(harm(event), line) for event in reversed(events) if (line := narrator.tell(event))]
    untold = 0, narrator.suggest(decision.played, view)
    return max(told, key=lambda each: each[0], default=untold)[1]
