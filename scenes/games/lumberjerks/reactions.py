"""How the lumberjacks take what happens. They see nothing that an onlooker does not."""

from game.rules import Event
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import BEAR, CHAINSAW, JERKS, SUPER_AXE, TREE, WILDLIFE
from game.rules.lumberjerks.events import Outcome
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.view import LumberJerksView
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.context import TableContext

_AFTER_A_SWING = {
    Outcome.MISS: Expression.WINCE,
    Outcome.BOUNCED: Expression.GASP,
    Outcome.HIT: Expression.GRIN,
    Outcome.CRITICAL: Expression.CHEER,
}


def cue(context: TableContext[LumberJerksView], event: Event, view: LumberJerksView) -> None:
    cast = context.cast
    match event:
        case events.ChopAnnounced(seat):
            cast.look_at(context.map["rolling"].center)
            if view.fells(FACES[-1]):
                _startle_rivals(context, seat)
        case events.ChopSettled(seat, die, swing, _, outcome):
            cast.look_at(context.spot("tree", seat).center)
            cast.react(seat, _AFTER_A_SWING[outcome])
            if outcome is Outcome.CRITICAL and view.scores[seat] + swing.chops(die) < TREE:
                cast.say(seat, Occasion.CRITICAL_CHOP)
                _startle_rivals(context, seat)
        case events.TreeChanged(seat, before, after) if after < before:
            cast.react(seat, Expression.SULK)
            if before - after > 1:
                cast.say(seat, Occasion.SETBACK)
        case events.Skipped(seat):
            cast.react(seat, Expression.SULK)
        case _:
            _cue_card(context, event)


def _startle_rivals(context: TableContext[LumberJerksView], seat: int) -> None:
    for rival in set(range(len(context.names))) - {seat}:
        context.cast.react(rival, Expression.GASP)


def _cue_card(context: TableContext[LumberJerksView], event: Event) -> None:
    cast = context.cast
    match event:
        case events.Played(seat, card) if card in JERKS:
            cast.look_at(context.map["spotlight"].center)
            cast.react(seat, Expression.GRIN)
            if card not in (SUPER_AXE, CHAINSAW):
                cast.say(seat, Occasion.PAYBACK)
        case events.Aimed(seat, _, target) | events.HippyMoved(seat, target):
            cast.look_at(context.spot("tree", target).center)
            cast.react(seat, Expression.GRIN)
            cast.react(target, Expression.GASP)
        case events.Landed(_, card, target) if card in WILDLIFE:
            cast.react(target, Expression.WINCE)
            if card is BEAR:
                cast.say(target, Occasion.SETBACK)
        case events.Stampeded(_, victim) | events.Stole(_, victim):
            cast.look_at(context.spot("seat", victim).center)
            cast.react(victim, Expression.GASP)
