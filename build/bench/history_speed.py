"""Measures how soon the app and the pages that read the history open with very many games.

A page's figure is the time from the click to the first frame, in a fresh process.
docs/maintainers/speed.md has the figures.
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

SCREENS = {
    "history": AppRoutes.to_history,
    "scoreboard": AppRoutes.to_scoreboard,
    "trail": AppRoutes.to_trail,
}
_NAMES = ("Robin", "Ada", "Ben", "Kim")
_DISTINCT_GAMES = 200
"""The files repeat these under other dates and ids. Each file is still read and replayed."""


def fill(home: Path, count: int) -> None:
    """Writes finished games of every kind, played at random by the usual number of seats."""
    rng, listings, records = Random(1), list(LISTINGS.values()), []
    for number in range(min(count, _DISTINCT_GAMES)):
        listing = listings[number % len(listings)]
        rivals = [Seat(level=rng.choice(list(Level)))] * (listing.usual_players - 1)
        people = [Seat(name) for name in rng.sample(_NAMES, rng.randint(1, 2))]
        match = Match.new(
            listing.key, [*people, *rivals][: listing.usual_players], seed=rng.randrange(1, 10**6)
        )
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


def launch(home: Path) -> str:
    """From making the loop, with its modules already imported, to a complete home screen."""
    began = perf_counter()
    loop = Loop(Folder(home), Worker(), AppRoutes)
    loop.paint()
    while loop.app.screen.unfinished:
        loop.app.screen.picture_cache.finish_prefetches()
        loop.paint()
    shown = perf_counter() - began
    loop.app.finish_writing()
    known = perf_counter() - began
    loop.close()
    return f"home in {shown:.2f} s, people known after {known:.2f} s"


def measure(screen: str, home: Path) -> str:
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
        screen, home = arguments.only[0], Path(arguments.only[1])
        print(measure(screen, home) if screen in SCREENS else launch(home))
        return
    with TemporaryDirectory() as folder:
        _run_apart("launch", "no games", folder)
        fill(Path(folder), arguments.games)
        for start in ("first start", "later start"):
            _run_apart("launch", start, folder)
        for screen in SCREENS:
            (Path(folder) / INDEX).unlink(missing_ok=True)
            for index in ("no index", "indexed"):
                _run_apart(screen, index, folder)


def _run_apart(screen: str, case: str, folder: str) -> None:
    print(f"{screen}, {case}: ", end="", flush=True)
    command = [sys.executable, "-m", __spec__.name, "--only", screen, folder]
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run(
        command, check=True, env=os.environ | unseen | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    )


if __name__ == "__main__":
    main()
