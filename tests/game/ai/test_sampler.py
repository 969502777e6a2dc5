"""Guessed worlds agree with all that the seat has seen, and lean only as rivals' plays tell."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from game.ai import beliefs
from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.player import choose
from game.rules import GAMES
from game.rules.awimbawe.cards import SKY
from game.rules.awimbawe.steps import Play
from game.rules.jalape_no import cards as jalape
from game.rules.jalape_no.view import JalapeNoView
from game.rules.jungle_brunch import serving
from game.rules.jungle_brunch.cards import ANIMALS, BUFFALO, CUB, MENUS, PLANTS
from game.rules.lumberjerks.cards import AGAIN, BEAR, CHAINSAW, JERKS
from game.rules.lumberjerks.view import Loot
from tests.game.ai.positions import SOME_TABLES, after, decisions
from tests.game.rules.probes import PROBES
from tests.games import random_game, table_id

SAMPLES = 1500


@pytest.fixture
def no_tells(monkeypatch):
    monkeypatch.setattr(beliefs, "_BELIEVED", 0)


def guesses(game, view, count=SAMPLES):
    model, rng = definition_of(game).model(view), Random(1)
    return [model.guess(rng) for _ in range(count)]


def assert_share(hits, expected):
    """To within four standard errors."""
    hits = list(hits)
    error = sqrt(expected * (1 - expected) / len(hits))
    assert sum(hits) / len(hits) == pytest.approx(expected, abs=4 * error)


@pytest.mark.parametrize("table", SOME_TABLES, ids=table_id)
def test_a_guess_looks_the_same_to_the_seat_and_holds_every_card_once(table):
    for state in decisions(table, seeds=range(2), every=3):
        view = state.view(state.actor)
        for world in guesses(table[0], view, 2):
            assert world.view(state.actor) == view
            assert set(world.legal()) == set(state.legal())
            found, expected = PROBES[table[0]].cards(world)
            assert Counter(found) == Counter(expected)


def awimbawe(rival_hand, *steps):
    """Seat 0 leads. Six of the 14 cards that it cannot see are seat 1's hand."""
    unseen = ["G2", "G3", "M1", "M2", "M3", "M6", "P2", "P3", "P5", "P6", "D2", "D3", "E7", "E8"]
    down = [card for card in unseen if card not in rival_hand.split()]
    first = ["G1 G4 G5 G6 D1 D5", *down[:4], "E9 E10 D6 M5"]
    second = [rival_hand, *down[4:], "M4 P4 P1 D4"]
    return after("awimbawe", 2, " ".join(["deal", *first, *second]), *steps)


def names(cards):
    return set(map(str, cards))


def test_awimbawe_spreads_unseen_cards_evenly_over_hand_and_piles():
    worlds = guesses("awimbawe", awimbawe("M1 M2 M3 M6 P2 P3").view(0))
    for card in ("G2", "E8"):
        assert_share((card in names(w.sides[1].hand) for w in worlds), 6 / 14)
        assert_share((card in names(w.sides[0].face_down) for w in worlds), 4 / 14)


def test_a_land_not_followed_is_missing_from_the_hand_but_may_lie_face_down(no_tells):
    view = awimbawe("M1 M2 M3 M6 P2 P3", "play G6", "play M1").view(0)
    worlds = guesses("awimbawe", view)
    assert not any(names(w.sides[1].hand) & {"G2", "G3", "E7", "E8"} for w in worlds)
    assert_share(("G2" in names(w.sides[1].face_down) for w in worlds), 4 / 8)
    assert_share(("P6" in names(w.sides[1].hand) for w in worlds), 5 / 9)


def test_a_blocked_card_may_be_of_the_land_not_followed(no_tells):
    steps = ("play G5", "block hand", "pick G2", "play M1")
    worlds = guesses("awimbawe", awimbawe("M1 G2 M3 M6 P2 P3", *steps).view(0))
    held = [len(names(w.sides[1].hand) & {"G2", "G3", "E7", "E8"}) for w in worlds]
    assert set(held) == {0, 1}
    # 4 * C(9, 4) hands have one such card, hit by one pick in five; C(9, 5) have none.
    assert_share(held, 504 / 5 / (504 / 5 + 126))


def test_awimbawe_guesses_would_have_allowed_every_answer_that_the_rival_gave():
    checked = 0
    for seed in range(12):
        duties = []
        for state, step in random_game(("awimbawe", 2, {}), seed):
            if state.round > 1:
                break
            if state.actor == 1 and state.trick and isinstance(step, Play):
                led, side = state.trick[0].card.suit, state.sides[1]
                if step.card.suit is not led:
                    duties.append(({led, SKY} - {step.card.suit}, side.hand_blocks()))
            elif state.actor == 0:
                (world,) = guesses("awimbawe", state.view(0), 1)
                for suits, blocks in duties:
                    checked += 1
                    assert sum(card.suit in suits for card in world.sides[1].hand) <= blocks
    assert checked


def test_a_face_up_card_pushed_under_a_pile_is_remembered():
    steps = ("play G6", "play G2", "push 0 1")
    state = awimbawe("G2 M2 M3 M6 P2 P3", *steps)
    assert {str(w.sides[0].piles[1][0]) for w in guesses("awimbawe", state.view(0), 20)} == {"E9"}


@pytest.mark.parametrize("players", [4, 9])
def test_a_seat_that_did_not_follow_has_none_of_that_colour(players):
    checked = 0
    for state in decisions(("jalape-no", players, {}), every=5):
        view = state.view(state.actor)
        for world in guesses("jalape-no", view, 2):
            for hand, voids in zip(world.hands, view.voids, strict=True):
                checked += len(voids)
                assert not {card.colour for card in hand} & voids
    assert checked


@pytest.mark.parametrize(
    ("voids", "unseen"),
    [(("R", "", "Y"), "R2 R3 Y2 Y3 G2 G3"), (("R", "Y", "G"), "R2 Y2 G2")],
    ids=["uneven", "only by passing round"],
)
def test_every_deal_that_fits_the_voids_is_equally_likely(voids, unseen, monkeypatch):
    cards = tuple(jalape.CARDS[name] for name in unseen.split())
    size = len(cards) // 3
    monkeypatch.setattr(JalapeNoView, "unseen", cards)
    monkeypatch.setattr(JalapeNoView, "voids", tuple(map(frozenset, ("", *voids))))
    view = next(decisions(("jalape-no", 4, {}))).view(0)
    view = replace(view, hands=(view.hands[0], *[(None,) * size] * 3))
    deals = {
        tuple(frozenset(order[start : start + size]) for start in range(0, len(cards), size))
        for order in permutations(cards)
        if all(card.colour != voids[place // size] for place, card in enumerate(order))
    }
    # Guesses that follow one another are alike, so only every fourth is counted.
    worlds = guesses("jalape-no", view, 4 * 1000)[::4]
    found = [tuple(map(frozenset, world.hands[1:])) for world in worlds]
    assert set(found) == deals
    for deal in deals:
        assert_share((each == deal for each in found), 1 / len(deals))


def test_jungle_brunch_deals_what_a_seat_has_not_played_evenly():
    states = decisions(("jungle-brunch", 2, {}))
    state = next(s for s in states if s.round == 4 and not any(s.pairs))
    rival = 1 - state.actor
    left = Counter([*state.hands[rival], *state.decks[rival]])
    worlds = guesses("jungle-brunch", state.view(state.actor), 600)
    assert all(Counter([*w.hands[rival], *w.decks[rival]]) == left for w in worlds)
    for card in (card for card, copies in left.items() if copies == 1):
        assert_share((card in world.hands[rival] for world in worlds), 6 / 16)


def test_a_face_up_buffalo_is_taken_for_half_of_a_herd_more_often_than_by_chance():
    state = next(decisions(("jungle-brunch", 3, {})))
    seat, pair = state.actor, (ANIMALS["B6"], ANIMALS["snake"])
    rest = list((Counter(state.ruleset.animals) - Counter(pair)).elements())
    state.hands[seat], state.decks[seat] = [*pair, *rest[:4]], tuple(rest[4:])
    state.plants = [PLANTS[name] for name in ("g6", "g5", "b3", "n2", "n3")]
    serving.play(state, *pair)
    worlds = guesses("jungle-brunch", state.view(state.actor), 300)
    assert sum(w.pairs[seat][1].species is BUFFALO for w in worlds) / 300 > 1.5 * 5 / 21


def test_a_rival_who_let_a_trick_go_is_less_likely_to_hold_the_card_that_wins_it():
    def holds_elephant(*steps):
        worlds = guesses("awimbawe", awimbawe("M1 M2 M3 G2 P2 P3", *steps).view(0), 300)
        return sum("M6" in names(world.sides[1].hand) for world in worlds)

    assert holds_elephant("play M5", "pass", "play M1") < holds_elephant() / 2


def test_jalape_no_guesses_put_more_cards_in_the_right_hands_by_reading_the_play(monkeypatch):
    state, rng, states = GAMES["jalape-no"].start(3), Random(0), []
    while not state.winners:
        if state.actor < 0:
            state.advance(state.draw(rng))
        else:
            states.append(state.copy())
            state.advance(choose("jalape-no", state.view(state.actor), Level.MEDIUM, len(states)))

    def right():
        return sum(
            len({*guessed} & {*real})
            for state in states
            for world in guesses("jalape-no", state.view(state.actor), 10)
            for guessed, real in zip(world.hands, state.hands, strict=True)
        )

    reading = right()
    monkeypatch.setattr(beliefs, "_BELIEVED", 0)
    assert reading > right()


def test_the_face_down_card_beside_a_cub_is_a_parent():
    states = decisions(("jungle-brunch", 2, {}), seeds=range(20))
    state = next(
        s for s in states if not s.acting and any(p and p[0].species is CUB for p in s.pairs)
    )
    worlds = guesses("jungle-brunch", state.view(state.actor), 100)
    hidden = {world.pairs[1 - state.actor][1] for world in worlds}
    assert len(hidden) > 1
    assert all(card.species in MENUS for card in hidden)


@pytest.fixture
def lumber_view():
    """Seat 0 of three is to act. Each rival holds two cards, and no Jerk card has been seen."""
    states = decisions(("lumberjerks", 3, {}), seeds=range(50))
    state = next(s for s in states if s.actor == 0 and not s.discards and not JERKS & {*s.hands[0]})
    assert [len(hand) for hand in state.hands[1:]] == [2, 2]
    return state.view(0)


def test_lumberjerks_deals_unseen_cards_in_proportion(lumber_view):
    worlds = guesses("lumberjerks", lumber_view)
    share = lumber_view.unseen.count(AGAIN) / len(lumber_view.unseen)
    assert_share((card is AGAIN for world in worlds for card in world.hands[1]), share)
    assert_share((world.deck[-1] is AGAIN for world in worlds), share)


def test_a_thief_holds_the_loot_and_a_seat_that_passed_holds_jerk_cards(lumber_view):
    view = replace(lumber_view, loot=(Loot(1, 0, BEAR),), sure_jerks=(0, 0, 2))
    for world in guesses("lumberjerks", view, 50):
        assert BEAR in world.hands[1]
        assert JERKS.issuperset(world.hands[2])


def test_a_card_that_missed_the_shuffle_is_in_some_hand(lumber_view):
    worlds = guesses("lumberjerks", replace(lumber_view, unshuffled=(CHAINSAW,)), 400)
    assert not any(CHAINSAW in world.deck for world in worlds)
    assert_share((CHAINSAW in world.hands[1] for world in worlds), 1 / 2)


def test_the_cards_remembered_from_a_shuffle_really_are_in_hands():
    remembered = 0
    for state, _ in random_game(("lumberjerks", 5, {}), seed=0):
        if len(state.deck) > 60:  # A short deck brings the shuffle sooner.
            state.deck, state.discards = state.deck[:3], state.deck[3:]
        held = Counter(card for hand in state.hands for card in hand)
        assert Counter(state.unshuffled) <= held
        remembered += len(state.unshuffled)
        if state.unshuffled and state.actor >= 0:
            (world,) = guesses("lumberjerks", state.view(state.actor), 1)
            assert Counter(state.unshuffled) <= Counter(c for hand in world.hands for c in hand)
    assert remembered
