"""Jalape-NO!, by Wolfgang Kramer and Michael Kiesling: dodge the peppers for five rounds."""

from game.rules.game import Game
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import parse

GAME = Game("jalape-no", "Jalape-NO!", range(3, 10), JalapeNoState, parse)
