"""Functions for the worker to run. It imports this module, which therefore stays light."""

import os
import signal
import sys
import time
from pathlib import Path

from game.ai.progress import checkpoint


def spin(progress):
    while True:
        checkpoint(progress)
        time.sleep(0.001)


def hang():
    checkpoint(0.5)
    time.sleep(600)


def die_once(marker: Path):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "redone"


class StuckError(Exception):
    """It cannot be unpickled, because its arguments are not those of its constructor."""

    def __init__(self, *, why):
        super().__init__(why)


def refuse():
    raise StuckError(why="That cannot be done.")


def search_for_ever():
    from random import Random

    from game.ai.catalogue import definition_of
    from game.ai.search import Budget, search
    from tests.game.ai.positions import decisions

    state = next(decisions(("jalape-no", 4, {})))
    model, rng = definition_of("jalape-no").model(state.view(state.actor)), Random(0)
    checkpoint(0.5)
    search(model, model.priors(rng), Budget(10**9), rng)


def has_imported(name):
    return name in sys.modules


def stop_once(marker: Path):
    if not marker.exists():
        marker.touch()
        os.kill(os.getpid(), signal.SIGSTOP)
    return "redone"


def wait_for(marker: Path):
    checkpoint(0.5)
    while not marker.exists():
        time.sleep(0.01)
    return os.getpid()


def play_after(mishap, game, view, seed):
    """An arena player that first calls `mishap`."""
    from game.ai.arena import at_random

    mishap()
    return at_random(game, view, seed)
