from itertools import count
from math import comb

import pytest
from msgspec.structs import replace

from game.ai.levels import Level
from game.analysis.statistics import GameCounts, Rolls, results, rolls
from game.play.seating import Seat, named
from game.storage.history import Entry, Stamp
from tests.histories import NEW_YEAR

_DEALS = count()


def entry(winners=(0,), sitters=(None, Level.EASY), assisted=False, rolled=(), practice=False):
    seats, number = named(Seat(level=each) for each in sitters), next(_DEALS)
    about = Stamp(number, 0, b""), "any", NEW_YEAR, seats, str(number)
    return Entry(*about, (0,) * assisted, (), winners, rolled, NEW_YEAR, practice)


WON, LOST, ABANDONED = entry(), entry((1,)), entry(())
HELPED_WON, HELPED_LOST = entry(assisted=True), entry((1,), assisted=True)


def against_easy(*oldest_first):
    return results(oldest_first[::-1])[Level.EASY]


def test_the_best_streak_is_the_longest_run_of_wins():
    found = against_easy(WON, WON, LOST, WON, WON, WON, LOST, WON)
    assert found == GameCounts(played=8, won=6, streak=1, best_streak=3)


def test_assisted_and_abandoned_games_neither_lengthen_nor_break_a_streak():
    found = against_easy(WON, HELPED_WON, HELPED_LOST, ABANDONED, entry((), assisted=True), WON)
    assert found == GameCounts(2, 2, 2, 2, assisted=2, assisted_won=1, abandoned=2)


def test_a_game_counts_under_its_strongest_computer():
    found = results([entry(sitters=(None, Level.HARD, Level.MEDIUM, Level.EASY))])
    assert [level for level, each in found.items() if each.played] == [Level.HARD]


@pytest.mark.parametrize(("winners", "won"), [((2,), 1), ((1, 2), 1), ((1,), 0)])
def test_a_game_is_won_if_any_person_has_a_share_in_the_win(winners, won):
    assert against_easy(entry(winners, (None, Level.EASY, None))).won == won


def test_games_among_people_stand_apart_and_watched_games_do_not_count():
    found = results([entry(sitters=(None, None)), entry(sitters=(Level.EASY, Level.EASY))])
    assert [(level, each.played) for level, each in found.items() if each.played] == [(None, 1)]


def test_rolls_follow_a_player_from_seat_to_seat_and_people_come_first():
    first = entry(sitters=(None, Level.EASY), rolled=((1, 0), (5, 2)))
    second = entry(sitters=(Level.EASY, Level.HARD), rolled=((1, 1), (0, 0)))
    found = [(each.seat.name, each.counts) for each in rolls([second, first])]
    assert found == [("Player 1", (1, 0)), ("Pip", (6, 3))]


def test_practice_is_counted_apart_however_it_ends():
    practice = [entry(winners, practice=True) for winners in ((0,), (1,), ())]
    assert against_easy(WON, *practice, WON) == GameCounts(2, 2, 2, 2, practice=3)


@pytest.mark.parametrize("total", [18, 60, 600])
def test_a_fair_die_ends_in_the_band_about_19_times_in_20(total):
    low, high = Rolls(Seat(), 0, (total, 0, 0, 0, 0, 0)).usual
    ways = sum(comb(total, k) * 5 ** (total - k) for k in range(total + 1) if low <= k <= high)
    assert ways / 6**total == pytest.approx(0.95, abs=0.035)


def test_a_person_whose_face_changes_with_the_seat_keeps_one_count_of_rolls():
    games = [entry(rolled=((1, 2), (0, 0))) for _ in range(2)]
    games[0] = replace(games[0], seats=named([Seat(face="elder"), Seat(level=Level.EASY)]))
    assert [(each.seat.face, each.counts) for each in rolls(games)] == [("elder", (2, 4))]
