"""Finds the refusal that fits a step which is not legal."""

from game.rules.awimbawe.cards import SKY, Card
from game.rules.awimbawe.position import Position
from game.rules.awimbawe.refusals import Why
from game.rules.awimbawe.steps import Block, Lead, Play, Push
from game.rules.awimbawe.view import Phase
from game.rules.errors import IllegalStepError, Refusal
from game.rules.steps import Step


def why_not(state: Position, step: Step) -> IllegalStepError:
    match state.phase, step:
        case Phase.PLAY, Play(card):
            return _against_card(state, card)
        case Phase.OPENING, Play():
            return IllegalStepError(Why.LEADER_FIRST)
        case _, Play():
            return IllegalStepError(Why.POWER_FIRST)
        case Phase.OPENING | Phase.CHEETAH, Lead(seat):
            return IllegalStepError(Refusal.NO_SUCH_SEAT, seat=seat)
        case Phase.RHINOCEROS, Push(source, target):
            return IllegalStepError(Why.SAME_PILE if source == target else Why.EMPTY_PILE)
        case Phase.SNAKE, Block():
            return IllegalStepError(Why.NOTHING_TO_BLOCK)
    return IllegalStepError(Refusal.NOT_NOW)


def _against_card(state: Position, card: Card) -> IllegalStepError:
    side = state.sides[state.actor]
    if card not in side.usable():
        return IllegalStepError(Why.BLOCKED if card in side.blocked else Why.NOT_AVAILABLE)
    led = state.trick[0].card.suit
    if led is SKY:
        return IllegalStepError(Why.MUST_FOLLOW_EAGLE)
    reason = Why.MUST_FOLLOW if state.playable()[0].suit is led else Why.MUST_PLAY_EAGLE
    return IllegalStepError(reason, land=led)
