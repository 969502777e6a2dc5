"""The rules of the games. Standard library only: no I/O, and no random generator of its own."""

from game.rules.errors import IllegalStepError, MalformedStepError, RulesError, SetupError
from game.rules.events import Event
from game.rules.game import Game
from game.rules.seats import ALL_SEEING, CHANCE, NOBODY, ONLOOKER
from game.rules.state import Moment, ResponseWindow, Sight, State, View
from game.rules.steps import Step

GAMES: dict[str, Game] = {
    game.key: game
    for game in (
        Game("awimbawe", "Awimbawé", players=range(2, 3)),
        Game("jungle-brunch", "Jungle Brunch", players=range(2, 6)),
        Game("lumberjerks", "LumberJerks", players=range(2, 6), options={"hippies": 3}),
        Game("jalape-no", "Jalape-NO!", players=range(3, 10)),
    )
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
    "ResponseWindow",
    "RulesError",
    "SetupError",
    "Sight",
    "State",
    "Step",
    "View",
]
