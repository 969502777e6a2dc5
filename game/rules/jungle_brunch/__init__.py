"""Jungle Brunch, by Luca Bellini and Luca Borsa: send animals to lunch, and gather most food."""

from game.rules.game import Rules
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.ruleset import CARD_OPTIONS, settle
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import parse
from game.rules.jungle_brunch.view import JungleBrunchView

RULES = Rules(settle, JungleBrunchState, parse, JungleBrunchView, events, card_options=CARD_OPTIONS)
