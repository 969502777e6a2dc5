"""Measures how soon the history and the scoreboard open when there are very many games.

Each figure is the time from the click to the first frame, in a fresh process with no screen.
docs/history.md has the figures.
"""

import argparse
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from msgspec.structs import replace

from game.ai.levels import Level
from game.ai.worker import Worker
from game.play.match import Match
from game.play.seating import Seat
from game.rules import CHANCE
from game.storage.folder import Folder
from game.storage.history import INDEX
from scenes.games.catalogue import LISTINGS
from scenes.routes import AppRoutes
from scenes.shell.loop import Loop

SCREENS = {"history": AppRoutes.to_history, "scoreboard": AppRoutes.to_scoreboard}
_DISTINCT_GAMES = 200
"""The files repeat these under other dates and ids. Each file is still read and replayed."""


def fill(home: Path, count: int) -> None:
    """Writes finished games of every kind, played at random by the usual number of seats."""
    rng, boxes, records = Random(1), list(LISTINGS.values()), []
    for number in range(min(count, _DISTINCT_GAMES)):
        box = boxes[number % len(boxes)]
        rivals = [Seat(level=rng.choice(list(Level)))] * (box.usual_players - 1)
        match = Match.new(box.key, [Seat("Robin"), *rivals], seed=rng.randrange(1, 10**6))
        while not match.over:
            match.take(match.chance() if match.actor == CHANCE else rng.choice(match.legal()))
        records.append(match.record)
    (home / "history").mkdir(parents=True)
    for number in range(count):
        record = records[number % len(records)]
        when = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(minutes=173 * number)
        details = replace(record.details, id=str(number), seed=number, finished=when)
        details = replace(details, assisted=number % 9 == 0, practice=False)
        path = home / "history" / f"{record.game}-{number}.json"
        path.write_bytes(replace(record, details=details).encode())


def measure(screen: str, home: Path) -> str:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    loop = Loop(Folder(home), Worker(), AppRoutes)

    def frame() -> None:
        loop.advance(1 / 60)
        loop.paint()

    while loop.busy:
        frame()
    began, began_working = perf_counter(), process_time()

    def elapsed() -> str:
        return f"{perf_counter() - began:.2f} s ({process_time() - began_working:.2f} s of work)"

    SCREENS[screen](AppRoutes(loop.app))
    frame()
    opened = elapsed()
    while loop.app.scenes.top.busy:
        frame()
    complete = elapsed()
    loop.close()
    return f"opens in {opened}, at rest after {complete}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--only", nargs=2, metavar=("SCREEN", "FOLDER"), help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.only:
        print(measure(arguments.only[0], Path(arguments.only[1])))
        return
    with TemporaryDirectory() as folder:
        fill(Path(folder), arguments.games)
        for screen in SCREENS:
            (Path(folder) / INDEX).unlink(missing_ok=True)
            for index in ("no index", "indexed"):
                print(f"{screen}, {index}: ", end="", flush=True)
                command = [sys.executable, "-m", __spec__.name, "--only", screen, folder]
                quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
                subprocess.run(command, check=True, env=quiet)


if __name__ == "__main__":
    main()
