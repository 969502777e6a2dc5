"""Answers the questions of `earlier.py`, a line each, by names that every revision has."""

import json
import sys
from time import process_time

from game.ai.levels import Level
from game.ai.player import choose
from game.rules import GAMES

if __name__ == "__main__":
    for line in sys.stdin:
        game, players, news, level, seed, seconds = json.loads(line)
        if players:
            state = GAMES[game].start(players)
        for text in news:
            state.advance(GAMES[game].parse(text))
        view, began = state.view(state.actor), process_time()
        step = choose(game, view, Level(level), seed, seconds, process_time)
        print(json.dumps([str(step), process_time() - began]), flush=True)
