"""Sends seeded random input through the real loop, and lists the screens that it reached."""

import argparse
import os
import tempfile
from collections import Counter
from time import process_time
from unittest.mock import patch

from tests.saves import archived
from tests.scenes.monkey.monkey import Monkey
from tests.scenes.monkey.screens import missed_screens


def report(monkey):
    seen, missed = monkey.seen, missed_screens(monkey.seen)
    ended = Counter(sorted(each.game for each in archived() if each.details.finished))
    print("Events by screen:", {screen.__name__: events for screen, events in seen.most_common()})
    print("Finished games in the history:", dict(ended))
    print("Also:", dict(sorted(monkey.tally.items())))
    print(f"{monkey.events} events in {process_time():.0f} s of processor time")
    print(f"Reached {len(seen)} of {len(seen) + len(missed)} screens. Missed:", *missed or ["none"])


parser = argparse.ArgumentParser("python -m tests.scenes.monkey", description=__doc__)
parser.add_argument("events", type=int)
parser.add_argument("seed", type=int, nargs="?", default=0)
arguments = parser.parse_args()
with (
    tempfile.TemporaryDirectory() as home,
    patch("scenes.shell.memory.give_back", lambda: None),
    patch("os.fsync", lambda _: None),
):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WILDTABLE_HOME=home)
    monkey = Monkey(arguments.seed, paints_all=True)
    try:
        monkey.run(arguments.events)
    finally:
        monkey.close()
        report(monkey)
