"""Jalape-NO!, by Wolfgang Kramer and Michael Kiesling: dodge the peppers for five rounds."""

from game.rules.game import Rules
from game.rules.jalape_no.ruleset import settle
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import parse

RULES = Rules(settle, JalapeNoState, parse)
