"""Games with people in the seats, and no screen."""

import subprocess
import sys
from random import Random

import msgspec
import pytest

from game.ai.levels import Level
from game.play.encoding import decode, encode
from game.play.match import Match
from game.play.runner import NotAskedError
from game.rules import ALL_SEEING, GAMES, ONLOOKER, IllegalStepError
from tests.game.play.room import Room
from tests.lumberjerks_deals import dealt

EASY = Level.EASY
SEATINGS = {
    "alone": lambda counts: [EASY] * (counts[0] - 1) + [None],
    "people": lambda counts: [None] * counts[0],
    "mixed": lambda counts: [None if seat % 2 == 0 else EASY for seat in range(counts[-1])][:5],
}

WITHOUT_PYGAME = """
import sys
from random import Random
sys.modules["pygame"] = None
from game.rules import GAMES
from tests.game.play.room import Room

for key, game in GAMES.items():
    room = Room.new(key, [None] * game.players[0])
    list(room.play_out(Random(1)))
    print(key, room.public.over)
"""


def seated(game, seating="people"):
    return Room.new(game, SEATINGS[seating](GAMES[game].players))


def first_move(room):
    """Makes it, and returns its question."""
    question = room.settle().question
    room.answer(question.legal[0])
    return question


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_saved(game, seating):
    room = seated(game, seating)
    asked = {room.question.seat for _ in room.play_out(Random(1)) if room.question}
    assert asked == set(room.people)
    saved = Match(room.saves[-1])
    assert saved.over
    assert room.public.view == saved.view(ONLOOKER)
    assert room.runner.log(ONLOOKER) == [moment.event(ONLOOKER) for moment in saved.moments]


def test_no_game_needs_pygame(pytestconfig):
    command = [sys.executable, "-c", WITHOUT_PYGAME]
    told = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    assert told.splitlines() == [f"{key} True" for key in GAMES]


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_feed_holds_can_be_sent_and_read_back(game):
    room, rules, rng = seated(game), GAMES[game], Random(2)
    for _ in room.play_out(rng):
        feed = room.runner.feed(rng.choice([ONLOOKER, ALL_SEEING, *room.people]))
        for part in (feed.view, *(feed.news or ())):
            assert decode(rules, encode(part)) == part
        for step in feed.question.legal if feed.question else ():
            assert rules.parse(str(step)) == step
        rest = feed.window, feed.calls, feed.undo, feed.over
        kind = tuple[type(feed.window), frozenset[int], int | None, bool]
        assert msgspec.json.decode(msgspec.json.encode(rest), type=kind) == rest


@pytest.mark.parametrize("game", GAMES)
def test_an_answer_out_of_turn_or_stale_is_refused_and_changes_nothing(game):
    room = seated(game).settle()
    before, (seat, legal, position) = (room.steps, room.public), room.question
    for who, when in (((seat + 1) % 2, position), (ONLOOKER, position), (seat, position - 1)):
        with pytest.raises(NotAskedError):
            room.runner.submit(who, legal[0], when)
    assert (room.steps, room.public) == before


@pytest.mark.parametrize("game", GAMES)
def test_a_doubled_answer_is_refused_even_when_the_seat_is_asked_again(game):
    room = seated(game, "alone")
    seat, legal, position = first_move(room)
    for _ in range(2):
        with pytest.raises(NotAskedError):
            room.runner.submit(seat, legal[0], position)
        room.settle()
    assert room.question.seat == seat


@pytest.mark.parametrize("step", ["play bear 1", "roll 6", "pass"])
def test_an_illegal_step_is_refused_and_the_question_stays(step):
    room = Room(dealt([None, None], ["again again"] * 2)).settle()
    question = room.question
    with pytest.raises(IllegalStepError):
        room.answer(step)
    assert (room.steps, room.question) == ([], question)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_is_asked_until_the_news_has_been_shown(game):
    room = seated(game)
    room.runner.update(60)
    assert room.public.news
    assert not room.question


@pytest.mark.parametrize("game", GAMES)
def test_alone_undo_goes_back_to_the_last_question_and_chance_repeats_itself(game):
    room = seated(game, "alone").settle()
    assert room.public.undo is None
    before, (seat, legal, position) = room.steps, first_move(room)
    after = room.settle().steps
    assert room.public.undo == seat
    room.runner.undo()
    assert room.settle().steps == before == list(room.saves[-1].steps)
    assert room.saves[-1].details.assisted
    with pytest.raises(NotAskedError):
        room.runner.submit(seat, legal[0], position)
    assert room.play(legal[0]).steps == after


def test_among_people_undo_names_whose_move_it_takes_back():
    room = seated("jalape-no").settle()
    before, mover = room.steps, first_move(room).seat
    assert room.settle().question.seat != mover == room.public.undo
    room.runner.undo()
    assert (room.settle().steps, room.question.seat) == (before, mover)


def test_among_people_a_roll_cannot_be_undone():
    room = Room(dealt([None, None], ["again again"] * 2, "chop, roll 1, play again, roll 1"))
    assert room.settle().public.undo is None
    room.runner.undo()
    assert room.runner.record.steps[-1] == "roll 1"


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_for_the_asked_seat_alone_and_lasts_until_it_answers(game):
    room = seated(game).settle()
    seat, legal, _ = room.question
    other = (seat + 1) % 2
    room.runner.ask_hint(other)
    assert not room.runner.record.details.assisted
    room.runner.ask_hint(seat)
    assert room.saves[-1].details.assisted
    step = room.runner.feed(seat).hint.step
    assert step in legal
    assert room.public.hint is room.runner.feed(other).hint is None
    room.play(step)
    assert not any(room.runner.feed(each).hint for each in room.people)
