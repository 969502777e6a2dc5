from random import Random

import pytest
from msgspec.structs import replace

from game.play.seating import Seat
from game.rules import GAMES, IllegalStepError
from game.teaching.lesson import Answer, Course, Cue, LessonError, first_game, lesson
from tests.game.teaching.walk import every_line


def course_of(*cues):
    """A lesson on the deal of Awimbawé's, in which the rival leads."""
    real = lesson("awimbawe")
    return Course(replace(real, cues=(real.cues[0], *cues)), "Ada")


def answered(game, asked, move):
    """The course just after a move, at the first cue that has these words in it."""
    course = Course(lesson(game), "Ada")
    next(line for line in every_line(course) if asked in line.say)
    course.play(course.match.game.parse(move))
    return course


def test_a_cue_can_stop_in_the_middle_of_a_step():
    course = course_of(Cue(steps=("play D4", "play D6"), until="TrickDecided", say="Look."))
    course.go_on()
    assert course.stop < len(course.match.moments)
    assert len(course.match.moments[course.stop - 1].view(0).trick) == 2


def test_a_sentence_calls_the_rivals_by_their_names():
    course = course_of(Cue(say="Watch {rival1}."))
    course.go_on()
    assert str(course.sentence) == f"Watch {course.match.seats[1].name}."


def test_unseen_steps_move_the_start_and_played_ones_do_not():
    course = course_of(Cue(unseen=("play D4",), steps=("play D6",), say="Look."))
    course.go_on()
    feed = course.feed(0)
    assert len(feed.view.trick) == 1
    assert len(feed.news.view.trick) == 2


@pytest.mark.parametrize(
    ("cue", "error", "cause"),
    [
        (Cue(moves=("play D6",), say="Too soon."), LessonError, "not being asked at: Too soon."),
        (Cue(until="Pushed", say="Never."), LessonError, "No Pushed happens before: Never."),
        (Cue(steps=("play D6",), say="Not the rival’s."), IllegalStepError, None),
    ],
)
def test_a_script_that_does_not_fit_its_game_is_refused(cue, error, cause):
    with pytest.raises(error, match=cause):
        course_of(cue).go_on()


def test_a_move_gets_its_own_answer_and_undo_goes_back_to_the_choice():
    answers = Answer(to=("lead 0",), say="You."), Answer(to=("lead 1",), say="Pip.", undo=True)
    cheetah = Cue(steps=("play D4", "play D6", "play M3"), say="Who?", answers=answers)
    course = course_of(cheetah, Cue(say="Done."))
    course.go_on()
    before, (mine, rivals) = course.match.record, course.moves
    assert not course.can_undo
    course.play(rivals)
    assert (course.line.say, course.must_undo) == ("Pip.", True)
    course.undo()
    assert (course.line, course.match.record) == (cheetah, before)
    course.play(mine)
    course.go_on()
    course.go_back()
    assert (course.line.say, course.must_undo) == ("You.", False)
    assert course.match.record.steps == (*before.steps, "lead 0")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_chosen_a_lesson_is_a_legal_game_that_the_learner_is_winning(game, seed):
    course = Course(lesson(game), "Ada")
    heard = set(every_line(course, Random(seed).choice))
    cues = course.lesson.cues
    assert heard == {*cues, *(answer for cue in cues for answer in cue.answers)}
    scores = course.match.view(0).scores
    best = min if game == "jalape-no" else max
    assert scores[0] == best(scores) != best(scores[1:])


@pytest.mark.parametrize(
    ("game", "asked", "move", "said", "scores"),
    [
        ("jalape-no", "last chance", "play R1", "no points", (0, 14, 4)),
        ("jungle-brunch", "Pick some nuts", "eat n2", "That is 2 points", (2, 0, 0)),
        ("lumberjerks", "be a jerk", "play grow 1", "Pip’s tree grew back", (3, 1, 1)),
        ("lumberjerks", "be a jerk", "play grow 2", "whole again", (3, 2, 0)),
        ("lumberjerks", "Chop or skip", "chop", "you miss", (2, 1, 1)),
    ],
)
def test_an_answer_tells_what_the_move_did(game, asked, move, said, scores):
    course = answered(game, asked, move)
    assert said in str(course.sentence)
    assert tuple(course.match.view(0).scores) == scores


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_short_and_gives_the_learner_choices(game):
    cues = lesson(game).cues
    answers = [answer for cue in cues for answer in cue.choices.values()]
    first_answers = [cue.answers[0] for cue in cues if cue.answers and not cue.moves]
    assert max(len(line.say.split()) for line in (*cues, *filter(None, answers))) <= 22
    assert sum(len(line.say.split()) for line in (*cues, *first_answers)) <= 500
    assert sum(bool(cue.choices) for cue in cues) >= len(cues) / 4
    assert sum(bool(cue.answers and cue.hint) for cue in cues) >= 4
    assert {"hint", "undo"} <= {name for cue in cues for name in cue.light}


@pytest.mark.parametrize("game", GAMES)
def test_the_first_game_is_practice_against_pip(game):
    record = first_game(lesson(game), Seat("Ada"))
    assert [seat.name for seat in record.seats[:2]] == ["Ada", "Pip"]
    assert (record.people, record.details.practice) == ([0], True)


@pytest.mark.parametrize(
    ("game", "powers"),
    [
        ("awimbawe", "mouse, rhinoceros, cheetah, hyena, snake, elephant, fight, flee, wrong land"),
        ("jalape-no", "trick, leading, no other pepper may go, costs 2 points"),
        (
            "jungle-brunch",
            "elephant, tiger, buffalo, monkey, snake, vulture, warthog, bat, cub, herd, hunger",
        ),
        ("lumberjerks", "chop again, grow, wildlife, super axe, rubber axe, critical, skip"),
    ],
)
def test_a_lesson_speaks_of_all_that_a_first_game_needs(game, powers):
    said = " ".join(line.say for line in every_line(Course(lesson(game), "Ada"))).lower()
    assert [power for power in powers.split(", ") if power not in said] == []
