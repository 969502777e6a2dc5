"""What the guests make of a moment. They go by the cards on the table, never by a hand."""

from game.rules import Event
from game.rules.jalape_no import events
from game.rules.jalape_no.view import JalapeNoView
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.context import TableContext


def cue(context: TableContext[JalapeNoView], event: Event, before: JalapeNoView) -> None:
    """`before` is the view that was on show when the event began."""
    cast = context.cast
    match event:
        case events.Played(seat, card):
            cast.look_at(context.spot("played", seat).center)
            if card.is_pepper and before.winning:
                cast.react(seat, Expression.GRIN)
                cast.react(before.winning.seat, Expression.GASP)
        case events.TrickDecided(winner):
            trick = [laid.card for laid in before.trick]
            hot = {pepper.colour for pepper in before.peppers[winner]}
            if any(card.is_pepper or card.colour in hot for card in trick):
                cast.react(winner, Expression.WINCE)
        case events.PeppersWon(winner):
            cast.look_at(context.spot("seat", winner).center)
            cast.say(winner, Occasion.PEPPER_TAKEN)
            for seat, card in before.trick:
                if card.is_pepper and seat != winner:
                    cast.react(seat, Expression.CHEER)
                    cast.say(seat, Occasion.PEPPER_PASSED)
        case events.RoundScored(points=points):
            for seat, cost in enumerate(points):
                if cost == max(points):
                    cast.react(seat, Expression.SULK)
                elif not cost:
                    cast.react(seat, Expression.CHEER)
