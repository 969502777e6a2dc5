import pytest

from game.rules import CHANCE, GAMES, ONLOOKER
from game.rules.errors import Refusal
from game.rules.lumberjerks.cards import BEFORE_ROLL_JERKS, CARDS
from game.rules.lumberjerks.odds import Swing
from game.rules.lumberjerks.refusals import Why
from tests.game.rules.written import Written, cards, stacked


def camp(hands, chopped=(0, 0, 0), wildlife="", hippy=None):
    """Seat 0 is to chop, with this wildlife. Hands are split by bars. The deck holds Chop Again."""
    deck = GAMES["lumberjerks"].ruleset({"hippies": True}).deck
    game = Written("lumberjerks", 3, hippies=True).do(f"deal {stacked('', deck)}, first 0")
    state = game.state
    state.hands = [cards(hand, CARDS) for hand in hands.split("|")]
    state.scores, state.wildlife[0] = list(chopped), tuple(cards(wildlife, CARDS))
    state.hippies = [seat == hippy for seat in range(3)]
    return game


def test_rulebook_a_fox_turns_a_four_into_a_miss():
    state = camp("||", wildlife="fox").do("chop, roll 4").state
    assert (state.scores[0], state.wildlife[0]) == (0, ("fox",))


def test_rulebook_a_five_beats_the_fox_and_clears_the_tree():
    state = camp("||", wildlife="fox").do("chop, roll 5").state
    assert (state.scores[0], state.wildlife[0]) == (1, ())


def test_rulebook_skipping_removes_the_fox_and_draws_no_card():
    state = camp("||", wildlife="fox").do("skip").state
    assert (state.actor, state.wildlife[0], state.hands[0]) == (1, (), [])


def test_rulebook_the_super_axe_still_counts_on_a_chop_again():
    game = camp("super-axe||").do("play super-axe, chop, roll 1, play again, roll 2")
    assert (game.state.scores[0], game.state.actor, len(game.state.hands[0])) == (2, 1, 2)


def test_rulebook_the_rubber_axe_stops_a_seat_that_needs_one_more_card():
    game = camp("|rubber-axe|", (6, 0, 0)).do("chop, play rubber-axe, roll 6, play again, roll 6")
    assert (game.state.scores[0], game.state.winners) == (6, ())


@pytest.mark.parametrize(
    ("hands", "setting", "steps", "after"),
    [
        ("||", {}, "chop, roll 6", [5, 3, 3]),
        ("super-axe||", {}, "play super-axe, chop, roll 4", [5, 3, 3]),
        ("super-axe||", {"wildlife": "owl"}, "play super-axe, chop, roll 6", [4, 3, 3]),
        ("|butterfingers|", {}, "chop, roll 6, play butterfingers, roll 2", [3, 3, 3]),
        ("grow||", {}, "chop, roll 1, play grow 1", [3, 2, 3]),
        ("grow|back-at-ya|", {"hippy": 0}, "chop, roll 1, play grow 1, play back-at-ya", [1, 3, 3]),
        ("fertilizer||", {}, "play fertilizer 1", [3, 1, 3]),
        ("fertilizer||", {"hippy": 1}, "play fertilizer 1", [3, 0, 3]),
        ("|rain-dance|", {"hippy": 2}, "chop, play rain-dance", [2, 3, 1]),
        ("chainsaw||", {}, "play chainsaw", [4, 3, 3]),
    ],
)
def test_rolls_and_cards_change_three_half_cut_trees(hands, setting, steps, after):
    assert camp(hands, (3, 3, 3), **setting).do(steps).state.scores == after


@pytest.mark.parametrize(
    ("hands", "setting", "steps", "refused", "why"),
    [
        ("||", {}, "", "skip", Why.NOTHING_TO_SKIP),
        ("super-axe||", {"wildlife": "fox fox"}, "", "chop", Why.FORCED_SKIP),
        ("grow||", {}, "", "play grow 1", Why.CHOP_FIRST),
        ("grow||", {}, "chop, roll 1", "pass", Why.MUST_PLAY),
        ("grow||", {}, "chop, roll 1", "play grow 0", Why.OWN_TREE),
        ("hippy||", {"hippy": 1}, "chop, roll 1", "play hippy 1", Why.HAS_HIPPY),
        ("rubber-axe||", {}, "", "play rubber-axe", Why.RUBBER_AXE_MOMENT),
        ("chainsaw||", {"chopped": (6, 0, 0)}, "", "play chainsaw", Why.CHAINSAW),
        ("fertilizer||", {}, "", "play fertilizer 1", Why.FERTILIZER),
        ("rain-dance||", {}, "", "play rain-dance", Why.RAIN_DANCE),
        ("stampede||", {}, "", "play stampede 1", Why.STAMPEDE),
        ("repellent||", {}, "", "play repellent 1", Why.REPELLENT),
        ("sticky-fingers||", {}, "", "play sticky-fingers 1", Why.STICKY_FINGERS),
        ("sticky-fingers|owl|", {}, "play sticky-fingers 1", "pick fox", Why.NOT_PICKABLE),
    ],
)
def test_each_refusal_has_its_own_reason(hands, setting, steps, refused, why):
    assert camp(hands, **setting).do(steps).refusal(refused) is why


def test_a_played_super_axe_lifts_a_forced_skip():
    assert camp("super-axe||", wildlife="fox fox").do("play super-axe").legal == "chop, skip"


def test_a_roll_that_a_stampede_made_hopeless_still_happens():
    game = camp("|stampede|", wildlife="bear")
    game.state.wildlife[1] = (CARDS["bear"],)
    assert game.do("chop, play stampede 0, roll 6").legal == "play again"


def test_a_hand_of_jerk_cards_passes_and_all_remember_it():
    game = camp("rubber-axe back-at-ya stampede||").do("chop, roll 1, pass")
    assert game.state.view(1).sure_jerks == (3, 0, 0)


def test_the_asking_goes_round_once():
    assert camp("|fertilizer|chainsaw").do("chop, play chainsaw").state.actor == CHANCE


def test_a_six_moves_the_hippy_even_under_a_rubber_axe_unless_it_wins():
    game = camp("|rubber-axe|", hippy=0).do("chop, play rubber-axe, roll 6")
    assert game.legal == "shoo 1, shoo 2"
    assert camp("||", (6, 0, 0), hippy=0).do("chop, roll 6").state.winners == (0,)


def test_a_hippy_cannot_be_sent_back():
    assert camp("hippy|back-at-ya|").do("chop, roll 1, play hippy 1").state.hippies[1]


def test_an_empty_deck_is_made_of_exactly_the_discards():
    game = camp("owl owl||")
    game.state.deck, game.state.discards = [], cards("fox grow", CARDS)
    assert game.do("chop, roll 1").refusal("shuffle fox") is Refusal.CARD_MISSING
    assert game.do("shuffle fox grow").state.hands[0][-1] == "fox"


def test_only_the_victim_remembers_a_stolen_card_and_only_until_one_is_played():
    game = camp("sticky-fingers|fox|").do("play sticky-fingers 1, pick fox")
    assert [game.state.view(seat).loot for seat in (1, 2)] == [((0, 1, "fox"),), ()]
    assert not game.do("chop, roll 1, play fox 2").state.view(1).loot


@pytest.mark.parametrize(
    ("jerk", "before", "step"),
    [
        ("rubber-axe", "", "chop"),
        ("butterfingers", "chop", "roll 3"),
        ("back-at-ya", "chop, roll 1", "play grow 1"),
    ],
)
def test_nobody_else_can_tell_that_a_seat_is_asked(jerk, before, step):
    asked, plain = (camp(f"grow|{card}|").do(before) for card in (jerk, "owl"))
    first = plain.state.apply(plain.parse(step))[0]
    assert asked.do(step).state.view(1).actor == 1
    for viewer in (0, 2, ONLOOKER):
        assert asked.state.view(viewer) == first.view(viewer)


def test_a_fox_leaves_one_roll_in_three_and_no_critical_chop():
    assert (Swing(2).needs(), Swing(2).hits, Swing(2).needs(2)) == (5, 2, None)


def invited(game, step):
    """The seats of each window that the step opens."""
    moments = game.state.apply(game.parse(step))
    return [moment.window.seats for moment in moments if moment.window]


@pytest.mark.parametrize(
    ("before", "step", "answers", "seats"),
    [
        ("", "chop", BEFORE_ROLL_JERKS, (1, 2)),
        ("chop", "roll 1", ["butterfingers"], (0, 1, 2)),
        ("chop, roll 1", "play grow 2", ["back-at-ya"], (2,)),
    ],
)
def test_no_window_opens_once_every_answer_lies_in_the_discards(before, step, answers, seats):
    *others, last = (CARDS[name] for name in sorted(answers))
    for discards, windows in ((others, [seats]), ([*others, last], [])):
        game = camp("grow|owl|owl").do(before)
        game.state.discards = discards
        assert invited(game, step) == windows


def test_a_seat_without_cards_is_in_no_window():
    assert invited(camp("||owl"), "chop") == [(2,)]


@pytest.mark.parametrize(
    ("hands", "before", "step", "seats"),
    [
        ("|chainsaw owl|owl", "chop", "play chainsaw", (1, 2)),
        ("|owl|chainsaw owl", "chop", "play chainsaw", (2,)),
        ("fox|sticky-fingers|owl", "chop, play sticky-fingers 0", "pick fox", (1, 2)),
    ],
)
def test_one_more_window_opens_once_a_card_before_the_roll_has_worked(hands, before, step, seats):
    game = camp(hands).do(before)
    assert game.state.actor == CHANCE or game.state.asks_in_secret
    *earlier, last = game.state.apply(game.parse(step))
    assert last.window.seats == seats
    assert not any(moment.window for moment in earlier)
    assert last.view(ONLOOKER).scores == tuple(game.state.scores)
