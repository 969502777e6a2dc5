"""Which cards a seat may play, and on whom."""

from typing import Final

from game.rules.lumberjerks.cards import (
    AGAIN,
    CHAINSAW,
    FERTILIZER,
    FREE_JERKS,
    HIPPY,
    JERKS,
    MOST_PLAYERS,
    RAIN_DANCE,
    REPELLENT,
    STAMPEDE,
    TREE,
    Card,
)
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.steps import PLAYS, PLAYS_ON
from game.rules.seats import clockwise
from game.rules.steps import Step

RIVALS: Final = {
    players: tuple(tuple(clockwise(seat, players)[1:]) for seat in range(players))
    for players in range(2, MOST_PLAYERS + 1)
}
"""By player count and seat: the other seats, clockwise."""


def jerk_plays(state: Position, seat: int, axe: Card) -> list[Step]:
    """`axe` is the one that fits the moment: Super in the seat's own turn, else Rubber."""
    plays: list[Step] = []
    for card in state.hands[seat]:
        if card is axe:
            plays.append(PLAYS[axe])
        elif card in FREE_JERKS:
            plays += _free_plays(state, seat, card)
    return plays


def turn_plays(state: Position, seat: int) -> list[Step]:
    """The plays of the one card that ends a turn."""
    plays: list[Step] = []
    rivals = RIVALS[state.players][seat]
    for card in dict.fromkeys(state.hands[seat]):
        if card is AGAIN:
            plays.append(PLAYS[AGAIN])
        elif card not in JERKS:
            on = PLAYS_ON[card]
            for rival in hippy_targets(state, seat) if card is HIPPY else rivals:
                plays.append(on[rival])
    return plays


def hippy_targets(state: Position, seat: int) -> list[int]:
    """Never empty when asked: there are two hippies, and at least two other trees."""
    return [rival for rival in RIVALS[state.players][seat] if not state.hippies[rival]]


def _free_plays(state: Position, seat: int, card: Card) -> list[Step]:
    rivals, chopped = RIVALS[state.players][seat], state.scores
    if card is CHAINSAW:
        return [PLAYS[card]] if chopped[seat] < TREE - 1 else []
    if card is RAIN_DANCE:
        return [PLAYS[card]] if sum(chopped) > chopped[seat] else []
    on = PLAYS_ON[card]
    if card is FERTILIZER:
        return [on[rival] for rival in rivals if chopped[rival]]
    if card is STAMPEDE:
        return [on[rival] for rival in rivals] if state.wildlife[seat] else []
    if card is REPELLENT:
        return [on[rival] for rival in hippy_targets(state, seat)] if state.hippies[seat] else []
    return [on[rival] for rival in rivals if state.hands[rival]]
