"""Who gets which face and name."""

from hypothesis import given
from hypothesis import strategies as st

from game.ai.levels import Level
from game.play.characters import CAST, FACES, Habit, characters_of
from game.play.seating import Seat, named

SEATS = st.builds(
    Seat,
    st.sampled_from(["", "Ann", "Pip", "Pia"]),
    st.sampled_from([None, *Level]),
    st.sampled_from(["", "../nobody", *CAST, *FACES]),
)


def test_every_level_has_one_character_of_each_habit():
    assert [characters_of(level)[0].name for level in Level] == ["Pip", "Momo", "Sable", "Tuck"]
    for level in Level:
        assert sorted(each.habit for each in characters_of(level)) == sorted(Habit)


@given(st.lists(SEATS, max_size=9))
def test_no_face_comes_twice_while_another_is_free_and_naming_again_changes_nothing(seats):
    table = named(seats)
    assert named(table) == table
    for level in (None, *Level):
        fitting = {each.key for each in characters_of(level)} if level else set(FACES)
        faces = [seat.face for seat in table if seat.level == level]
        assert set(faces) <= fitting
        assert len(set(faces)) == min(len(faces), len(fitting))


def test_a_chosen_face_is_kept_from_an_earlier_seat_that_chose_none():
    seats = [Seat(level=Level.EASY), Seat(level=Level.EASY, face=" PIP"), Seat(face="elder")]
    found = [(seat.name, seat.face) for seat in named(seats)]
    assert found == [("Clover", "clover"), ("Pip", "pip"), ("Player 3", "elder")]


def test_seats_without_faces_keep_their_stored_names():
    old = [Seat("Ann"), Seat("Momo", Level.MEDIUM), Seat("Mika", Level.MEDIUM)]
    found = [(seat.name, seat.face) for seat in named(old)]
    assert found == [("Ann", "explorer"), ("Momo", "momo"), ("Mika", "bruno")]
