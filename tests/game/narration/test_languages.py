"""All that is said of a game can be translated."""

import json
import pickle
from random import Random

import pytest

from build.generate.messages import marked_messages
from game.ai.catalogue import definition_of
from game.files.documents import DocumentError
from game.narration.refusals import refusal
from game.play.record_file import open_record
from game.rules import ALL_SEEING, CHANCE, GAMES, ONLOOKER, IllegalStepError, RulesError
from game.rules.jalape_no.cards import Colour
from game.rules.jalape_no.refusals import Why
from game.teaching.lesson import Course, lesson
from game.text import Message
from tests.game.teaching.walk import every_line
from tests.games import TABLES, random_game, table_id
from tests.pseudo import PSEUDO, bare_english

NAMES = [f"{{émile {seat}}}" for seat in range(10)]


@pytest.fixture(scope="module")
def catalogue():
    return {(each.context, each.english) for each in marked_messages()}


def all_that_is_said(table, seed):
    """The log, the prompts and the advice, and the refusals of steps from earlier in the game."""
    narrator = definition_of(table[0]).narrator(NAMES[: table[1]])
    rng, earlier = Random(seed), []
    for state, step in random_game(table, seed):
        if state.actor != CHANCE:
            view = state.view(state.actor)
            yield from (narrator.prompt(view), narrator.suggest(step, view))
            earlier.append(step)
            if error := state.refusal(rng.choice(earlier)):
                assert str(refusal(error)) == str(error)
                yield refusal(error)
        for moment in state.copy().apply(step):
            events = filter(None, map(moment.event, (ALL_SEEING, ONLOOKER)))
            yield from filter(None, map(narrator.tell, events))


def parts(message):
    yield message.context, message.english
    for _, value in message.values:
        if isinstance(value, Message):
            yield from parts(value)


@pytest.mark.parametrize("table", TABLES, ids=table_id)
def test_a_whole_game_is_told_in_marked_messages_with_no_bare_english(table, catalogue):
    said = {message for seed in range(2) for message in all_that_is_said(table, seed)}
    assert len(said) > 30
    for message in said:
        assert bare_english(message.render(PSEUDO), NAMES) == [], str(message)
        assert set(parts(message)) <= catalogue, str(message)


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_spoken_with_no_bare_english(game):
    course = Course(lesson(game), "Ada")
    names = [seat.name for seat in course.match.seats]
    for _ in every_line(course):
        for sentence in filter(None, (course.sentence, course.hint)):
            assert bare_english(sentence.render(PSEUDO), names) == []


def test_an_error_of_the_rules_carries_its_values_and_prints_in_english():
    error = pickle.loads(pickle.dumps(IllegalStepError(Why.PEPPER_BARRED, colour=Colour.RED)))
    assert error.values == {"colour": Colour.RED}
    assert str(error) == "The red pepper goes first: the other peppers have to wait."


def test_a_count_in_a_refusal_has_plural_forms():
    with pytest.raises(RulesError) as raised:
        GAMES["awimbawe"].start(3)
    message = refusal(raised.value)
    assert (str(message), bool(message.plural)) == ("Awimbawé is for 2 players, not 3.", True)


@pytest.mark.parametrize(
    ("players", "steps", "seats"), [(2, ["?"], []), (9, [], []), (2, [], [{"name": "Ada"}])]
)
def test_the_cause_within_a_files_error_is_translated_too(tmp_path, players, steps, seats):
    path = tmp_path / "game.json"
    record = {"game": "awimbawe", "players": players, "options": {}, "steps": steps}
    path.write_text(json.dumps({"format": 1, **record, "wildtable": {"seats": seats}}))
    with pytest.raises(DocumentError) as raised:
        open_record(path)
    assert bare_english(raised.value.message.render(PSEUDO), [str(path), "Awimbawé"]) == []
