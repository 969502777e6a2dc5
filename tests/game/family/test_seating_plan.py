from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from game.family.seating_plan import NoChairError, SeatingPlan, usual_plan
from game.play.characters import CAST
from game.play.seating import GUEST, Seat, named
from game.storage.settings import Settings
from tests.families import PIP, family_of

PEOPLE = family_of("Ann", "Ben", "Cy")
ANN, BEN, CY = map(PEOPLE.seat_of, PEOPLE.present)
RIVALS = [Seat(level=each.level, face=each.key) for each in CAST.values()][:4]
SITTERS = st.sampled_from([ANN, BEN, CY, Seat(person=GUEST), *RIVALS])


def names(plan):
    return [seat.name for seat in named(plan.seats)]


def humans(plan):
    return sorted(seat.face for seat in plan.seats if not seat.level)


@given(st.lists(st.tuples(SITTERS, st.none() | st.integers(0, 3)), max_size=9))
def test_no_rival_evicts_a_person_and_nobody_sits_twice(moves):
    plan = SeatingPlan((), range(2, 5))
    for seat, place in moves:
        before = plan
        with suppress(NoChairError):
            plan = plan.with_sitter(seat, place).as_of_today(PEOPLE)
        if seat.level or place is None:
            assert set(humans(before)) <= set(humans(plan))
        assert len({seat.face for seat in plan.seats}) == len(plan.seats) <= 4


def test_a_guest_looks_like_nobody_of_the_family():
    (guest,) = SeatingPlan((Seat(),), range(2, 3)).as_of_today(PEOPLE).seats
    assert named([guest])[0].face not in (ANN.face, BEN.face, CY.face)


def test_several_people_get_only_the_computers_that_a_new_game_needs():
    plan = usual_plan(PEOPLE, [(), (BEN, PIP, Seat("ann"))], range(3, 10), 4)
    assert names(plan) == ["Ben", "Ann", "Momo"]
    assert names(usual_plan(PEOPLE, [(), (BEN, PIP)], range(3, 10), 4))[1:] == [
        "Momo",
        "Bruno",
        "Ziggy",
    ]


def test_a_new_game_seats_the_latest_largest_party_that_fits():
    settings = Settings()
    for seats in ((ANN, BEN, CY), (ANN, BEN), (CY, BEN, ANN, PIP), (CY, ANN)):
        settings.keep_party(seats)
    tables = [(), *settings.tables]
    assert names(usual_plan(PEOPLE, tables, range(2, 10), 4)) == ["Cy", "Ben", "Ann"]
    assert names(usual_plan(PEOPLE, tables, range(2, 3), 2)) == ["Cy", "Ann"]


def test_a_table_stays_ready_when_one_of_its_people_is_removed_or_merged():
    for people in (PEOPLE.with_removed(BEN.person), PEOPLE.with_merged(BEN.person, ANN.person)):
        assert names(usual_plan(people, [(ANN, BEN)], range(2, 3), 2)) == ["Ann", "Momo"]
