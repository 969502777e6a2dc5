"""How the two sitters take what happens. Only what both can see moves them."""

from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import FATAL_HYENAS, crowns, hyenas
from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe.race import threatened
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.cast.troupe import Cast

_RICH_TRICK = 5


def cue(cast: Cast, event: Event, view: AwimbaweView) -> None:
    match event:
        case events.Pushed(seat) | events.Blocked(seat):
            _one_up(cast, seat, Expression.WINCE)
            cast.say(seat, Occasion.PAYBACK)
        case events.TrickDecided(winner, _, events.Edge.MOUSE_OVER_ELEPHANT):
            _one_up(cast, winner, Expression.GASP)
            cast.say(1 - winner, Occasion.PRAISE)
        case events.TrickTaken(winner, _, count) if count == FATAL_HYENAS:
            _one_up(cast, 1 - winner, Expression.GASP)
            cast.say(winner, Occasion.FOURTH_HYENA)
        case events.TrickTaken(winner, cards) if hyenas(cards) and threatened(view, winner):
            _one_up(cast, 1 - winner, Expression.WINCE)
            cast.say(winner, Occasion.SETBACK)
        case events.TrickTaken(winner, cards) if crowns(cards) >= _RICH_TRICK:
            _one_up(cast, winner, Expression.WINCE)
        case events.TrickTaken(winner, cards):
            cast.react(winner, Expression.GRIN if crowns(cards) > 0 else Expression.WINCE)
        case events.RoundEnded(winner):
            cast.react(winner, Expression.CHEER)
            cast.react(1 - winner, Expression.SULK)
            if view.scores[winner] < view.ruleset.wins:
                cast.say(winner, Occasion.GAIN)


def _one_up(cast: Cast, seat: int, rivals: Expression) -> None:
    cast.react(seat, Expression.GRIN)
    cast.react(1 - seat, rivals)
