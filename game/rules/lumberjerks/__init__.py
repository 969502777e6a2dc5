"""LumberJerks, by Alexander Delfino, Austin Mace and Dave Collinson: race to fell a tree."""

from game.rules.game import Die, Rules
from game.rules.lumberjerks import events
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.ruleset import CARD_OPTIONS, settle
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import Roll, parse
from game.rules.lumberjerks.view import LumberJerksView
from game.rules.steps import Step


def _throw(state: LumberJerksState, step: Step) -> tuple[int, int] | None:
    return (state.chopper, step.die) if isinstance(step, Roll) else None


RULES = Rules(
    settle,
    LumberJerksState,
    parse,
    LumberJerksView,
    events,
    Die(FACES, _throw),
    card_options=CARD_OPTIONS,
)
