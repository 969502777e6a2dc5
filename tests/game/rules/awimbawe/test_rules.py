import pytest

from game.rules import CHANCE
from game.rules.awimbawe.cards import CARDS, DECK, crowns
from game.rules.awimbawe.refusals import Why
from game.rules.awimbawe.view import Phase
from tests.game.rules.written import Written, cards, stacked

DEAL = "deal " + stacked("", DECK)


def table(*sides):
    """Seat 0 leads. A side is "hand | pile | pile", bottom first, with ? on a face-down card."""
    game = Written("awimbawe", 2).do(DEAL)
    game.state.phase, game.state.actor = Phase.PLAY, 0
    for side, text in zip(game.state.sides, sides, strict=True):
        hand, *piles = [cards(part, CARDS) for part in text.replace("?", "").split("|")]
        side.hand, side.piles = hand, piles + [[] for _ in range(4 - len(piles))]
        side.face_down = {CARDS[word[1:]] for word in text.split() if word[0] == "?"}
    return game


def test_the_crowns_add_up_to_45():
    assert crowns(DECK) == 45


def test_fewer_crowns_on_show_lead_the_first_round():
    hidden = "G1 G2 G3 G4 G5 G6 D1 D2 D3 D4"
    assert (
        Written("awimbawe", 2).do(f"deal {stacked(f'{hidden} E7 E8 E9 E10', DECK)}").state.actor
        == 0
    )


@pytest.mark.parametrize(
    ("side", "legal", "why"),
    [
        ("D1 E7 | G4", "play G4", Why.MUST_FOLLOW),
        ("D1 E7 | ?G4 M1", "play E7", Why.MUST_PLAY_EAGLE),
        ("P1 | D1 M1", "play M1, play P1", Why.NOT_AVAILABLE),
    ],
)
def test_the_follower_plays_the_suit_or_else_an_eagle_or_else_anything(side, legal, why):
    game = table("G6", side).do("play G6")
    assert (game.legal, game.refusal("play D1")) == (legal, why)


@pytest.mark.parametrize(
    ("led", "answer", "winner"),
    [("G4", "G6", 1), ("G6", "G1", 1), ("G1", "G6", 0), ("G1", "D6", 0), ("E7", "E8", 1)],
)
def test_the_higher_card_of_the_suit_wins_but_the_mouse_beats_the_elephant(led, answer, winner):
    assert table(led, answer).do(f"play {led}, play {answer}").state.last_winner == winner


@pytest.mark.parametrize(("choice", "taken"), [("fight", ["", "G4 E7"]), ("flee", ["G4", "E7"])])
def test_an_eagle_fights_for_the_trick_or_flees_to_its_own_pile(choice, taken):
    sides = table("G4", "E7").do(f"play G4, play E7, {choice}").state.sides
    assert [" ".join(map(str, side.taken)) for side in sides] == taken


def test_a_card_uncovered_by_a_rhinoceros_is_turned_up_only_after_the_trick():
    game = table("G2", "P1 | ?G6 M1 | D6").do("play G2, push 0 1")
    assert game.legal == "play D6, play P1"
    assert not game.do("play P1").state.sides[1].face_down


def test_a_rhinoceros_needs_two_cards_in_the_piles():
    assert table("G2", "P1 | D6").do("play G2").state.actor == 1


def test_a_second_cheetah_overrules_the_first():
    assert table("G3", "D3").do("play G3, lead 0, play D3, lead 1").state.actor == 1


def test_a_blocked_card_need_not_follow_and_is_free_after_one_play():
    game = table("G5", "D1 | G6").do("play G5, block 0")
    assert (game.legal, game.refusal("play G6")) == ("play D1", Why.BLOCKED)
    assert not game.do("play D1").state.sides[1].blocked


def test_the_snake_s_player_does_not_learn_the_blocked_hand_card():
    game = table("G5", "D1 D6").do("play G5, block hand")
    assert game.refusal("pick G1") is Why.NOT_PICKABLE
    assert [held.card for held in game.do("pick D1").state.view(0).hands[1]] == [None, None]


def test_two_blocks_can_be_in_force_at_once():
    game = table("G1 P1 | M1 | M6", "G5 D5").do("play G1, play G5, block 0, play D5, block 1")
    assert game.legal == "play P1"


def test_a_pushed_card_keeps_its_block_and_blocked_cards_alone_may_be_played():
    game = table("G1 | M1 | ?P1 M6", "G5 D2").do("play G1, play G5, block 0")
    assert game.do("play D2, push 1 0").legal == "play M1"


@pytest.mark.parametrize("earlier", [0, 26])
def test_the_fourth_hyena_loses_the_round_at_once_and_the_loser_names_the_leader(earlier):
    game = table("G6", "G4")
    game.state.sides[0].taken = tuple(cards("D4 M4 P4", CARDS))
    game.state.played = (None,) * earlier
    assert (game.do("play G6, play G4").state.scores, game.state.actor) == ([0, 1], CHANCE)
    assert (game.do(DEAL).state.actor, game.legal) == (0, "lead 0, lead 1")


def test_the_last_trick_asks_no_cheetah_and_a_second_round_wins_the_match():
    game = table("G3", "G1")
    game.state.played, game.state.scores = (None,) * 26, [1, 1]
    assert game.do("play G3, play G1").state.winners == (0,)
