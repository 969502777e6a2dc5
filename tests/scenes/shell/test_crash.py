"""What an unexpected error leaves behind, and what the player is told."""

import sys

import pygame
import pytest

from game import __version__
from game.play.match import Match
from game.play.record_file import read_record
from game.play.seating import Seat
from scenes import cli
from scenes.shell import loop
from scenes.shell.crash import report_crash


@pytest.fixture
def record():
    match = Match.new("awimbawe", [Seat("小明 {0}"), Seat()], seed=7)
    match.take(match.chance())
    return match.record


@pytest.fixture
def boxes(monkeypatch):
    texts = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: texts.append(text))
    return texts


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")


def spill_the_cards(*_):
    raise ValueError("The cards are on the floor.")


def crash(record=None):
    try:
        spill_the_cards()
    except ValueError as error:
        report_crash(error, record)


def report(home):
    [path] = (home / "crashes").iterdir()
    return path


def text(home):
    return report(home).read_text(encoding="utf-8")


def test_the_report_has_the_version_and_the_traceback(home):
    crash()
    for part in (__version__, "in spill_the_cards", "on the floor", "No game was open"):
        assert part in text(home)


def test_the_last_line_of_the_report_is_the_record(home, record, tmp_path):
    crash(record)
    saved = tmp_path / "again.json"
    saved.write_text(text(home).splitlines()[-1], encoding="utf-8")
    assert read_record(saved) == record


def test_the_player_is_told_where_the_report_is(home, screen, boxes, capsys):
    crash()
    [message] = boxes
    assert str(report(home)) in message
    assert str(report(home)) in capsys.readouterr().err


def test_no_box_waits_for_a_click_under_the_dummy_driver(boxes):
    crash()
    assert not boxes


def test_the_box_needs_no_console(home, screen, boxes, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        crash()
    assert str(report(home)) in boxes[0]


def test_the_report_needs_no_box(home, screen, monkeypatch, capsys):
    def refuse(*_, **__):
        raise pygame.error("No message system available")

    monkeypatch.setattr(pygame.display, "message_box", refuse)
    crash()
    assert str(report(home)) in capsys.readouterr().err


def test_a_report_that_cannot_be_written_is_printed(home, record, screen, boxes, capsys):
    home.write_text("A file is in the folder's place.")
    crash(record)
    assert "No report could be written" in boxes[0]
    assert "on the floor" in boxes[0]
    assert "in spill_the_cards" in capsys.readouterr().err


def test_an_error_with_an_undecodable_file_name_is_reported(home):
    report_crash(OSError("caf\udce9"), None)
    assert "caf\\udce9" in text(home)


@pytest.mark.parametrize("failing", ["open", "paint"])
def test_an_error_in_the_app_is_reported_once_and_leaves_the_save(
    failing, home, record, monkeypatch, capsys
):
    save = home / "saves" / "awimbawe.json"
    save.parent.mkdir(parents=True)
    save.write_bytes(record.encode())
    monkeypatch.setattr(loop.Loop, failing, spill_the_cards)
    # Quitting would close the fonts that other tests have cached.
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with pytest.raises(SystemExit) as stop:
        sys.exit(cli.main([str(save)]))
    assert stop.value.code == 1
    assert capsys.readouterr().err.count(str(report(home))) == 1
    assert record.steps[0] in text(home)
    assert read_record(save).steps[: len(record.steps)] == record.steps
