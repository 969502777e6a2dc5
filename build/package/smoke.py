"""Unpack the download that bundle.py made, and play every game in it as a player's computer would.

The bundle runs with no Python on its path, from a read-only folder whose name has spaces and
Chinese characters, and with another working folder.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import psutil
from msgspec.structs import replace

from build.package import notices
from build.package.places import ARCHIVE, EXECUTABLE, FOLDER, SYSTEM
from build.phone import Phone
from game import __version__
from game.play.characters import FACES
from game.play.record_file import read_record
from game.rules import GAMES, NOBODY

LARGEST_LINUX_FOLDER = 70_000_000
PATIENCE = 600
"""Seconds until a run counts as hung."""
VICTORY_SECONDS = 2
"""How long a finished game is left running, to show that its last screen works too."""
FAREWELL_SECONDS = 20
MANY_SCRIPTS = "Я さくら ع ש क ก"
"""A name that needs the fonts and the libraries which English leaves unopened."""
KEPT_VARIABLES = ("SYSTEMROOT", "DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")


class SmokeError(Exception):
    pass


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise SmokeError(failure)


class Installation:
    """An unpacked bundle, with a data folder, and an empty folder for all else."""

    def __init__(self, root: Path, window: bool) -> None:
        self.root = root
        self.folder = root / "my 游戏 folder" / FOLDER
        self.data = root / "my 存档 data"
        self.elsewhere = root / "elsewhere"
        self.elsewhere.mkdir()
        shutil.unpack_archive(ARCHIVE, self.folder.parent)
        for path in (self.folder, *self.folder.rglob("*")):
            path.chmod(path.stat().st_mode & ~0o222)
        self.environment = {
            **{name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ},
            **dict.fromkeys(("PATH", "HOME", "TEMP", "TMPDIR"), str(self.elsewhere)),
            **({} if window else {"SDL_VIDEODRIVER": "dummy"}),
            "SDL_AUDIODRIVER": "dummy",
            "WILDTABLE_HOME": str(self.data),
        }

    def files(self) -> dict[Path, tuple[int, int]]:
        """The size and time of every file outside the data folder."""
        paths = [*self.folder.parent.rglob("*"), *self.elsewhere.rglob("*")]
        return {p: (p.lstat().st_size, p.lstat().st_mtime_ns) for p in paths if not p.is_dir()}

    def run(self, *arguments: str | Path) -> tuple[int, str]:
        """A command's exit status, and all that it printed."""
        # A file, because Wine's helper processes would inherit a pipe and hold it open.
        with TemporaryFile("w+", encoding="utf-8", errors="replace") as printed:
            status = subprocess.call(
                [self.folder / EXECUTABLE, *arguments],
                cwd=self.elsewhere,
                env=self.environment | {"SDL_VIDEODRIVER": "dummy"},  # No message box to wait for.
                stdout=printed,
                stderr=printed,
                timeout=PATIENCE,
            )
            printed.seek(0)
            return status, printed.read().strip()

    @contextmanager
    def started(self, *arguments: str | Path, piped: bool = False) -> Iterator["App"]:
        """Starts the app with an empty data folder, and kills it afterwards."""
        shutil.rmtree(self.data, ignore_errors=True)
        command = [self.folder / EXECUTABLE, *arguments]
        with subprocess.Popen(
            command,
            cwd=self.elsewhere,
            env=self.environment,
            stdout=subprocess.PIPE if piped else None,
        ) as process:
            app = App(process, self.data)
            try:
                yield app
            finally:
                process.kill()
        deadline = time.monotonic() + FAREWELL_SECONDS
        while any(map(_alive, app.workers)):
            expect(time.monotonic() < deadline, "The worker outlived the app.")
            time.sleep(0.1)


class App:
    """A running app, watched from outside."""

    def __init__(self, process: subprocess.Popen[bytes], data: Path) -> None:
        self.workers: set[psutil.Process] = set()
        self._process = process
        self._data = data

    def first_line(self) -> str:
        assert self._process.stdout
        return self._process.stdout.readline().decode().strip()

    def finished_game(self) -> Path:
        """Waits for the game to reach the history, and checks who played it."""
        self._watch(lambda: any(self._data.glob("history/*.json")))
        later = time.monotonic() + VICTORY_SECONDS
        self._watch(lambda: time.monotonic() > later)
        games = list(self._data.glob("history/*.json"))
        expect(len(games) == 1, f"One game was started, but the history has {len(games)}.")
        expect(read_record(games[0]).end().actor == NOBODY, "The game did not reach its end.")
        # A worker that dies is replaced, so a single one has answered every question.
        expect(len(self.workers) == 1, f"There were {len(self.workers)} workers, not one.")
        (worker,) = self.workers
        expect(_alive(worker), "The worker has died.")
        if SYSTEM != "macos":  # Which does not tell what another process has loaded.
            expect(_has_loaded_sdl(psutil.Process(self._process.pid)), "The app has no SDL.")
            expect(not _has_loaded_sdl(worker), "The worker started the app again.")
        return games[0]

    def _watch(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            for report in self._data.glob("crashes/*.txt"):
                raise SmokeError(report.read_text(encoding="utf-8"))
            status = self._process.poll()
            expect(status is None, f"The app ended by itself, with status {status}.")
            expect(time.monotonic() < deadline, f"The game took more than {PATIENCE} seconds.")
            with suppress(psutil.Error, OSError):  # A process cannot be read while it is starting.
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    if "--multiprocessing-fork" in child.cmdline():
                        self.workers.add(child)
            time.sleep(0.1)


def _alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def _has_loaded_sdl(process: psutil.Process) -> bool:
    return any("SDL2" in region.path for region in process.memory_maps())


def check_contents(folder: Path) -> str:
    files = [path for path in folder.rglob("*") if not path.is_dir()]
    unlicensed = notices.unlicensed(path.name for path in files)
    expect(not unlicensed, f"Leave out, or add to build/package/licences: {', '.join(unlicensed)}.")
    size = sum(path.lstat().st_size for path in files)
    expect(SYSTEM != "linux" or size <= LARGEST_LINUX_FOLDER, f"The folder has {size} bytes.")
    return f"{len(files)} files, {size / 1e6:.1f} MB, a licence for every library"


def check_game(bundle: Installation, game: str) -> str:
    seats = ",".join(["easy"] * GAMES[game].players[0])
    with bundle.started("play", game, "--seats", seats, "--seed", "1", "--speed", "instant") as app:
        path = app.finished_game()
    status, story = bundle.run("replay", path)
    expect(status == 0 and story, f"The game cannot be replayed: {story}")
    return f"{len(read_record(path).steps)} steps to the end, with one worker"


def check_dropped_record(bundle: Installation) -> str:
    """Takes the last step off the latest game, for the computer to take again."""
    game = read_record(next(bundle.data.glob("history/*.json")))
    unfinished = replace(game, steps=game.steps[:-1], details=replace(game.details, finished=None))
    dropped = bundle.root / "dropped 记录.json"
    dropped.write_bytes(unfinished.encode())
    with bundle.started(dropped) as app:
        steps = read_record(app.finished_game()).steps
    expect(steps[: len(unfinished.steps)] == unfinished.steps, "Another game was opened.")
    dropped.write_bytes(unfinished.encode()[:-9])
    status, refusal = bundle.run(dropped)
    expect(status == 2 and "cut short" in refusal, f"A damaged record gave {status}: {refusal}")
    return "a sound one is played on, a damaged one is refused"


def check_phone(bundle: Installation) -> str:
    table = ("play", "awimbawe", "--seats", "phone,easy", "--speed", "instant")
    with bundle.started(*table, "--listen", "127.0.0.1:0", piped=True) as app:
        expect(address := app.first_line(), "No address to join was printed.")
        phone = Phone(address)
        expect(phone.fetch("/")[0] == 200 and phone.join() == 204, "A phone cannot join.")
        phone.send("make", name=MANY_SCRIPTS, face=FACES[0])
        for _ in range(FAREWELL_SECONDS):
            if phone.look(wait=True) and phone.steps():
                break
        expect(phone.steps(), "The phone was never asked for a move.")
        expect(phone.fetch(phone.sheet["hand"][0]["picture"])[0] == 200, "A card has no picture.")
    return "it joins under a name in six scripts, and is dealt its cards"


def checks(bundle: Installation, games: list[str]) -> Iterator[tuple[str, str]]:
    before = bundle.files()
    yield "contents", check_contents(bundle.folder)
    version = bundle.run("--version")
    expect(version == (0, f"wildtable {__version__}"), f"--version gave {version}.")
    yield "version", __version__
    for game in games:
        yield game, check_game(bundle, game)
    yield "dropped record", check_dropped_record(bundle)
    yield "phone", check_phone(bundle)
    changed = {str(path) for path, _ in before.items() ^ bundle.files().items()}
    expect(not changed, f"Written outside the data folder: {', '.join(changed)}.")
    yield "files", "nothing was written outside the data folder"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--window", action="store_true", help="play in a real window")
    parser.add_argument("--game", action="append", choices=GAMES, help="play only this game")
    arguments = parser.parse_args()
    if not ARCHIVE.exists():
        sys.exit(f"There is no {ARCHIVE}: run `python -m build.package.bundle` first.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as root:
        try:
            bundle = Installation(Path(root), arguments.window)
            for name, outcome in checks(bundle, arguments.game or list(GAMES)):
                print(f"{name}: {outcome}", flush=True)
        except SmokeError as error:
            sys.exit(f"The smoke run failed. {error}")


if __name__ == "__main__":
    main()
