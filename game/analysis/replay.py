"""A record told again: as data, or in plain sentences."""

from game.ai.catalogue import definition_of
from game.narration import words
from game.play.record import Record
from game.rules import ALL_SEEING, CHANCE, NOBODY, State
from game.text import Message

_SEATLESS_ACTORS: dict[int, str | None] = {CHANCE: "chance", NOBODY: None}


def positions(record: Record) -> dict[str, object]:
    """The position before each step and after the last, and the winners."""
    state = record.start()
    found = [_position(state), *(_position(state) for _ in record.replay(state))]
    return {"positions": found, "winners": list(state.winners)}


def story(record: Record) -> list[Message]:
    state = record.start()
    narrator = definition_of(record.game).narrator([seat.name for seat in record.seats])
    events = [moment.event(ALL_SEEING) for moments in record.replay(state) for moment in moments]
    lines = [line for event in events if (line := narrator.tell(event))]
    return lines if state.actor == NOBODY else [*lines, words.UNFINISHED]


def _position(state: State) -> dict[str, object]:
    return {
        "actor": _SEATLESS_ACTORS.get(state.actor, state.actor),
        "legal": sorted(map(str, state.legal())),
        "scores": state.scores[:],
    }
