import json
from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deeds import Deed
from game.family.awards import Award, deeds_in, night_awards, share_out
from game.family.night import NightFile, run_for
from game.family.night_score import NightScore, Outcome, game_places
from game.family.people import People
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES, ONLOOKER
from game.rules.jalape_no.events import RoundScored
from game.storage.deleted_games import DeletedGames
from game.storage.folder import Folder
from game.storage.history import History
from game.storage.saves import Saves
from tests.nights import plan, play, played_out

SEATS = [Seat("Ada"), Seat("Ben"), Seat("Cy")]


@pytest.fixture
def saves(home):
    yield (saves := Saves(Folder(home)))
    saves.close()


@pytest.fixture
def night(home):
    night = NightFile(Folder(home))
    night.keep(plan(SEATS, ["jalape-no"] * 2))
    yield night
    night.close()


def after_a_restart(home):
    return NightScore(NightFile(Folder(home)).plan, Saves(Folder(home)))


@pytest.mark.parametrize(
    ("scores", "winners", "points"),
    [
        pytest.param((9, 30, 12), (1,), [1, 5, 3], id="the highest wins"),
        pytest.param((9, 30, 12), (0,), [5, 1, 3], id="the lowest wins"),
        pytest.param((4, 4, 9, 9), (0, 1), [6, 6, 2, 2], id="ties share"),
        pytest.param((20, 20, 3), (1,), [3, 5, 1], id="the rules broke a tie"),
    ],
)
def test_points_go_by_place(scores, winners, points):
    assert Outcome(None, game_places(scores, winners)).points == points


@given(st.lists(st.integers(-3, 3), min_size=2, max_size=9))
def test_ties_neither_add_nor_lose_points(scores):
    winners = [seat for seat, score in enumerate(scores) if score == min(scores)]
    assert sum(Outcome(None, game_places(scores, winners)).points) == len(scores) ** 2


def test_only_games_that_fit_are_in_the_run():
    assert run_for(2, []) == ["awimbawe", "jungle-brunch", "lumberjerks"]
    assert run_for(3, ["lumberjerks", "awimbawe", "lumberjerks"]) == ["lumberjerks"] * 2
    assert run_for(9, ["lumberjerks"]) == ["jalape-no"] * 3
    assert run_for(1, []) == []


def test_a_kill_before_the_first_save_leaves_the_game_to_play(home, night):
    night.deal(0, People())
    night.finish_writing()
    score = after_a_restart(home)
    assert (score.next_game, score.begun, score.totals) == (0, set(), [0, 0, 0])


def test_a_kill_that_leaves_the_save_beside_the_entry_counts_the_game_once(home, night, saves):
    saves.keep(record := night.deal(0, People()))
    saves.finish_writing()
    (save,) = (home / "saves").iterdir()
    content = save.read_bytes()
    saves.keep(played_out(record))
    saves.finish_writing()
    night.finish_writing()
    save.write_bytes(content)
    score = after_a_restart(home)
    assert (score.next_game, sum(score.totals)) == (1, 9)


def test_a_game_counts_before_it_is_written(home, night, saves):
    with Folder(home).lock():
        saves.keep(played_out(night.deal(0, People())))
        assert NightScore(night.plan, saves).next_game == 1


def test_copies_and_games_that_were_given_up_do_not_count(night, saves):
    saves.keep(record := night.deal(0, People()))
    saves.keep(played_out(record.for_practice()))
    assert NightScore(night.plan, saves).begun == {0}
    saves.give_up(*saves.unfinished())
    for _ in ("at once", "from the disk"):
        score = NightScore(night.plan, saves)
        assert (score.next_game, score.begun, score.outcomes) == (0, set(), {})
        saves.finish_writing()


@pytest.mark.parametrize("replayed", [False, True])
def test_a_deleted_game_that_comes_back_counts_once(home, night, saves, replayed):
    play(night, saves, [0])
    (history := History(home)).catch_up()
    (deleted := DeletedGames(Folder(home))).delete(*history.entries)
    assert after_a_restart(home).next_game == 0
    play(night, saves, [0] * replayed)
    deleted.bring_back()
    score = after_a_restart(home)
    assert (score.next_game, sum(score.totals)) == (1, 9)


def test_the_last_gain_is_from_the_game_that_ended_last(night, saves):
    second = played_out(night.deal(1, People()), 1)
    later = second.details.finished + timedelta(minutes=5)
    saves.keep(second)
    saves.keep(played_out(night.deal(0, People()), 2).with_details(finished=later))
    score = NightScore(night.plan, saves)
    assert [gains[-1] for gains in score.gains] == score.outcomes[0].points
    assert score.outcomes[0].points != score.outcomes[1].points


def test_an_edited_file_keeps_the_games_that_can_be_played(home):
    games = [{"game": "chess"}, {"game": "awimbawe"}, {"game": "Jalape-No", "options": {"x": 1}}]
    home.mkdir(exist_ok=True)
    content = {"format": 1, "seats": [{}] * 3, "games": games}
    (home / "night.json").write_text(json.dumps(content), encoding="utf-8-sig")
    night = NightFile(folder := Folder(home))
    assert "night.json" in str(*folder.notices)
    assert night.deal(0, People()).game == "jalape-no"
    night.close()


def test_an_award_goes_to_whoever_stands_out_and_nobody_goes_without():
    done = Counter({(Deed.GAME_PLAYED, seat): 2 for seat in range(3)})
    done.update({(Deed.CHOP_MISSED, 0): 9, (Deed.CHOP_MISSED, 2): 1})
    done.update({(Deed.RAN_AWAY, 0): 3, (Deed.RAN_AWAY, 1): 2})
    expected = [Award(Deed.CHOP_MISSED, 9), Award(Deed.RAN_AWAY, 2), Award(Deed.GAME_PLAYED, 2)]
    assert share_out(done, 3) == expected


def test_the_peppers_that_are_counted_are_those_that_burned():
    record = played_out(Match.new("jalape-no", SEATS, {"rounds": 2}).record)
    events = [each.event(ONLOOKER) for caused in record.replay(record.start()) for each in caused]
    done = Counter(deeds_in(record))
    for seat in range(3):
        burns = sum(len(each.burns[seat]) for each in events if isinstance(each, RoundScored))
        never_passed = done[Deed.PEPPER_DEALT, seat] - done[Deed.PEPPER_PASSED, seat]
        assert never_passed <= burns <= never_passed + done[Deed.PEPPER_TAKEN, seat]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_gives_awards_of_its_own(game):
    seats = SEATS[: GAMES[game].players[0]]
    record = played_out(Match.new(game, seats, GAMES[game].short).record)
    done = Counter(deeds_in(record))
    awards = night_awards([Outcome(record, (len(seats),) * len(seats))], len(seats))
    assert all(done[deed, seat] == times > 0 for seat, (deed, times) in enumerate(awards))
