"""Measures speed, each figure beside its baseline. docs/maintainers/speed.md has the method."""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import psutil
import pygame

from build.driver import REAL_FRAME, Driver, fullest_game, person_against, real_app
from game.ai.levels import Level
from game.ai.player import choose
from game.play.match import Match
from game.rules import CHANCE, GAMES
from game.storage.settings import Speed
from scenes.kit.motion.ambience import REST_AFTER

FULL_HD = (1920, 1080)
_FRAMES = 1500
_EMPTY_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface()
window.flip()
print("ready", flush=True)
"""
_HOME_SCREEN = """
import gc
from scenes.cli import main
gc.disable()  # As `main` does before it imports the loop.
from scenes.shell.loop import Loop
paint = Loop.paint
def paint_and_tell(loop):
    paint(loop)
    if not loop.screen.unfinished:
        print("ready", flush=True)
        loop.app.quit()
Loop.paint = paint_and_tell
main([])
"""

_ANY_MOTION = "motion", lambda scene: scene.table.stage.busy
_BUSIEST_SCENES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "awimbawe": ("drags", lambda scene: scene.piece_input.dragging),
    "jungle-brunch": (
        "lunch",
        lambda scene: scene.table.stage.view.diners and scene.table.stage.busy,
    ),
    "lumberjerks": ("die rolls", lambda scene: scene.table.motion.busy),
    "jalape-no": ("deal", lambda scene: not scene.runner.log(0) and scene.table.stage.busy),
}


def frames(size: tuple[int, int]) -> None:
    for key, game in GAMES.items():
        with real_app(size) as player:
            _choose_a_game(player)
            player.loop.open(fullest_game(key, person_against(Level.EXPERT, game.players[-1])))
            (name, under_way), scene = _BUSIEST_SCENES.get(key, _ANY_MOTION), player.scene
            clock, work, busy = pygame.Clock(), [], []
            for _ in zip(
                range(_FRAMES), player.playing(Random(0)), _thinking(player), strict=False
            ):
                work.append(_milliseconds(player.frame))
                if under_way(scene) and not player.app.screen.hidden:
                    busy.append(work[-1])
                clock.tick(1 / REAL_FRAME)
            second = max(median(work[at : at + 60]) for at in range(0, len(work) - 60, 15))
            print(
                f"{game.title}, {game.players[-1]} seats, {size[0]}x{size[1]}: "
                f"{name}, {_spread(busy)}; all, {_spread(work)}; "
                f"median of the busiest second {second:.1f} ms; "
                f"a full-window blit and flip {_full_blit(player):.1f} ms"
            )


def launch() -> None:
    def seconds(program: str) -> float:
        with tempfile.TemporaryDirectory() as home:
            environment = {**os.environ, "WILDTABLE_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            start, command = time.perf_counter(), [sys.executable, "-c", program]
            with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
                assert process.stdout and process.stdout.readline().strip() == b"ready"
                return time.perf_counter() - start

    runs = [(seconds(_HOME_SCREEN), seconds(_EMPTY_WINDOW)) for _ in range(21)]
    home, empty = (median(column) for column in zip(*runs, strict=True))
    print(f"launch {home:.2f} s; an empty window {empty:.2f} s; {home / empty:.1f} times")


def opening() -> None:
    for key, game in GAMES.items():
        with real_app(FULL_HD) as player:
            _choose_a_game(player)
            start, seats = time.perf_counter(), person_against(Level.EXPERT, game.players[-1])
            work = [
                _milliseconds(partial(player.loop.open, fullest_game(key, seats)))
                + _milliseconds(player.frame)
            ]
            while player.app.screen.hidden:
                time.sleep(REAL_FRAME / 2)
                work.append(_milliseconds(player.frame))
            seconds = time.perf_counter() - start
            print(f"opening {game.title}: {seconds:.2f} s, longest frame {max(work):.0f} ms")


def memory(games: int) -> None:
    with real_app(FULL_HD) as player:
        player.app.speed_override = Speed.INSTANT
        sizes, peak = [], 0.0
        for seed, game in enumerate(islice(cycle(GAMES.values()), games)):
            player.loop.open(
                fullest_game(game.key, person_against(Level.EXPERT, game.players[-1]), seed)
            )
            for frame, _ in enumerate(player.playing(Random(0))):
                player.loop.advance(REAL_FRAME)
                if frame % 12 == 0:
                    player.app.screen.picture_cache.finish_prefetches()
                    player.loop.paint()
                    peak = max(peak, _resident())
            sizes.append(_resident())
        print("MiB after each game, worker included:", *(f"{size:.0f}" for size in sizes))
        print(f"the most in mid-game: {peak:.0f}")


def idle() -> None:
    def share(wait: Callable[[], object]) -> float:
        pygame.time.set_timer(pygame.QUIT, 8000, loops=1)
        wall, cpu = time.perf_counter(), time.process_time()
        wait()
        return (time.process_time() - cpu) / (time.perf_counter() - wall)

    def run_on() -> None:
        player.app.running = True
        player.loop.run()

    def empty_window() -> None:
        while pygame.event.wait().type != pygame.QUIT:
            pass

    with real_app(FULL_HD) as player:
        _choose_a_game(player)
        player.loop.open(fullest_game("jalape-no", person_against(Level.EXPERT, 9)))
        player.come_to_rest()
        player.app.ambience.stir()
        waiting = share(run_on)
        player.app.ambience.update(REST_AFTER)
        resting, empty = share(run_on), share(empty_window)
        print(f"waiting: {waiting:.1%} of a core; at rest {resting:.1%}; an empty loop {empty:.1%}")


def _choose_a_game(player: Driver) -> None:
    player.come_to_rest()
    time.sleep(1)  # A person takes longer than this.


def _thinking(player: Driver) -> Iterator[None]:
    """Has Expert think about a spare position whenever the game gives the worker nothing to do."""
    match = Match.new("jalape-no", person_against(Level.EXPERT, 9), seed=0)
    while match.actor == CHANCE:
        match.take(match.chance())
    task = match.game.key, match.view(match.actor), Level.EXPERT, 0, 0.1
    jobs = deque(player.app.worker.submit(choose, *task) for _ in range(2))
    while True:
        if jobs[0].done:
            jobs.popleft()
            jobs.append(player.app.worker.submit(choose, *task))
        yield


def _resident() -> float:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(process.memory_info().rss for process in processes) / 2**20


def _spread(work: list[float]) -> str:
    p99 = quantiles(work, n=100, method="inclusive")[-1]
    return f"{len(work)} frames, median {median(work):.1f} ms, p99 {p99:.1f} ms"


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _full_blit(player: Driver) -> float:
    target = player.app.screen.target
    picture = target.copy()

    def blit() -> None:
        target.blit(picture)
        player.loop.window.flip()

    return median(_milliseconds(blit) for _ in range(30))


BENCHMARKS: dict[str, Callable[[], None]] = {
    "frames": partial(frames, FULL_HD),
    "frames-4k": partial(frames, (3840, 2160)),
    "launch": launch,
    "opening": opening,
    "memory": partial(memory, 20),
    "memory-4": partial(memory, 4),
    "idle": idle,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*BENCHMARKS], help=", ".join(BENCHMARKS))
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    # An installed app has its bytecode, whatever this environment says about writing it.
    for package in ("game", "scenes"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    if len(names) == 1:
        BENCHMARKS[names[0]]()
    else:
        # A process each, so that none finds modules, fonts or memory left by another.
        for name in names:
            subprocess.run([sys.executable, "-m", "build.bench.speed", name], check=True)
