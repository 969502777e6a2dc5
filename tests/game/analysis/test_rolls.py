from math import comb

import pytest

from game.analysis.rolls import Rolls, rolls
from game.play.seating import Seat
from tests.families import PIP, entry, family_of


def test_rolls_follow_a_player_to_another_seat_and_name_and_people_come_first():
    people = family_of("Ann", "Annie")
    ann, annie = people.present
    first = entry(Seat("Ann"), PIP, rolls=((1, 0), (5, 2)))
    second = entry(PIP, Seat("Annie"), Seat("Ben"), rolls=((1, 1), (0, 2), (0, 0)))
    found = rolls([second, first], people.with_merged(annie, ann))
    assert [(each.seat.name, each.counts) for each in found] == [("Ann", (1, 2)), ("Pip", (6, 3))]


@pytest.mark.parametrize("total", [18, 60, 600])
def test_a_fair_die_ends_in_the_band_about_19_times_in_20(total):
    low, high = Rolls(Seat(), 0, (total, 0, 0, 0, 0, 0)).usual
    ways = sum(comb(total, k) * 5 ** (total - k) for k in range(total + 1) if low <= k <= high)
    assert ways / 6**total == pytest.approx(0.95, abs=0.035)


def test_a_guest_whose_face_changes_keeps_one_count_of_rolls():
    games = [entry(Seat(face=face), PIP, rolls=((1, 2), (0, 0))) for face in ("elder", "bob")]
    found = rolls(games, family_of())
    assert [(each.seat.face, each.counts) for each in found] == [("elder", (2, 4))]
