"""Gives every seat of a game night one award, for something that it really did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.family.deeds import Deed, Done, deeds_in
from game.family.night_score import Outcome

_FOR_PLACE = {1: Deed.GAME_WON, 2: Deed.SECOND_PLACE}


class Award(NamedTuple):
    """A deed, and how often the seat did it."""

    deed: Deed
    times: int


def night_awards(outcomes: Iterable[Outcome], players: int) -> list[Award]:
    done = Counter[Done]()
    for record, places in outcomes:
        done.update(deeds_in(record))
        for seat, place in enumerate(places):
            done[Deed.GAME_PLAYED, seat] += 1
            # Second of two is last, and no praise.
            if place in _FOR_PLACE and place < players:
                done[_FOR_PLACE[place], seat] += 1
    return share_out(done, players)


def share_out(done: Counter[Done], players: int) -> list[Award]:
    """By seat. What stands out most is given first, and no deed twice while another will do."""
    counts = {deed: [done[deed, seat] for seat in range(players)] for deed in Deed}
    claims = [
        (deed, seat)
        for deed in Deed
        for seat, own in enumerate(counts[deed])
        if deed is not Deed.GAME_PLAYED and own and own * players >= sum(counts[deed])
    ]
    claims.sort(key=lambda claim: _merit(done[claim], counts[claim[0]]), reverse=True)
    given: dict[int, Deed] = {}
    for deed, seat in claims:
        if deed not in given.values():
            given.setdefault(seat, deed)
    for deed, seat in claims:
        given.setdefault(seat, deed)
    deeds = (given.get(seat, Deed.GAME_PLAYED) for seat in range(players))
    return [Award(deed, done[deed, seat]) for seat, deed in enumerate(deeds)]


def _merit(own: int, counts: Sequence[int]) -> tuple[bool, float]:
    """The table's most comes first. Then the lead over the mean, beyond what luck would give."""
    mean = sum(counts) / len(counts)
    return own == max(counts), (own - mean) / (mean + 1) ** 0.5
