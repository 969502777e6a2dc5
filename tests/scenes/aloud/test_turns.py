"""What a turn of a trick game tells unasked, as a glance at the table would."""

import re
from itertools import islice
from random import Random

import pytest
from pygame import K_END, K_F3, K_HOME

from game.rules.awimbawe.cards import SKY
from game.rules.awimbawe.events import Played
from scenes.aloud.sheets import teller_of
from scenes.games.jalape_no.stakes import stake
from tests.scenes.aloud.test_tables import sit_down


@pytest.mark.parametrize("game", ["awimbawe", "jalape-no"])
def test_the_allowed_cards_are_named_if_some_are_not_and_two_keys_reach_their_ends(ear, game):
    sit_down(ear, game)
    kinds = set()
    for scene in islice(ear.play_on(ear.by_keyboard, Random(1)), 5):
        lists = [line for line in ear.hear() if line.startswith("You may choose")]
        cards = scene.piece_input.hotspots()
        names = [str(teller_of(scene).name(each.piece)) for each in cards if each.default]
        kinds.add(dimmed := len(names) < len(cards))
        assert lists == ([f"You may choose: {', '.join(names)}."] if dimmed else [])
        if dimmed:
            assert ear.hear(K_END)[-1].startswith(names[-1])
            assert ear.hear(K_HOME)[-1].startswith(names[0])
    assert kinds == {True, False}


def test_a_trick_that_would_cost_points_and_the_last_trick_are_announced(ear):
    sit_down(ear, "jalape-no", options={"rounds": 1})
    costly = last = 0
    for scene in ear.play_on(ear.by_keyboard, Random(1)):
        said, view = " ".join(ear.hear()), scene.presenter.audible_view
        cost = stake(view, 0)
        told = re.search(r"costs (\d+) points? for Ann", said)
        assert (int(told[1]) if told else 0) == (cost.points if cost else 0)
        assert ("This trick" in said) == view.may_end_round
        costly, last = costly + ("Taking it" in said), last + view.may_end_round
    assert costly and last


def test_cards_with_one_rule_are_told_together(ear):
    sit_down(ear, "jalape-no")
    ear.hear(K_F3)
    hand, said = ear.scene.presenter.audible_view.hands[0], ear.hear(K_F3)
    assert len(said) == len({card.colour for card in hand}) < len(hand)
    assert sum(line.count(",") + 1 for line in said) == len(hand)


def test_a_played_animal_is_followed_by_its_rank(ear):
    sit_down(ear, "awimbawe")
    said = [line for _ in islice(ear.play_on(ear.by_keyboard, Random(1)), 3) for line in ear.hear()]
    played = [e for e in ear.scene.presenter.performed if isinstance(e, Played)]
    animals = [event for event in played if event.card.suit is not SKY]
    assert animals
    for event in animals:
        line = str(ear.scene.table.context.narrator.tell(event))
        assert said[said.index(line) + 1] == f"It is a {event.card.rank}."
