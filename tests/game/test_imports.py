"""What is imported when. Each test needs an interpreter that has imported nothing yet."""

import subprocess
import sys

import pytest

from game.rules import GAMES
from tests.games import TABLES, random_record

LAUNCH = """
from pathlib import Path
import game.ai.levels, game.play.match, game.play.record, game.play.seating
import game.storage.folder, game.storage.history, game.storage.saves, game.storage.settings
from game.ai.worker import Worker
from game.rules import GAMES

menu = [(each.key, each.title, each.players, each.options) for each in GAMES.values()]
Worker().close()
assert game.storage.saves.Saves(game.storage.folder.Folder(Path({home!r}))).unfinished()
"""

FIRST_MOVE = """
from game.ai.levels import Level
from game.ai.player import choose
from game.play.match import Match
from game.rules import CHANCE, GAMES
from game.play.seating import default_seats

match = Match.new({key!r}, default_seats(GAMES[{key!r}].players[0]), seed=1)
while match.actor == CHANCE:
    match.take(match.chance())
match.take(choose({key!r}, match.view(match.actor), Level.EASY, seed=1))
"""


@pytest.fixture
def imported_by(pytestconfig):
    def run(script):
        command = [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"]
        return set(subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split())

    return run


def games_among(modules):
    return {key for key, game in GAMES.items() if any(game.package in name for name in modules)}


def test_the_launch_imports_no_game_no_search_and_no_multiprocessing(imported_by, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "one.json").write_bytes(random_record(TABLES[0], 0, 5).encode())
    modules = imported_by(LAUNCH.format(home=str(tmp_path)))
    assert not games_among(modules)
    assert not modules & {"game.ai.search", "multiprocessing"}
    # On Windows, locket needs it to lock a file.
    assert "ctypes" not in modules or sys.platform == "win32"


@pytest.mark.parametrize("key", GAMES)
def test_playing_a_game_imports_no_other(imported_by, key):
    assert games_among(imported_by(FIRST_MOVE.format(key=key))) == {key}
