"""The rules of the games. Standard library only: no I/O, and no random generator of its own."""

from game.rules import awimbawe, jalape_no, jungle_brunch, lumberjerks
from game.rules.errors import IllegalStepError, MalformedStepError, RulesError, SetupError
from game.rules.events import Event
from game.rules.game import Game
from game.rules.seats import ALL_SEEING, CHANCE, NOBODY, ONLOOKER
from game.rules.state import Moment, Sight, State, View
from game.rules.steps import Step

GAMES: dict[str, Game] = {
    game.key: game for game in (awimbawe.GAME, jungle_brunch.GAME, lumberjerks.GAME, jalape_no.GAME)
}

__all__ = [
    "ALL_SEEING",
    "CHANCE",
    "GAMES",
    "NOBODY",
    "ONLOOKER",
    "Event",
    "Game",
    "IllegalStepError",
    "MalformedStepError",
    "Moment",
    "RulesError",
    "SetupError",
    "Sight",
    "State",
    "Step",
    "View",
]
