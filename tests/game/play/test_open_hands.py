"""With open hands people see each other's cards. Computers neither look nor show theirs."""

from itertools import islice
from random import Random

import pytest

from game.ai.levels import Level
from game.ai.player import choose
from game.play import computers
from game.play.match import Match
from game.play.seating import Seat
from game.rules import ALL_SEEING, ONLOOKER
from tests.game.play.room import Room

SITTERS = (None, Level.HARD, None)


def room(game):
    seats = [Seat(level=each) for each in SITTERS]
    return Room(Match.new(game, seats, {"open-hands": True}, seed=2).record)


@pytest.mark.parametrize("game", ["jalape-no", "jungle-brunch", "lumberjerks"])
def test_every_feed_shows_the_peoples_hands_and_never_the_computers(game):
    table, dealt = room(game), 0
    for _ in islice(table.play_out(Random(0)), 150):
        truth = table.runner.feed(ALL_SEEING)
        for audience in (ONLOOKER, 0, 2):
            feed = table.runner.feed(audience)
            pairs = [(feed.view, truth.view)]
            pairs += [(feed.news.view, truth.news.view)] if feed.news else []
            for view, whole in pairs:
                assert view.viewer == audience
                assert view.hands[::2] == whole.hands[::2]
                assert not any(view.hands[1])
                dealt += all(whole.hands)
    assert dealt


@pytest.mark.parametrize("game", ["jalape-no", "jungle-brunch", "lumberjerks"])
def test_a_computer_is_given_only_its_own_hand(game, monkeypatch):
    views = []

    def spy(key, view, level, seed, *_, **habit):
        views.append(view)
        return choose(key, view, level, seed, **habit)

    monkeypatch.setattr(computers, "choose", spy)
    list(islice(room(game).play_out(Random(0)), 150))
    assert views
    assert not any(card for view in views for hand in view.hands[::2] for card in hand)
