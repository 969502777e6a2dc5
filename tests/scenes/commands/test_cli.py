"""The `wildtable` command, and what the executable does with its arguments."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.play.match import Match
from game.play.seating import default_seats
from game.storage.settings import Speed
from scenes import cli, launch
from scenes.commands import parser

ROOT = Path(__file__).parents[3]


@pytest.fixture
def record():
    match = Match.new("awimbawe", default_seats(2), seed=7)
    match.take(match.chance())
    return match.record


@pytest.fixture
def file(tmp_path, record):
    path = tmp_path / "my 记录.json"
    path.write_bytes(record.encode())
    return path


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The record and speed of each window that would have been opened."""
    windows = []
    monkeypatch.setattr(launch, "run_app", lambda *arguments: windows.append(arguments[:2]))
    return windows


@pytest.fixture(autouse=True)
def boxes(monkeypatch):
    """The text of each message box that would have been shown."""
    texts = []
    monkeypatch.setattr(parser, "show_message", lambda _, text: texts.append(text))
    return texts


def run(*arguments):
    try:
        return cli.main([str(argument) for argument in arguments])
    except SystemExit as stop:
        return stop.code


def run_without_a_console(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        for stream in ("stdout", "stderr", "__stdout__", "__stderr__"):
            patch.setattr(sys, stream, None)
        return run(*arguments)


def test_help_lists_every_command(capsys):
    assert run("--help") == 0
    assert {"play", "replay", "advise", "arena"} <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("command", ["play", "replay", "advise", "arena"])
def test_every_command_has_help(command, capsys):
    assert run(command, "--help") == 0
    assert capsys.readouterr().out.startswith(f"usage: wildtable {command}")


def test_the_version_is_printed(capsys):
    assert run("--version") == 0
    assert capsys.readouterr().out == f"wildtable {__version__}\n"


def test_replay_imports_no_pygame(file):
    script = "import sys, scenes.cli; print(scenes.cli.main(), 'pygame' in sys.modules)"
    command = [sys.executable, "-c", script, "replay", "--json", file]
    told, outcome = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert json.loads(told)
    assert outcome == "0 False"


def test_no_argument_opens_the_home_screen(opened):
    assert run() == 0
    assert opened == [(None, None)]


def test_play_sets_the_table_as_asked(opened):
    arguments = ("--seats", "Human, easy,expert", "--seed", 5, "--speed", "fast")
    assert run("play", "jungle-brunch", *arguments) == 0
    [(record, speed)] = opened
    assert (record.game, record.details.seed, speed) == ("jungle-brunch", 5, Speed.FAST)
    assert [seat.level for seat in record.seats] == [None, "easy", "expert"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("--loud", "unrecognized arguments: --loud"),
        ("play", "GAME|FILE"),
        ("play chess", "neither a file nor a game"),
        ("play " + "x" * 5000, "neither a file nor a game"),
        ("play absent.json", "absent.json: The file cannot be read"),
        ("play awimbawe --seats human,wizard", "cannot take a seat"),
        ("play awimbawe --seats easy,easy,easy", "3"),
        ("play awimbawe --seed many", "not a deal number"),
        ("play awimbawe --speed warp", "invalid choice: 'warp'"),
        ("replay", "FILE"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause, capsys, opened, boxes):
    assert run(*arguments.split()) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, opened, boxes) == ("", [], [])


@pytest.mark.parametrize("name", ["game.json", "no ending", "play.json"])
def test_a_dropped_record_opens_that_game(name, file, record, opened):
    assert run(file.rename(file.with_name(name))) == 0
    assert opened == [(record, None)]


def test_a_dropped_record_may_have_been_saved_by_notepad(file, record, opened):
    file.write_bytes(b"\xef\xbb\xbf" + record.encode().replace(b"\n", b"\r\n"))
    assert run(file) == 0
    assert opened == [(record, None)]


def test_a_command_is_not_taken_for_a_file_of_its_name(file, monkeypatch, capsys, opened):
    monkeypatch.chdir(file.parent)
    Path("replay").write_bytes(file.read_bytes())
    assert run("replay", file) == 0
    assert "Awimbawé" in capsys.readouterr().out
    assert not opened


def test_a_damaged_dropped_record_is_explained_in_a_box(file, capsys, opened, boxes):
    file.write_bytes(file.read_bytes()[:-9])
    assert run(file) == 2
    [text] = boxes
    assert str(file) in text
    assert "cut short" in text
    assert text in capsys.readouterr().err
    assert not opened


def test_a_terminal_is_spared_the_box(monkeypatch, capsys, boxes):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert run("absent.json") == 2
    assert "cannot be read" in capsys.readouterr().err
    assert not boxes


def test_several_dropped_records_are_refused(file, opened, boxes):
    assert run(file, file) == 2
    assert boxes == ["Wildtable opens one record at a time, but was given 2."]
    assert not opened


def test_commands_work_without_a_console(file, boxes):
    arena = ("arena", "awimbawe", "--seats", "random,random", "--games", 1)
    for arguments in ((), (file,), ("--help",), ("--version",), ("replay", file), arena):
        assert run_without_a_console(*arguments) == 0
    assert not boxes


@pytest.mark.parametrize(
    ("arguments", "cause"), [("play chess", "neither a file"), ("dance", "invalid choice")]
)
def test_without_a_console_every_refusal_is_a_box(arguments, cause, boxes):
    assert run_without_a_console(*arguments.split()) == 2
    [text] = boxes
    assert cause in text
