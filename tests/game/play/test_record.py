import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.documents import DocumentError, decode_document
from game.play.record import FORMAT, Record
from game.play.record_file import read_record
from game.rules import CHANCE, GAMES, IllegalStepError, MalformedStepError
from scenes.cli import main
from tests.games import TABLES, random_record

DEAL = random_record(("awimbawe", 2, {}), seed=0).steps[0]
GOOD = {"format": 1, "game": "awimbawe", "players": 2, "options": {}, "steps": [DEAL]}


def changed(**fields):
    return json.dumps(GOOD | fields).encode()


def replay(tmp_path, capsys, content, *flags):
    path = tmp_path / "a game.json"
    path.write_bytes(content)
    return main(["replay", *flags, str(path)]), *capsys.readouterr()


BAD = {
    "not JSON": (b"deal P1", "not JSON"),
    "binary": (b"\x89PNG\xff\xfe\xfd", "not JSON"),
    "empty": (b"", "empty"),
    "cut in a string": (changed()[:-20], "cut short"),
    "cut at the end": (changed()[:-1], "cut short"),
    "a list": (b"[]", "Expected `object`"),
    "players as text": (changed(players="2"), "$.players"),
    "players as a switch": (changed(players=True), "$.players"),
    "a step as a number": (changed(steps=[1]), "$.steps[0]"),
    "no steps": (b'{"format":1,"game":"awimbawe","players":2,"options":{}}', "`steps`"),
    "unknown game": (changed(game="chess\nclub"), "unknown game"),
    "three players": (changed(players=3), "for 2 players, not 3"),
    "a trillion players": (changed(game="jalape-no", players=10**12), "3 to 9 players"),
    "unknown option": (changed(options={"hippies": True}), "no option 'hippies'"),
    "hippies for two": (changed(game="lumberjerks", options={"hippies": True}), "at least 3"),
    "too many wins": (changed(format=2, options={"wins": 4}), "from 1 to 3, not '4'"),
    "wins as a switch": (changed(format=2, options={"wins": True}), "from 1 to 3, not 'true'"),
    "wins as text": (changed(format=2, options={"wins": "1"}), "$.options"),
    "hippies as a number": (changed(game="lumberjerks", options={"hippies": 1}), "true or false"),
    "illegal step": (changed(steps=[DEAL, "flee"]), "step 2 ('flee')"),
    "unknown card": (changed(steps=[DEAL, "play X9"]), "'X9' is not a card"),
    "a card twice": (changed(steps=[DEAL.replace("D4", "D5")]), "D5 appears too often"),
    "a card short": (changed(steps=[DEAL.replace(" D4", "")]), "D4 is missing"),
    "newer format": (b'{"format": 3}', "newer"),
    "format zero": (changed(format=0), "$.format"),
    "too large": (changed(padding="x" * 1_000_000), "larger than 1 MB"),
    "nested": (b"[" * 200_000, "nested too deeply"),
    "a lone surrogate": (changed(steps=["play \ud800"]), "step 1"),
}


@pytest.mark.parametrize(("content", "cause"), BAD.values(), ids=BAD)
def test_a_bad_record_gets_one_line_with_its_name_and_the_cause(tmp_path, capsys, content, cause):
    status, out, err = replay(tmp_path, capsys, content, "--json")
    (line,) = err.splitlines()
    assert (status, out) == (2, "")
    assert "a game.json" in line
    assert cause in line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_reads_like_a_clean_one(tmp_path, capsys, encoding):
    saved = json.dumps(GOOD, indent=2).replace("\n", "\r\n").encode(encoding)
    assert replay(tmp_path, capsys, saved) == replay(tmp_path, capsys, changed())


def test_keys_of_other_tools_are_ignored(tmp_path, capsys):
    foreign = changed(seats=["a", "b"], seed="lucky", date=[])
    assert replay(tmp_path, capsys, foreign) == replay(tmp_path, capsys, changed())


def test_a_name_with_braces_stays_text_in_the_story(tmp_path, capsys):
    record = json.loads(random_record(("awimbawe", 2, {}), seed=0).encode())
    record["wildtable"] = {"seats": [{"name": "{0} %s"}, {"name": "{name}"}]}
    status, out, _ = replay(tmp_path, capsys, json.dumps(record).encode())
    assert status == 0
    assert "{0} %s plays the " in out
    assert out.endswith(" wins the game!\n")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from([*GAMES]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
DAMAGED = st.binary() | st.builds(
    lambda key, value: changed(**{key: value}), st.sampled_from([*GOOD, "wildtable"]), JSON
)


@given(DAMAGED)
def test_any_file_is_replayed_or_refused_in_one_line(content):
    try:
        state = decode_document(content, Record, FORMAT).end()
    except DocumentError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert state.players == 2


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_any_text_is_a_step_that_reads_back_or_is_refused(game, data):
    table = [table for table in TABLES if table[0] == game][-1]
    record = random_record(table, seed=0, length=data.draw(st.integers(1, 60)))
    words = sorted({word for step in record.steps for word in step.split()} | {"9", "-1", "²"})
    text = data.draw(st.text() | st.lists(st.sampled_from(words), max_size=4).map(" ".join))
    state = record.end()
    with suppress(MalformedStepError, IllegalStepError):
        step, legal = GAMES[game].parse(text), list(state.legal())
        assert GAMES[game].parse(str(step)) == step
        by_chance = state.actor == CHANCE
        state.apply(step)
        assert by_chance or step in legal


@pytest.mark.parametrize("retype", [str.upper, str.lower, str.title])
@pytest.mark.parametrize("game", GAMES)
def test_letter_case_and_spaces_are_read_as_the_clean_notation(tmp_path, game, retype):
    def typed(text):
        return f" {retype(text).replace(' ', '  ')}\t"

    clean = random_record([table for table in TABLES if table[0] == game][-1], seed=0)
    clean = clean.with_details(outcomes=clean.steps[:2])
    content = json.loads(clean.encode())
    content["game"], content["steps"] = typed(game), [*map(typed, clean.steps)]
    content["options"] = {typed(name): chosen for name, chosen in clean.options.items()}
    content["wildtable"]["outcomes"] = content["steps"][:2]
    (path := tmp_path / "typed.json").write_text(json.dumps(content))
    assert read_record(path) == clean


def test_an_option_given_twice_in_two_spellings_is_refused(tmp_path, capsys):
    options = {"hippies": True, "Hippies": False}
    content = changed(game="lumberjerks", players=3, options=options, steps=[])
    status, _, error = replay(tmp_path, capsys, content)
    assert status == 2
    assert "no option 'Hippies'" in error
