"""Jungle Brunch, by Luca Bellini and Luca Borsa: send animals to lunch, and gather most food."""

from game.rules.game import Game
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import parse

GAME = Game("jungle-brunch", "Jungle Brunch", range(2, 6), JungleBrunchState, parse)
