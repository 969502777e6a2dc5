"""Jalape-NO!, by Wolfgang Kramer and Michael Kiesling: dodge the peppers for five rounds."""

from game.rules.game import Rules
from game.rules.jalape_no import events
from game.rules.jalape_no.ruleset import settle
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import parse
from game.rules.jalape_no.view import JalapeNoView

RULES = Rules(settle, JalapeNoState, parse, JalapeNoView, events)
