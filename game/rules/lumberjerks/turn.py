"""The course of a turn: its chops, its draws, its cards, and who is asked in between.

The functions that are named after a step take it, unchecked.
"""

from collections.abc import Sequence, Set

from game.rules.lumberjerks import effects, events
from game.rules.lumberjerks.cards import (
    AGAIN,
    BACK_AT_YA,
    BEFORE_ROLL_JERKS,
    BUTTERFINGERS,
    HAND_SIZE,
    HIPPY,
    JERKS,
    RUBBER_AXE,
    STICKY_FINGERS,
    SUPER_AXE,
    TREE,
    Card,
)
from game.rules.lumberjerks.choices import RIVALS, jerk_plays
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.odds import FACES, SHOO_FACE, cards_chopped
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.view import Phase, Theft
from game.rules.seats import CHANCE, ONLOOKER, clockwise
from game.rules.state import ResponseWindow
from game.rules.steps import PASS

START, ROLL, ROLLED, CARD, AIMED = Phase.START, Phase.ROLL, Phase.ROLLED, Phase.CARD, Phase.AIMED
_OUTCOMES = (Outcome.MISS, Outcome.HIT, Outcome.CRITICAL)


def chop(state: Position) -> None:
    state.phase, state.actor = ROLL, CHANCE
    if state.watched:
        state.tell(events.ChopAnnounced(state.chopper, state.swing, state.again))
    _go_round(state, state.chopper + 1)


def skip(state: Position) -> None:
    if state.watched:
        state.tell(events.Skipped(state.chopper, state.swing))
    effects.clear_wildlife(state, state.chopper)
    begin_turn(state, state.chopper + 1)


def roll(state: Position, die: int) -> None:
    state.die, state.phase = die, ROLLED
    if state.watched:
        state.tell(events.Rolled(state.chopper, die, state.swing))
        _invite(state, clockwise(state.chopper, state.players), {BUTTERFINGERS})
    for hand in state.hands:
        if BUTTERFINGERS in hand:
            state.actor = state.hands.index(hand)
            return
    _settle_chop(state)


def play(state: Position, card: Card, target: int | None = None) -> None:
    seat = state.actor
    effects.give_up(state, seat, card)
    if target is not None:
        state.attackers[target] = seat
    if card in JERKS:
        _play_jerk(state, seat, card, target)
    elif target is None:
        state.discards.append(AGAIN)
        state.again = True
        if state.watched:
            state.tell(events.Played(seat, card, None))
        chop(state)
    else:
        state.aim, state.phase, state.actor = (card, target), AIMED, CHANCE
        if state.watched:
            state.tell(events.Aimed(seat, card, target))
            _invite(state, [] if card is HIPPY else [target], {BACK_AT_YA})
        if card is not HIPPY and BACK_AT_YA in state.hands[target]:
            state.actor = target
        else:
            _land_aim(state, sent_back=False)


def decline(state: Position) -> None:
    """Says `pass`."""
    seat, phase = state.actor, state.phase
    if phase is ROLL:
        _ask_from(state, seat + 1)
    elif phase is CARD:
        state.sure_jerks[seat] = len(state.hands[seat])
        if state.watched:
            state.tell(events.Passed(seat))
        begin_turn(state, seat + 1)
    else:
        state.actor = CHANCE
        if phase is ROLLED:
            _settle_chop(state)
        else:
            _land_aim(state, sent_back=False)


def shoo(state: Position, target: int) -> None:
    effects.move_hippy(state, state.chopper, target, by_repellent=False)
    _after_chop(state)


def pick(state: Position, card: Card) -> None:
    assert state.theft
    thief, victim, state.phase = state.theft
    state.theft, state.actor = None, thief
    effects.steal(state, thief, victim, card)
    if state.phase is ROLL:
        _go_round(state, thief)


def begin_turn(state: Position, seat: int) -> None:
    state.actor = state.chopper = seat % state.players
    state.phase = START
    state.again = state.super_axe = state.rubber_axe = False
    if state.watched:
        state.tell(events.TurnBegan(state.chopper))


def _go_round(state: Position, first: int) -> None:
    """Gives the chopper's rivals, from `first` on, their chance before the roll."""
    if state.watched:
        rivals = RIVALS[state.players][state.chopper]
        _invite(state, rivals[rivals.index(first % state.players) :], BEFORE_ROLL_JERKS)
    _ask_from(state, first)


def _invite(state: Position, seats: Sequence[int], answers: Set[Card]) -> None:
    """Opens a window for those of the seats that, for all anybody knows, hold an answer."""
    if not answers.isdisjoint(set(state.ruleset.deck) - set(state.discards)):
        decisive = state.phase is AIMED or state.view(ONLOOKER).fells(FACES[-1])
        holding = tuple(seat for seat in seats if state.hands[seat])
        state.open_window(ResponseWindow(holding, PASS, state.phase is ROLL, decisive))


def _ask_from(state: Position, seat: int) -> None:
    """Asks the next rival that can play a Jerk card. After the last, the die is rolled."""
    while (seat := seat % state.players) != state.chopper:
        if not JERKS.isdisjoint(state.hands[seat]) and jerk_plays(state, seat, RUBBER_AXE):
            state.actor = seat
            return
        seat += 1
    state.actor = CHANCE


def _play_jerk(state: Position, seat: int, card: Card, target: int | None) -> None:
    state.discards.append(card)
    state.super_axe |= card is SUPER_AXE
    state.rubber_axe |= card is RUBBER_AXE
    if state.watched:
        state.tell(events.Played(seat, card, target))
    if card is BUTTERFINGERS:
        state.phase, state.actor = ROLL, CHANCE
    elif card is BACK_AT_YA:
        _land_aim(state, sent_back=True)
    elif card is STICKY_FINGERS and target is not None:
        state.theft = Theft(seat, target, state.phase)
        state.phase, state.actor = Phase.PICK, CHANCE
    else:
        effects.apply_jerk(state, seat, card, target)
        if state.phase is ROLL:
            _go_round(state, seat)


def _land_aim(state: Position, sent_back: bool) -> None:
    assert state.aim
    card, target = state.aim
    effects.land(state, card, state.chopper if sent_back else target)
    begin_turn(state, state.chopper + 1)


def _settle_chop(state: Position) -> None:
    seat, die = state.chopper, state.die
    wildlife = state.wildlife[seat]
    lost = state.ruleset.penalty(wildlife) if wildlife else 0
    cards = cards_chopped(die, lost, state.super_axe, state.rubber_axe)
    if state.watched:
        outcome = Outcome.BOUNCED if state.rubber_axe else _OUTCOMES[cards]
        state.tell(events.ChopSettled(seat, die, state.swing, wildlife, outcome))
    if cards:
        effects.cut(state, seat, cards, None)
        effects.clear_wildlife(state, seat)
    if state.scores[seat] == TREE:
        state.finish([seat])
    elif die == SHOO_FACE and state.hippies[seat]:
        state.phase, state.actor = Phase.SHOO, seat
    else:
        _after_chop(state)


def _after_chop(state: Position) -> None:
    if state.again:
        begin_turn(state, state.chopper + 1)
    else:
        fill_hand(state)


def fill_hand(state: Position) -> None:
    state.phase, state.actor = CARD, state.chopper
    hand = state.hands[state.chopper]
    while len(hand) < HAND_SIZE:
        if not state.deck:
            state.phase, state.actor = Phase.SHUFFLE, CHANCE
            return
        hand.append(state.deck.pop())
        if state.watched:
            state.tell(events.Drew(state.chopper, hand[-1]))
