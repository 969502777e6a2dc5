"""Two games that differ only in what an audience may not know give it equal feeds."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import ALL_SEEING, CHANCE, GAMES, ONLOOKER
from tests.game.play.room import Room
from tests.lumberjerks_deals import dealt

PLAIN = "again again"
COMPUTER = Level.MEDIUM


def twins(game, rng):
    """Two rooms of people, whose games differ by two cards that changed places in a shuffle."""
    match = Match.new(game, [Seat()] * min(3, GAMES[game].players[-1]), seed=rng.randrange(1000))
    record = match.record
    while match.actor == CHANCE:
        match.take(match.chance())
    shuffles = [step.split() for step in match.record.steps]
    cards = rng.choice([each for each in shuffles if len(each) > 9])
    one, other = rng.randrange(2, 9), rng.randrange(9, len(cards))
    cards[one], cards[other] = cards[other], cards[one]
    swapped = record.with_details(outcomes=tuple(map(" ".join, shuffles)))
    return Room(record), Room(swapped)


def in_step(rooms, audience, rng):
    """Plays both alike, and yields for as long as the rules have told the audience the same."""
    for _ in range(120):
        news = [room.runner.feed(audience).news for room in rooms]
        if all(news) and news[0] != news[1]:
            return
        yield
        first, second = (room.question.legal if room.question else [None] for room in rooms)
        if not (both := [step for step in first if step in second]) or rooms[0].public.over:
            return
        step = rng.choice(both)
        for room in rooms:
            room.tick(lambda _, step=step: step)


@pytest.mark.parametrize("audience", [ONLOOKER, 1])
@pytest.mark.parametrize("game", GAMES)
def test_the_runner_adds_no_secret_to_what_the_rules_tell(game, audience):
    rng, secrets = Random(1), 0
    for _ in range(12):
        rooms = one, other = twins(game, rng)
        for _ in in_step(rooms, audience, rng):
            assert one.runner.feed(audience) == other.runner.feed(audience)
            secrets += one.runner.feed(ALL_SEEING) != other.runner.feed(ALL_SEEING)
    assert secrets > 100


def one_turn(record, audience, caller=None):
    """The feeds and saves of seat 0's turn: a miss, and Grow on seat 1. Nobody responds."""
    room, feeds, called_in = Room(record), [], set()
    for _ in range(100):
        feed = room.runner.feed(audience)
        feeds.append((feed, room.runner.log(audience)))
        if feed.view.chopper == 1:
            return feeds, room.saves
        if caller and feed.window and feed.view.phase not in called_in:
            called_in.add(feed.view.phase)
            room.runner.call(caller)
        room.tick(lambda legal: min(legal, key=preference))
    raise AssertionError("the turn does not end")


def preference(step):
    return [str(step) != each for each in ("chop", "play grow 1", "pass")]


def jerk_deals(sitters):
    rivals = [PLAIN, PLAIN], ["back-at-ya butterfingers", "chainsaw again"]
    return [dealt(sitters, ["grow again", *hands], rolls=[1]) for hands in rivals]


@pytest.mark.parametrize("audience", [ONLOOKER, 0])
@pytest.mark.parametrize(
    ("sitters", "caller"),
    [
        ([None, None, None], None),
        ([None, None, None], 1),
        ([None, None, None], 2),
        ([None, None, COMPUTER], 1),
        ([None, COMPUTER, None], None),
        ([None, COMPUTER, COMPUTER], None),
    ],
)
def test_no_feed_tells_who_holds_a_jerk_card(sitters, caller, audience):
    plain, armed = jerk_deals(sitters)
    if sitters[1]:  # A computer would send the card back.
        armed = dealt(sitters, ["grow again", "butterfingers again", "chainsaw again"], rolls=[1])
    feeds, saves = one_turn(armed, audience, caller)
    assert "pass" in saves[-1].steps
    assert feeds == one_turn(plain, audience, caller)[0]


@pytest.mark.parametrize("last", ["chop", "roll 1", "play grow 1"])
def test_a_continued_game_does_not_tell_it_either(last):
    def continued(record):
        saved = next(each for each in one_turn(record, ONLOOKER)[1] if each.steps[-1] == last)
        return one_turn(replace(record, steps=saved.steps), ONLOOKER)[0]

    plain, armed = map(continued, jerk_deals([None] * 3))
    assert plain[0][0].window
    assert plain == armed
