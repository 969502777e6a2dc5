import pygame
import pytest

from build.driver import Driver
from game.play.seating import named
from tests.families import family_of
from tests.saves import load_settings
from tests.scenes.checks import assert_controls_are_named


@pytest.fixture
def seating(driver):
    driver.app.family.change(lambda _: family_of("Ann", "Ben"))
    driver.choose("LumberJerks")
    return driver


def names(driver):
    return [seat.name for seat in named(driver.top.plan.seats)]


def drag(driver, source, target):
    driver.drag(*(driver.control(label).box.center for label in (source, target)))
    driver.wait()


def test_a_person_is_made_once_and_serves_every_game(driver):
    driver.choose("Jalape-NO!")
    driver.choose("New person")
    driver.type("{Зоя}\t the very long name")
    driver.choose("Face 7")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_RETURN)
    driver.wait()
    driver.choose("Play")
    seat = driver.record.seats[0]
    assert (seat.name, seat.face) == ("{Зоя} the very long", "beard")
    again = Driver()
    again.choose("Awimbawé")
    assert again.top.plan.seats[0] == seat
    again.close()


def test_a_click_seats_somebody_and_a_second_takes_them_off(seating):
    for card in ("Ann", "Guest", "Ben", "Momo"):
        seating.choose(card)
    assert names(seating) == ["Ann", "Bruno", "Player 3", "Ben"]
    for name in ("Bruno", "Ben", "Ann"):
        seating.choose(f"Take {name} off the chair")
    assert not seating.control("Play").enabled
    assert str(seating.top.sentence) == "This table needs 1 more player."


def test_dragging_seats_swaps_and_takes_off(seating):
    drag(seating, "Ben", "Momo’s chair")
    drag(seating, "Tuck", "Ben’s chair")
    assert names(seating) == ["Player 1", "Ben", "Tuck", "Bruno"]
    drag(seating, "Bruno’s chair", "Ben’s chair")
    drag(seating, "Player 1’s chair", "Pip")
    assert names(seating) == ["Bruno", "Tuck", "Ben"]


def test_a_drag_that_is_broken_off_changes_nothing(seating):
    chair = seating.control("Momo’s chair").box.center
    for break_off in (
        lambda: seating.key(pygame.K_ESCAPE),
        lambda: seating.post(pygame.WINDOWFOCUSLOST),
    ):
        seating.press(seating.control("Tuck").box.center)
        seating.move(chair)
        break_off()
        seating.release(chair)
        assert names(seating) == ["Player 1", "Momo", "Bruno"]


def test_the_keys_alone_fill_a_chosen_chair_and_swap_two(seating):
    seating.key(pygame.K_2)
    seating.tab_to(seating.control("Olive").box)
    assert (
        str(seating.top.sentence)
        == "Olive has seen it all. Olive gets back at whoever got in the way."
    )
    seating.key(pygame.K_3)
    seating.key(pygame.K_1)
    assert names(seating) == ["Bruno", "Olive", "Player 3"]


def test_a_rival_is_refused_at_a_table_full_of_people(seating):
    for label in ("Back", "Awimbawé", "Ann", "Ben", "Tuck"):
        seating.choose(label)
    drag(seating, "Tuck", "Ann’s chair")
    assert names(seating) == ["Ann", "Ben"]
    assert "Take somebody off first" in str(seating.top.sentence)


def test_the_starter_stays_the_same_person_when_the_chairs_change(seating):
    seating.choose("Ann")
    seating.choose("Who is wearing the most plaid?")
    drag(seating, "Ann’s chair", "Bruno’s chair")
    seating.choose("Play")
    assert (seating.record.details.starter, seating.record.seats[2].name) == (2, "Ann")


def test_the_time_follows_the_length_and_the_seats_and_the_length_is_played(driver):
    def minutes():
        return int(str(driver.control("Play").note).split()[1])

    driver.choose("Jalape-NO!")
    whole = minutes()
    for _ in range(3):
        driver.choose("Shorter game")
    short = minutes()
    driver.choose("Guest")
    assert whole > short < minutes()
    driver.choose("Play")
    assert driver.record.options == {"rounds": 2}


def test_everybody_of_a_large_family_can_be_reached(seating):
    seating.app.family.change(lambda _: family_of(*"ABCDEFGHIJKLMNOPQ"))
    for label in ("Next page", "Next page", "Q"):
        seating.choose(label)
    assert names(seating)[0] == "Q"
    assert_controls_are_named(seating.top)


def test_the_house_rules_are_summed_up_and_reach_the_game(seating):
    for label in ("Ann", "Ben", "Open hands", "House rules", "Yes", "Close"):
        seating.choose(label)
    assert str(seating.control("House rules").note) == "Play with hippies"
    seating.choose("Play")
    assert len(seating.record.options) == 2


def test_open_hands_are_neither_offered_to_one_person_nor_dealt(seating):
    for label in ("Ann", "Ben", "Open hands", "Ben"):
        seating.choose(label)
    assert "Open hands" not in [str(each.label) for each in seating.top.controls()]
    seating.choose("Play")
    assert seating.record.options == {}


def test_new_person_stays_in_its_place_as_the_family_grows(seating):
    places = set()
    for count in range(9):
        seating.app.family.change(lambda _, count=count: family_of(*"ABCDEFGH"[:count]))
        places.add(seating.control("New person").box)
    assert len(places) == 1


def test_the_party_of_one_game_sits_down_at_a_game_night_without_computers(seating):
    for label in ("Ann", "Ben", "Guest", "Play", "Menu", "Save and go home", "Game night"):
        seating.choose(label)
    assert names(seating) == ["Ann", "Ben", "Player 3"]
    seating.app.finish_writing()
    assert load_settings(seating.app.folder).parties == (seating.top.plan.seats,)
