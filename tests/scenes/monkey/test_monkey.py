from dataclasses import replace

import pytest

from scenes.menus.home import HomeScene
from scenes.night.podium import PodiumScene
from scenes.phones.hand_sheet import hand_sheet
from scenes.table.scene import TableScene
from tests.scenes.monkey.monkey import Monkey
from tests.scenes.monkey.screens import missed_screens
from tests.scenes.phones.tables import invite, short_game


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(seed):
    monkey = Monkey(seed)
    seen = monkey.run(2000)
    monkey.close()
    assert seen[TableScene]
    assert len(seen) > 8


def test_a_seed_does_the_same_each_time(tmp_path, monkeypatch):
    def outcome(home):
        monkeypatch.setenv("WILDTABLE_HOME", str(tmp_path / home))
        monkey = Monkey(7)
        seen = monkey.run(400)
        monkey.close()
        return seen, monkey.rng.random()

    assert outcome("first") == outcome("second")


def test_a_screen_counts_as_missed_until_it_or_an_heir_is_reached():
    before, after = missed_screens([HomeScene]), missed_screens([HomeScene, PodiumScene])
    assert set(before) - set(after) == {"PodiumScene", "StandScene"}


def test_a_sheet_with_a_rivals_cards_is_noticed(monkeypatch):
    def peeking(table, feed, *rest):
        rival = monkey.scene.runner.feed(1 - feed.view.viewer)
        view = replace(rival.view, viewer=feed.view.viewer, hands=rival.view.hands[::-1])
        return hand_sheet(table, replace(feed, view=view), *rest)

    monkey = Monkey(0)
    invite(monkey, short_game("awimbawe", 2), [0])
    monkey.crowd.arrive()
    monkey.check_at_rest()
    assert monkey.tally["sheets checked"] == 1
    monkeypatch.setattr("scenes.phones.link.hand_sheet", peeking)
    monkey.app.routes.to_table(monkey.record)
    with pytest.raises(AssertionError, match="differs from the seat's view"):
        monkey.check_at_rest()
    monkey.close()
