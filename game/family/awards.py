"""Gives every seat of a game night one award, for something that it really did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ai.catalogue import definition_of
from game.deeds import Deed, count_deeds
from game.family.night_score import Outcome
from game.play.record import Record
from game.rules import ONLOOKER

AWARDED = (
    *(Deed.MOUSE_OVER_ELEPHANT, Deed.EAGLE_FLIGHT, Deed.PUSH, Deed.BLOCK),
    *(Deed.CHOP_MISSED, Deed.CRITICAL, Deed.CARD_STOLEN, Deed.CARD_GIVEN),
    *(Deed.RAN_AWAY, Deed.PREY_CAUGHT, Deed.WAS_CAUGHT, Deed.PLANT_EATEN),
    *(Deed.PEPPER_TAKEN, Deed.PEPPER_PASSED, Deed.COOL_ROUND, Deed.PEPPER_DEALT, Deed.HOT_TRICK),
    *(Deed.LONE_TRICK, Deed.TRICK_DODGED, Deed.DISH_TAKEN, Deed.LEFTOVER),
    *(Deed.WIN, Deed.SECOND_PLACE, Deed.GAME_PLAYED),
)
"""Where two stand out alike, the earlier is told."""
SeatDeed = tuple[Deed, int]
"""A deed, and the seat that did it."""


class Award(NamedTuple):
    """A deed, and how often the seat did it."""

    deed: Deed
    times: int


def deeds_in(record: Record) -> dict[SeatDeed, int]:
    state = record.start()
    events = [moment.event(ONLOOKER) for caused in record.replay(state) for moment in caused]
    seats = count_deeds(definition_of(record.game).deeds, events, state.scores)
    return {(deed, seat): times for seat, own in enumerate(seats) for deed, times in own.items()}


def night_awards(outcomes: Iterable[Outcome], players: int) -> list[Award]:
    done = Counter[SeatDeed]()
    for record, places in outcomes:
        done.update(deeds_in(record))
        for seat, place in enumerate(places):
            done[Deed.GAME_PLAYED, seat] += 1
            # Second of two is last, and no praise.
            done[Deed.SECOND_PLACE, seat] += place == 2 < players
    return share_out(done, players)


def share_out(done: Counter[SeatDeed], players: int) -> list[Award]:
    """By seat. What stands out most is given first, and no deed twice while another will do."""
    counts = {deed: [done[deed, seat] for seat in range(players)] for deed in AWARDED}
    claims = [
        (deed, seat)
        for deed in AWARDED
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
