import pytest

from game.rules.errors import Refusal
from game.rules.jalape_no.cards import CARDS, DECKS
from game.rules.jalape_no.refusals import Why
from tests.game.rules.written import Written, cards, stacked

DEAL = "deal " + stacked("", DECKS[3])


def table(*held, first=0):
    """Each seat's hand and peppers, in one text."""
    game = Written("jalape-no", 3).do(f"{DEAL}, first {first}")
    held = [cards(text, CARDS) for text in held]
    game.state.hands = [[card for card in each if not card.is_pepper] for each in held]
    game.state.peppers = [tuple(card for card in each if card.is_pepper) for each in held]
    return game


def test_every_deck_gives_each_seat_twelve_cards():
    assert {n: len(deck) for n, deck in DECKS.items()} == {n: 12 * n for n in range(3, 10)}


def test_dealt_peppers_lie_face_up_outside_the_hand():
    view = Written("jalape-no", 3).do(DEAL).state.view(1)
    assert view.peppers[0] == tuple(cards("R1 Y1", CARDS))
    assert view.hands[0] == (None,) * 10


def test_a_deal_with_a_card_of_a_larger_deck_is_refused():
    assert Written("jalape-no", 3).refusal(DEAL.replace("R9", "R10")) is Refusal.CARD_NOT_IN_PLAY


@pytest.mark.parametrize(
    ("held", "legal", "refused", "why"),
    [
        ("R3 G4 R1 B1", "play R1, play R3", "G4", Why.MUST_FOLLOW_OR_PEPPER),
        ("R3 G4 B1", "play R3", "G4", Why.MUST_FOLLOW),
        ("R3 G4 B1", "play R3", "B1", Why.PEPPER_WHILE_FOLLOWING),
        ("G4 R1 B1", "play G4, play R1", "B1", Why.PEPPER_BARRED),
        ("G4 Y1 B1", "play B1, play G4, play Y1", "G5", Why.NOT_HELD),
    ],
)
def test_what_may_follow_depends_on_the_hand_and_the_led_pepper(held, legal, refused, why):
    game = table("R5 R6", held, "G7 G8").do("play R5")
    assert game.legal == legal
    assert game.refusal(f"play {refused}") is why


def test_the_highest_card_of_the_led_colour_takes_the_peppers_and_leads():
    game = table("R5 G2", "R7 G3", "G9 B1").do("play R5, play R7, play B1")
    assert game.state.piles[1] == tuple(cards("R5 R7", CARDS))
    assert (game.state.actor, game.legal) == (1, "play B1, play G3")


def test_a_led_pepper_that_nobody_follows_takes_its_own_trick():
    game = table("R1 G2", "G3 G4", "G8 G9").do("play R1, play G3, play G9")
    assert game.state.peppers[0] == (CARDS["R1"],)


def test_a_seat_that_did_not_follow_is_known_to_be_void():
    game = table("R5 G2", "R1 R2", "G8 G9").do("play R5, play R1, play G9")
    assert game.state.view(0).voids == (set(), set(), {"R"})


def test_the_round_ends_after_the_trick_in_which_a_hand_ran_out_and_leftovers_count():
    game = table("R5", "R7 R2 G3 R1", "R3 R4 B1").do("play R5")
    assert game.state.view(0).ends_round
    assert game.do("play R7, play R3").state.scores == [0, 2 + 4, 2]


def test_a_last_hand_card_ends_the_round_for_sure_only_without_a_pepper():
    view = table("R5 R6", "G3 B1", "R3 R4").state.view(0)
    assert (view.ends_round, view.may_end_round) == (False, True)


@pytest.mark.parametrize(
    ("held", "leader"), [(("Y2 B1", "Y3", "Y4 G1"), 2), (("Y2 B1", "Y3 R1", "Y4 G1"), 1)]
)
def test_among_equals_the_first_clockwise_from_the_opener_leads_next(held, leader):
    assert table(*held, first=1).do(f"play Y3, play Y4, play Y2, {DEAL}").state.actor == leader


def test_equal_lowest_totals_share_the_win_after_five_rounds():
    game = table("Y2", "Y3 R1", "Y4")
    game.state.round = 5
    assert game.do("play Y2, play Y3, play Y4").state.winners == (0, 2)
