"""Recorded games with their right answers, where a copy lies beside the project."""

import json
from pathlib import Path

import pytest

from game.documents import decode_document
from game.record import FORMAT, Record
from game.replay import positions

CASES = Path(__file__).parents[3] / "shared" / "cases"


@pytest.mark.parametrize("path", sorted(CASES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_recorded_games_give_their_expected_positions(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        record = decode_document(json.dumps(case["record"]).encode(), Record, FORMAT)
        assert positions(record) == {"positions": case["positions"], "winners": case["winners"]}
