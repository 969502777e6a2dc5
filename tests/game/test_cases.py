"""Recorded games with their right answers: the project's sample, and more if they lie beside it.

Each line holds a record, and the positions and winners that another implementation of the rules
found for it, or that a rulebook's worked example gives.
"""

import json
from pathlib import Path

import pytest

from game.analysis.replay import positions
from game.files.documents import decode_document
from game.play.record import FORMAT, Record

SAMPLE = Path(__file__).parents[1] / "fixtures" / "cases"
MORE = Path(__file__).parents[3] / "shared" / "cases"
FILES = [*sorted(SAMPLE.glob("*.jsonl")), *sorted(MORE.rglob("*.jsonl"))]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_recorded_games_give_their_expected_positions(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        record = decode_document(json.dumps(case["record"]).encode(), Record, FORMAT)
        assert positions(record) == {"positions": case["positions"], "winners": case["winners"]}
