"""The ending of Jalape-NO!, and what is told about the game."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.play.match import Match
from game.rules import ONLOOKER
from game.rules.jalape_no.cards import CARDS
from game.rules.jalape_no.events import PeppersWon, Played, TrickDecided
from game.storage.settings import Speed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.highlights import highlights
from scenes.table.cast.cues import Expression
from scenes.table.dialogs.victory import VictoryScene
from tests.games import random_record
from tests.scenes.games.jalape_no.test_table import first_position, position, written

NAMES = ("Ana", "Ben", "Cy")


def trick(winner, **peppers):
    played = [Played(seat, CARDS[card], leads=False) for card, seat in peppers.items()]
    return [*played, PeppersWon(winner, tuple(CARDS[card] for card in peppers))]


def told(log, sheet, winners=(0,)):
    scores = tuple(map(sum, zip(*sheet, strict=True)))
    view = replace(Match(position(0)).view(ONLOOKER), sheet=sheet, scores=scores, winners=winners)
    losers = {0, 1, 2} - set(winners)
    return [str(feat.sentence) for feat in highlights(log, view, NAMES, losers)]


def test_a_mouthful_is_told_and_ones_own_pepper_is_not_swallowed_again():
    log = [*trick(2, R1=0, G1=1, Y1=2), *trick(2, B1=0)]
    assert told(log, ((0, 2, 9), (0, 5, 8))) == [
        "Ana got through 2 rounds without a point.",
        "Cy took 3 peppers in one trick.",
        "Cy bravely swallowed 3 peppers.",
    ]


def test_without_a_mouthful_the_best_passer_is_told_and_a_losers_clean_round():
    log = [*trick(2, R1=1), *trick(0, G1=1), *trick(2, Y1=2), *trick(1, G1=0)]
    assert told(log, ((4, 6, 0), (3, 5, 20))) == [
        "Ana kept cool in round 2, with 3 points.",
        "Ben passed 2 peppers on.",
        "Cy got through 1 round without a point.",
    ]


def test_a_loser_is_not_praised_for_the_worst_score_of_a_round():
    log = [TrickDecided(winner, CARDS["R5"], followed=True) for winner in (2, 0, 2, 1, 1)]
    assert told(log, ((0, 7, 10),))[-1] == "Cy dodged 3 tricks."
    assert told(log, ((0, 7, 10), (0, 5, 4)))[-1] == "Cy kept cool in round 2, with 4 points."


def test_the_feats_of_a_recorded_game_are_the_winners_first_and_the_last_seats_last():
    match = Match(random_record(("jalape-no", 3, {}), 0))
    view = match.view(ONLOOKER)
    first, *_, last = highlights([moment.event for moment in match.moments], view, NAMES, range(3))
    assert (view.scores[first.seat], view.scores[last.seat]) == (min(view.scores), max(view.scores))


def test_the_losers_boil_over_from_the_hottest_before_the_coolest_is_crowned(driver, monkeypatch):
    driver.open(first_position(4, lambda v: v.round == 5 and v.ends_round and v.to_play == (0,)))
    table, boiled = driver.scene.table, []

    def react(seat, expression, seconds=0):
        if expression is Expression.FIRE and table.stage.remark == words.WHO_IS_COOLEST:
            boiled.append(seat)

    monkeypatch.setattr(table.context.cast, "react", react)
    driver.app.speed_override = Speed.FAST
    driver.by_click(driver.legal_offers()[0])
    driver.wait()
    view = table.stage.view
    assert isinstance(driver.top, VictoryScene)
    assert [view.scores[seat] for seat in boiled] == sorted(view.scores, reverse=True)[:-1]
    assert str(words.COOLEST.format(count=1)) in dict(written(driver, monkeypatch))


@pytest.mark.parametrize("winners", [1, 2, 9])
def test_everybody_has_a_place_of_their_own_above_the_band(driver, winners):
    driver.sit_down("jalape-no", [None] * 9)
    table = driver.scene.table
    view = replace(table.stage.view, scores=(0,) * winners + (5,) * (9 - winners))
    places = table.layout._finale.places(replace(view, winners=tuple(range(winners))))
    assert sorted(places) == list(range(9))
    assert all(box.x >= 0 and box.right <= 1280 and box.bottom < 490 for box in places.values())
    assert not any(one.overlap(other) for one, other in combinations(places.values(), 2))
