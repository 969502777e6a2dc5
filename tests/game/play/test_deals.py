import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.deals import SEEDS, DealError, deal_code, read_deal
from game.play.match import Match, deal_number
from game.play.record_file import read_record
from tests.game.play.test_match import ALONE, play
from tests.game.storage.test_files import FIXTURES
from tests.games import random_record

NEW_SEEDS = st.integers(SEEDS.start, SEEDS.stop - 1)


@given(NEW_SEEDS | st.integers(-(2**70), 2**70))
def test_every_seed_comes_back_from_its_code(seed):
    assert read_deal(deal_code(seed)) == seed


@given(NEW_SEEDS)
def test_a_code_forgives_case_spacing_and_lookalikes(seed):
    code = deal_code(seed)
    sloppy = code.lower().replace("0", "o").replace("1", "l").replace("-", " ")
    assert {read_deal(text) for text in (f" {sloppy}.\r\n", code.replace("-", ""))} == {seed}


@pytest.mark.parametrize("text", ["", "4x2", "many", "9" * 5000, deal_code(SEEDS[5])[:-1] + "6"])
def test_a_slip_is_refused(text):
    with pytest.raises(DealError, match="not a deal number"):
        read_deal(text)


def test_new_games_draw_on_at_least_2_to_the_60_seeds():
    seeds = [Match.new("awimbawe", ALONE).record.details.seed for _ in range(40)]
    assert all(seed in SEEDS for seed in seeds)
    assert max(seeds) - min(seeds) > 2**59


def test_an_old_number_deals_as_before():
    old = read_record(FIXTURES / "history-format-1.json")
    assert str(Match.new(old.game, old.seats, seed=read_deal("7")).chance()) == old.steps[0]
    assert deal_number(old) == 7


def test_a_match_tells_its_number_only_at_the_end():
    match = play(Match.new("awimbawe", ALONE, seed=3), steps=9)
    assert (deal_number(match.record), deal_number(play(match).record)) == (None, 3)


@pytest.mark.parametrize("seed", [None, 5])
def test_no_number_is_told_that_did_not_deal_the_cards(seed):
    record = random_record(("awimbawe", 2, {}), 0, length=9).with_details(seed=seed)
    assert deal_number(play(Match(play(Match(record), steps=12).record)).record) is None
