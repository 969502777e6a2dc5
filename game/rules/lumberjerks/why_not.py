"""Finds the refusal that fits a step which is not legal."""

from game.rules.errors import IllegalStepError, Reason, Refusal
from game.rules.lumberjerks.cards import FREE_JERKS, HIPPY, JERKS, REPELLENT, TARGETED
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.refusals import Why
from game.rules.lumberjerks.steps import Chop, Play, Shoo, Skip
from game.rules.lumberjerks.view import Phase
from game.rules.steps import Pass, Step


def why_not(state: Position, step: Step) -> IllegalStepError:
    target = step.target if isinstance(step, Play | Shoo) else None
    if target is not None and not 0 <= target < state.players:
        return IllegalStepError(Refusal.NO_SUCH_SEAT, seat=target)
    return IllegalStepError(_reason(state, step), penalty=state.swing.penalty)


def _reason(state: Position, step: Step) -> Reason:
    match state.phase, step:
        case Phase.SHOO, Shoo(target):
            return Why.OWN_TREE if target == state.actor else Why.HAS_HIPPY
        case Phase.SHOO, _:
            return Why.SHOO_FIRST
        case _, Play():
            return _against_moment(state, step) or _against_play(state, step)
        case Phase.START, Chop():
            return Why.FORCED_SKIP
        case Phase.START, Skip():
            return Why.NOTHING_TO_SKIP
        case Phase.START, Pass():
            return Why.CHOP_FIRST
        case Phase.CARD, Chop() | Skip():
            return Why.ALREADY_CHOPPED
        case Phase.CARD, Pass():
            return Why.MUST_PLAY
    return Refusal.NOT_NOW


def _against_moment(state: Position, step: Play) -> Reason | None:
    card, phase = step.card, state.phase
    if card not in state.hands[state.actor]:
        return Why.NOT_IN_HAND
    if (step.target is None) == (card in TARGETED):
        return Why.NEEDS_TARGET if step.target is None else Why.TAKES_NO_TARGET
    if phase in (Phase.ROLLED, Phase.AIMED):
        return Why.ONLY_BUTTERFINGERS if phase is Phase.ROLLED else Why.ONLY_BACK_AT_YA
    if card in JERKS - FREE_JERKS:
        return Why[f"{card.name}_MOMENT"]
    if card not in JERKS and phase is not Phase.CARD:
        return Why.CHOP_FIRST if phase is Phase.START else Why.ONLY_JERKS
    return None


def _against_play(state: Position, step: Play) -> Reason:
    if step.target == state.actor:
        return Why.OWN_TREE
    if step.card is HIPPY or (step.card is REPELLENT and state.hippies[state.actor]):
        return Why.HAS_HIPPY
    return Why[step.card.name]
