"""What the cards do to trees and hands."""

from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import (
    CHAINSAW,
    FERTILIZER,
    GROW,
    GROWTH,
    HIPPY,
    JERKS,
    RAIN_DANCE,
    REPELLENT,
    STAMPEDE,
    TREE,
    Card,
)
from game.rules.lumberjerks.choices import RIVALS
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.view import Loot


def give_up(state: Position, seat: int, card: Card) -> None:
    """Takes a card out of a hand in plain sight."""
    state.hands[seat].remove(card)
    if state.sure_jerks[seat] and card in JERKS:
        state.sure_jerks[seat] -= 1
    if card in state.unshuffled:
        place = state.unshuffled.index(card)
        state.unshuffled = state.unshuffled[:place] + state.unshuffled[place + 1 :]
    if state.loot:
        _lose_track(state, seat, card, range(state.players))


def _lose_track(
    state: Position, holder: int, card: Card, witnesses: range | tuple[int, ...]
) -> None:
    """Each witness who saw such a card leave the hand must take it for the one it lost."""
    loot = list(state.loot)
    for witness in witnesses:
        if (lost := Loot(holder, witness, card)) in loot:
            loot.remove(lost)
    state.loot = tuple(loot)


def steal(state: Position, thief: int, victim: int, card: Card) -> None:
    state.hands[victim].remove(card)
    state.hands[thief].append(card)
    state.sure_jerks[victim] = max(0, state.sure_jerks[victim] - 1)
    _lose_track(state, victim, card, (thief,))
    # The others do not see which card went, so they can no longer be sure of any.
    kept = [loot for loot in state.loot if loot.thief != victim or loot.victim == thief]
    state.loot = (*kept, Loot(thief, victim, card))
    if state.watched:
        state.tell(events.Stole(thief, victim, card))


def apply_jerk(state: Position, seat: int, card: Card, target: int | None) -> None:
    """Does what a Jerk card does to the trees, if anything."""
    if target is None:
        if card is CHAINSAW:
            cut(state, seat, 1, card)
        elif card is RAIN_DANCE:
            for rival in RIVALS[state.players][seat]:
                if state.scores[rival]:
                    _grow(state, rival, card)
    elif card is FERTILIZER:
        _grow(state, target, card)
    elif card is REPELLENT:
        move_hippy(state, seat, target, by_repellent=True)
    elif card is STAMPEDE:
        herd, state.wildlife[seat] = state.wildlife[seat], ()
        state.wildlife[target] += herd
        if state.watched:
            state.tell(events.Stampeded(seat, target, herd))


def land(state: Position, card: Card, target: int) -> None:
    state.aim = None
    if card is GROW:
        state.discards.append(card)
    elif card is HIPPY:
        state.hippies[target] = True
    else:
        state.wildlife[target] += (card,)
    if state.watched:
        penalty = state.ruleset.penalty_of.get(card, 0)
        state.tell(events.Landed(state.chopper, card, target, penalty))
    if card is GROW:
        _grow(state, target, card)


def cut(state: Position, seat: int, cards: int, cause: Card | None) -> None:
    before = state.scores[seat]
    state.scores[seat] = min(TREE, before + cards)
    if state.watched:
        state.tell(events.TreeChanged(seat, before, state.scores[seat], cause))


def _grow(state: Position, seat: int, cause: Card) -> None:
    before = state.scores[seat]
    after = state.scores[seat] = max(0, before - GROWTH[cause] - state.hippies[seat])
    if state.watched:
        helped = before - after > GROWTH[cause]
        state.tell(events.TreeChanged(seat, before, after, cause, helped))


def clear_wildlife(state: Position, seat: int) -> None:
    if gone := state.wildlife[seat]:
        state.wildlife[seat] = ()
        state.discards += gone
        if state.watched:
            state.tell(events.WildlifeLeft(seat, gone))


def move_hippy(state: Position, seat: int, target: int, by_repellent: bool) -> None:
    state.hippies[seat], state.hippies[target] = False, True
    if state.watched:
        state.tell(events.HippyMoved(seat, target, by_repellent))
