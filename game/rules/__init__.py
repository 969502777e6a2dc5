"""The rules of the games. Standard library only: no I/O, and no random generator of its own."""

from game.rules.errors import IllegalStepError, MalformedStepError, RulesError, SetupError
from game.rules.events import Event
from game.rules.game import Game, Rules
from game.rules.options import Option, Options, Ruleset
from game.rules.seats import ALL_SEEING, CHANCE, NOBODY, ONLOOKER
from game.rules.state import Moment, ResponseWindow, Sight, State, View
from game.rules.steps import Step


def _awimbawe() -> Rules:
    from game.rules.awimbawe import RULES

    return RULES


def _jungle_brunch() -> Rules:
    from game.rules.jungle_brunch import RULES

    return RULES


def _lumberjerks() -> Rules:
    from game.rules.lumberjerks import RULES

    return RULES


def _jalape_no() -> Rules:
    from game.rules.jalape_no import RULES

    return RULES


GAMES: dict[str, Game] = {
    game.key: game
    for game in (
        Game(
            "awimbawe",
            "Awimbawé",
            range(2, 3),
            _awimbawe,
            {"wins": Option(2, range(1, 4), short=1)},
        ),
        Game(
            "jungle-brunch",
            "Jungle Brunch",
            range(2, 6),
            _jungle_brunch,
            {"rounds": Option(10, range(3, 11), short=5)},
        ),
        Game(
            "lumberjerks",
            "LumberJerks",
            range(2, 6),
            _lumberjerks,
            {"hippies": Option(False, players=3)},
        ),
        Game(
            "jalape-no",
            "Jalape-NO!",
            range(3, 10),
            _jalape_no,
            {"rounds": Option(5, range(1, 6), short=2)},
        ),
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
    "Option",
    "Options",
    "ResponseWindow",
    "RulesError",
    "Ruleset",
    "SetupError",
    "Sight",
    "State",
    "Step",
    "View",
]
