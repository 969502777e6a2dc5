"""A record carries its own rules, and an option that it leaves out never changes its value."""

import json
from pathlib import Path

import pytest

from game.analysis.replay import positions
from game.files.documents import decode_document
from game.play.record import FORMAT, Record
from game.play.record_file import open_record
from game.rules import GAMES, SetupError
from game.rules.jungle_brunch.cards import ANIMAL_DECK, BUFFALO, Animal
from game.rules.options import COMMON_OPTIONS
from scenes.cli import main
from tests.game.rules.written import Written, stacked

FIXTURES = Path(__file__).parents[2] / "fixtures"
PINNED = (FIXTURES / "standard-rules.jsonl").read_text(encoding="utf-8").splitlines()


def read(content):
    return decode_document(json.dumps(content).encode(), Record, FORMAT)


@pytest.mark.parametrize("key", GAMES)
def test_the_standard_values_are_those_that_a_committed_record_spells_out(key):
    """Never write that file anew to pass this: old records would be scored differently."""
    (case,) = (each for each in map(json.loads, PINNED) if each["record"]["game"] == key)
    game, spelled, plain = GAMES[key], read(case["record"]), read(case["record"] | {"options": {}})
    every = {**COMMON_OPTIONS, **game.options, **game.card_options}
    assert {name: option.standard for name, option in every.items()} == spelled.options
    assert positions(plain) == positions(spelled)
    assert plain.end().winners
    assert plain.end().scores == case["scores"]


def test_a_save_of_format_2_opens_with_its_own_cards():
    state = open_record(FIXTURES / "save-format-2.json").end()
    assert (state.round, state.scores, state.ruleset.rounds) == (4, [9, 20], 5)
    assert Animal(BUFFALO, 5, 9) in state.ruleset.animals


@pytest.mark.parametrize(
    ("options", "written"), [({}, 1), ({"hippies": True}, 1), ({"chainsaw": False}, 2)]
)
def test_only_a_record_with_house_rules_is_written_as_format_2(options, written):
    record = Record(game="lumberjerks", players=3, options=options, steps=())
    assert json.loads(record.with_details(id="a").encode())["format"] == written


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("jungle-brunch", {"rounds": 2}, "'rounds' must be from 3 to 10, not '2'"),
        ("jungle-brunch", {"tiger-1-strength": 0}, "must be from 1 to 20"),
        ("jungle-brunch", {"tiger-1-points": 3}, "no option 'tiger-1-points'"),
        ("lumberjerks", {"owl-count": -1}, "must be from 0 to 30"),
        ("lumberjerks", {"chainsaw": 2}, "must be true or false"),
    ],
)
def test_an_impossible_value_is_refused_with_the_reason(game, options, reason):
    with pytest.raises(SetupError, match=reason):
        GAMES[game].start(2, options)


def test_wishes_that_are_standard_or_do_not_fit_the_table_are_left_out():
    wishes = {"hippies": True, "fox-penalty": 2, "owl-penalty": 2, "bear-count": 99, "rounds": 3}
    assert GAMES["lumberjerks"].house_rules(wishes, 2) == {"owl-penalty": 2}


def test_two_buffalo_of_one_strength_score_their_own_points():
    game = Written("jungle-brunch", 2, **{"buffalo-3-points": 9})
    ruleset = game.state.ruleset
    assert {"B5", "B5/9"} <= set(map(str, ruleset.animals))
    assert game.refusal(f"deck 0 {stacked('', ANIMAL_DECK)}")
    for seat, top in enumerate(("T8 E7", "B5/9 E8")):
        game.do(f"deck {seat} {stacked(top, ruleset.animals)}")
    game.do(f"plants {stacked('g4 b3 n2', ruleset.plants)}, first 0")
    game.do("play T8 E7, play B5/9 E8, hunt 1u")
    assert game.state.scores[0] == 9


def test_the_wildlife_and_the_jerk_cards_are_the_chosen_ones():
    options = {"owl-penalty": 3, "bear-count": 0, "fox-count": 12, "chainsaw": False}
    game = Written("lumberjerks", 2, **options)
    deck = game.state.ruleset.deck
    assert [deck.count(card) for card in ("bear", "fox", "chainsaw", "stampede")] == [0, 12, 0, 1]
    game.do(f"deal {stacked('owl again again again again', deck)}, first 0")
    game.do("chop, roll 1, play owl 1, chop, roll 5")
    assert game.state.scores == [0, 0]


def test_the_arena_refuses_a_length_that_the_game_does_not_have(capsys):
    command = ["arena", "awimbawe", "--seats", "random,random", "--games", "1"]
    assert main([*command, "--wins", "4"]) == 2
    assert main([*command, "--rounds", "2"]) == 2
    errors = capsys.readouterr().err
    assert "from 1 to 3" in errors
    assert "no option 'rounds'" in errors
