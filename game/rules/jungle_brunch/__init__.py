"""Jungle Brunch, by Luca Bellini and Luca Borsa: send animals to lunch, and gather most food."""

from game.rules.game import Rules
from game.rules.jungle_brunch.ruleset import CARD_OPTIONS, settle
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import parse

RULES = Rules(settle, JungleBrunchState, parse, card_options=CARD_OPTIONS)
