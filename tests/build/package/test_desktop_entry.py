"""The Linux desktop entry, started as the Desktop Entry Specification has a launcher start it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ENTRY = Path(__file__).parents[3] / "build" / "package" / "wildtable.desktop"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the entry")


@pytest.fixture
def app(tmp_path):
    """An executable that prints its arguments, in a folder whose name trips careless quoting."""
    app = tmp_path / "my 游戏 100%41 $HOME 'a' \\n" / "Wildtable" / "Wildtable"
    app.parent.mkdir(parents=True)
    app.write_text('#!/bin/sh\nprintf "%s\\n" started "$@"\n')
    app.chmod(0o755)
    return app


@pytest.fixture(params=[[], ["/records/my $game 100%20.json"]], ids=["alone", "with a record"])
def dropped(request):
    return request.param


def launch(location, dropped, folder):
    line = re.search("^Exec=(.+)", ENTRY.read_text(encoding="utf-8"), re.MULTILINE)[1]
    command = []
    for quoted, plain in re.findall(r'"((?:\\.|[^"])*)"|(\S+)', line.replace("\\\\", "\\")):
        word = plain or re.sub(r"\\(.)", r"\1", quoted)
        expanded = dropped if word == "%f" else [expand(word, location)]
        command += filter(None, expanded)
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def expand(word, location):
    return re.sub("%.", lambda code: {"%k": location, "%%": "%"}[code[0]], word)


@pytest.mark.parametrize("start", [None, "file://", "file://localhost", "file:"])
def test_the_app_is_found_beside_the_entry(start, app, dropped):
    entry = app.with_name(ENTRY.name)
    location = entry.as_uri().replace("file://", start) if start else str(entry)
    assert launch(location, dropped, "/") == ["started", *dropped]


@pytest.mark.parametrize("above", [0, 1])
def test_without_a_location_the_app_is_found_from_the_working_folder(above, app, dropped):
    assert launch("", dropped, app.parents[above]) == ["started", *dropped]


def test_without_a_location_the_app_is_found_on_the_path(app, dropped, monkeypatch):
    monkeypatch.setenv("PATH", str(app.parent), prepend=os.pathsep)
    assert launch("", dropped, "/") == ["started", *dropped]
