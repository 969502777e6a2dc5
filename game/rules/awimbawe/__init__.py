"""Awimbawé, by Mathieu Roussel: two heirs play tricks for crowns, best of three rounds."""

from game.rules.awimbawe import events
from game.rules.awimbawe.ruleset import settle
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import parse
from game.rules.awimbawe.view import AwimbaweView
from game.rules.game import Rules

RULES = Rules(settle, AwimbaweState, parse, AwimbaweView, events)
