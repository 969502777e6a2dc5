import pytest
from msgspec.structs import replace

from game.rules import GAMES, IllegalStepError
from game.teaching.lesson import Course, Cue, LessonError, lesson


def course_of(*cues):
    """A lesson on the deal of Awimbawé's, in which the rival leads."""
    real = lesson("awimbawe")
    return Course(replace(real, cues=(real.cues[0], *cues)), "Ada")


def finished(game):
    course = Course(lesson(game), "Ada")
    while not course.at_last_cue:
        course.advance()
    return course


def test_a_cue_can_stop_in_the_middle_of_a_step():
    course = course_of(Cue(steps=("play D4", "play D6"), until="TrickDecided", say="Look."))
    course.advance()
    assert course.stop < len(course.match.moments)
    assert len(course.match.moments[course.stop - 1].view(0).trick) == 2


def test_a_sentence_calls_the_rivals_by_their_names():
    course = course_of(Cue(say="Watch {rival1}."))
    course.advance()
    assert str(course.sentence) == f"Watch {course.match.seats[1].name}."


def test_unseen_steps_move_the_start_and_played_ones_do_not():
    course = course_of(Cue(unseen=("play D4",), steps=("play D6",), say="Look."))
    course.advance()
    feed = course.feed(0)
    assert len(feed.view.trick) == 1
    assert len(feed.news.view.trick) == 2


@pytest.mark.parametrize(
    ("cue", "error", "cause"),
    [
        (Cue(move="play D6", say="Too soon."), LessonError, "not being asked at: Too soon."),
        (Cue(until="Pushed", say="Never."), LessonError, "No Pushed happens before: Never."),
        (Cue(steps=("play D6",), say="Not the rival’s."), IllegalStepError, None),
    ],
)
def test_a_script_that_does_not_fit_its_game_is_refused(cue, error, cause):
    with pytest.raises(error, match=cause):
        course_of(cue).advance()


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_a_legal_game_that_the_learner_is_winning(game):
    course = finished(game)
    scores = course.match.view(0).scores
    best = min if game == "jalape-no" else max
    assert scores[0] == best(scores) != best(scores[1:])
    assert not course.cue.asks


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_short_and_keeps_the_learner_busy(game):
    cues = lesson(game).cues
    assert max(len(cue.say.split()) for cue in cues) <= 22
    assert sum(len(cue.say.split()) for cue in cues) <= 500
    assert sum(cue.asks for cue in cues) >= len(cues) / 4


@pytest.mark.parametrize(
    ("game", "powers"),
    [
        ("awimbawe", "mouse, rhinoceros, cheetah, hyena, snake, elephant, fight, flee"),
        ("jalape-no", "pepper of the trick’s colour, even your red pepper, costs 2 points"),
        (
            "jungle-brunch",
            "elephant, tiger, buffalo, monkey, snake, vulture, warthog, bat, cub, herd, hunger",
        ),
        (
            "lumberjerks",
            "chop again, grow, wildlife, hippy, super axe, rubber axe, butterfingers, back at ya, "
            "fertilizer, rain dance, stampede, sticky fingers, chainsaw, repellent, critical, skip",
        ),
    ],
)
def test_a_lesson_speaks_of_every_power(game, powers):
    said = " ".join(cue.say for cue in lesson(game).cues).lower()
    assert [power for power in powers.split(", ") if power not in said] == []
