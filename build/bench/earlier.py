"""The computer players of an earlier revision, as rivals in the arena.

The revision is unpacked from git, and runs in a process of its own with its own rules.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.ai.levels import Level
from game.rules import GAMES, Step, View


class Earlier:
    """A player that asks the other process. It must be told every step of the game."""

    def __init__(self, process: subprocess.Popen[str], level: Level, seconds: float) -> None:
        self._process, self._level, self._seconds = process, level, seconds
        self._news: list[str] = []
        self._fresh = True
        self.spent = 0.0
        """Seconds of processor time, on all its decisions."""

    def new_game(self) -> None:
        self._news, self._fresh = [], True

    def note(self, step: Step) -> None:
        self._news.append(str(step))

    def __call__(self, game: str, view: View, seed: int) -> Step:
        assert self._process.stdin and self._process.stdout
        table = view.players if self._fresh else None
        question = [game, table, self._news, self._level, seed, self._seconds]
        print(json.dumps(question), file=self._process.stdin, flush=True)
        self._news, self._fresh = [], False
        step, seconds = json.loads(self._process.stdout.readline())
        self.spent += seconds
        return GAMES[game].parse(step)


@contextmanager
def earlier(revision: str, level: Level, seconds: float) -> Iterator[Earlier]:
    here = Path(__file__).parent
    with TemporaryDirectory() as folder:
        archive = Path(folder, "revision.zip")
        command = ["git", "archive", "--output", str(archive), "--end-of-options", revision, "game"]
        subprocess.run(command, cwd=here.parent.parent, check=True)
        shutil.unpack_archive(archive, folder)
        with subprocess.Popen(
            [sys.executable, "-P", here / "earlier_player.py"],
            env={**os.environ, "PYTHONPATH": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield Earlier(process, level, seconds)
