"""Counts what each seat did in a game, from the events that everybody saw."""

from collections.abc import Callable, Iterator, Sequence

from game.deeds.deed import BESTS, Deed, Deeds, Done
from game.rules import Event
from game.rules.events import GameEnded

__all__ = ["Deed", "DeedFinder", "Deeds", "count_deeds"]

DeedFinder = Callable[[Sequence[Event], Sequence[int]], Iterator[Done]]
"""One game's own deeds, from its events and its scores."""


def count_deeds(find: DeedFinder, events: Sequence[Event], scores: Sequence[int]) -> list[Deeds]:
    """By seat. The game need not be over. A deed that was never done is left out."""
    counts: list[Deeds] = [{} for _ in scores]
    for seat, deed, amount in (*find(events, scores), *_of_the_ending(events, scores)):
        if amount > 0:
            before = counts[seat].get(deed, 0)
            counts[seat][deed] = max(before, amount) if deed in BESTS else before + amount
    return counts


def _of_the_ending(events: Sequence[Event], scores: Sequence[int]) -> Iterator[Done]:
    for ending in (event for event in events if isinstance(event, GameEnded)):
        for seat in ending.winners:
            others = (*scores[:seat], *scores[seat + 1 :])
            yield Done(seat, Deed.WIN)
            yield Done(seat, Deed.LEAD, min(abs(scores[seat] - other) for other in others))
