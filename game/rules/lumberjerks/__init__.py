"""LumberJerks, by Alexander Delfino and Austin Mace: race to fell a tree, with one green die."""

from game.rules.game import Game
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import parse

GAME = Game("lumberjerks", "LumberJerks", range(2, 6), LumberJerksState, parse, {"hippies": 3})
