"""Counts what each seat did in a game, from the events that everybody saw."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from game.deeds.deed import BESTS, Deed, Deeds, Done
from game.rules import Event, Game
from game.rules.events import GameEnded

__all__ = ["Deed", "Deeds", "count_deeds"]


def count_deeds(game: Game, events: Sequence[Event], scores: Sequence[int]) -> list[Deeds]:
    """By seat. The game need not be over. A deed that was never done is left out."""
    counts: list[Deeds] = [{} for _ in scores]
    own = import_module(f"{__name__}.{game.package}").deeds(events, scores)
    for seat, deed, amount in (*own, *_of_the_ending(events, scores)):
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
