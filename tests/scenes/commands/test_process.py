"""The command as a real process: closed pipes, full disks, encodings and Ctrl+C."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.games import random_record
from tests.processes import PATIENCE, posix_only, wait_until

ROOT = Path(__file__).parents[3]
WILDTABLE = [sys.executable, "-m", "scenes"]
ARENA = ["arena", "awimbawe", "--seats", "random,random", "--games"]

PAUSE = """
import pathlib, sys, time

def pause():
    pathlib.Path({marker!r}).touch()
    while pathlib.Path({marker!r}).exists():
        time.sleep(0.01)
"""
PAUSE_IN_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                pause()
            except KeyboardInterrupt as interrupt:  # As extension modules do.
                raise ImportError(name) from interrupt

sys.meta_path.insert(0, Finder())
"""
PAUSE_IN_STARTING_WORKER = """
import os
os.cpu_count = lambda: 2
if "--multiprocessing-fork" in sys.argv:
    pause()
"""


@pytest.fixture(autouse=True)
def as_from_a_shell(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.chdir(tmp_path)
    for name, length in (("whole.json", None), ("begun.json", 6)):
        Path(name).write_bytes(random_record(("awimbawe", 2, {}), 1, length).encode())


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.fixture
def paused(tmp_path):
    """Starts the command like a terminal's job, with code that runs first in each of its processes.

    Returns once that code has called `pause`, which waits until the file `paused` is removed.
    """
    marker, started = tmp_path / "paused", []

    def start(code, *arguments):
        (tmp_path / "sitecustomize.py").write_text(PAUSE.format(marker=str(marker)) + code)
        process = subprocess.Popen(
            [*WILDTABLE, *arguments],
            env=os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"},
            stdout=PIPE,
            stderr=PIPE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        wait_until(marker.exists)
        return process

    yield start
    for process in started:
        process.kill()
    marker.unlink(missing_ok=True)


def run(*arguments, stdout=PIPE, stderr=PIPE):
    return subprocess.run([*WILDTABLE, *arguments], stdout=stdout, stderr=stderr, timeout=PATIENCE)


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


def ending(process):
    errors = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, errors.decode()


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["advise", "begun.json", "--level", "easy"], ["replay", *["whole.json"] * 20]],
    ids=["on leaving argparse", "at the last flush", "in mid-output"],
)
def test_a_closed_pipe_ends_the_command_in_silence(arguments, closed_pipe):
    done = run(*arguments, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("arguments", [["dance"], ["replay", "absent.json"]], ids=" ".join)
def test_bad_input_keeps_its_status_when_nobody_reads_the_error(arguments, closed_pipe):
    assert run(*arguments, stderr=closed_pipe).returncode == 2


def test_the_arena_ends_when_nobody_reads_its_progress(closed_pipe):
    done = run(*ARENA, "4", stderr=closed_pipe)
    assert (done.returncode, done.stdout) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full")
def test_output_to_a_full_disk_fails_in_one_line():
    with Path("/dev/full").open("wb") as full:
        done = run("replay", "whole.json", stdout=full)
    assert done.returncode == 1
    assert done.stderr == b"wildtable: The output cannot be written: No space left on device.\n"


def test_piped_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = run("replay", "whole.json", "记录.json")
    assert "Awimbawé".encode() in done.stdout
    assert "记录.json".encode() in done.stderr


@posix_only
@pytest.mark.parametrize("module", ["scenes.cli", "msgspec", "pygame"])
def test_ctrl_c_during_an_import_is_silent_and_no_crash(module, paused, home):
    process = paused(PAUSE_IN_IMPORT.format(module=module))
    press_ctrl_c(process)
    assert ending(process) == (130, "")
    assert not (home / "crashes").exists()


@posix_only
def test_ctrl_c_while_the_interpreter_exits_is_silent(paused):
    process = paused("import atexit; atexit.register(pause)", "--version")
    press_ctrl_c(process)
    assert ending(process) == (130, "")


@posix_only
def test_ctrl_c_while_the_arena_starts_its_workers_is_silent(paused):
    process = paused(PAUSE_IN_STARTING_WORKER, *ARENA, "4")
    press_ctrl_c(process)
    assert ending(process) == (130, "")


@posix_only
def test_a_worker_leaves_ctrl_c_to_its_parent_even_while_it_starts(paused):
    interrupt_itself = "    import signal; os.kill(os.getpid(), signal.SIGINT)"
    process = paused(PAUSE_IN_STARTING_WORKER + interrupt_itself, *ARENA, "2")
    wait_until(lambda: Path("paused").unlink(missing_ok=True) or process.poll() is not None)
    assert ending(process) == (0, "Played 1 of 2 games.\nPlayed 2 of 2 games.\n")


@posix_only
def test_an_arena_whose_workers_keep_dying_says_so(paused):
    die = "pathlib.Path('paused').touch(); os._exit(1)"
    process = paused(PAUSE_IN_STARTING_WORKER.replace("pause()", die), *ARENA, "4")
    complaint = "wildtable: The part of Wildtable that does the thinking keeps stopping.\n"
    assert ending(process) == (1, complaint)
