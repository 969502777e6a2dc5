from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.analysis.timeline import Stretch, Timeline
from game.play.match import Match
from game.rules import ALL_SEEING, GAMES
from tests.histories import finished


def shown(timeline, start, end, viewer):
    stretch, sights = Stretch(timeline, start, end), []
    while news := stretch.feed(viewer).news:
        sights.append(news)
        stretch.mark_shown()
    return sights


@pytest.mark.parametrize("viewer", [1, ALL_SEEING])
@pytest.mark.parametrize("game", GAMES)
def test_going_from_stop_to_stop_shows_every_event_once_and_a_line_at_a_time(game, viewer):
    timeline, match = Timeline(finished(game)), Match(finished(game))
    seen = shown(timeline, 0, timeline.start, viewer)
    for start, end in pairwise(timeline.stops(viewer)):
        sights = shown(timeline, start, end, viewer)
        assert sights
        assert sum(bool(timeline.narrator.tell(sight.event)) for sight in sights) <= 1
        seen += sights
    assert seen == [moment.seen_by(viewer) for moment in match.moments]
    assert timeline.view(timeline.end, viewer) == match.view(viewer)


@pytest.mark.parametrize("game", GAMES)
def test_the_position_before_a_step_is_the_one_in_which_it_was_taken(game):
    record = finished(game)
    half = len(record.steps) // 2
    timeline, earlier = Timeline(record), replace(record, steps=record.steps[:half])
    assert timeline.view(timeline.before(half), 0) == earlier.end().view(0)


def test_a_record_without_steps_has_one_stop():
    assert Timeline(replace(finished(), steps=())).stops(0) == [0]
