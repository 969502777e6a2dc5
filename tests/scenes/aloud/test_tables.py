"""Tables by ear: what is said, what waits for it, and what is never said."""

from itertools import islice
from random import Random

import pytest
from pygame import K_F3, K_F4, K_F5, K_F6, K_LEFT, K_RETURN, K_SPACE, K_TAB, K_h, K_z

from build.driver import FRAME
from game.ai.levels import Level
from game.play.match import Match
from game.play.responses import CALL_SECONDS
from game.play.seating import Seat
from game.rules import CHANCE, GAMES, ONLOOKER
from scenes.aloud import words
from scenes.table.presenter import Mode
from tests.lumberjerks_deals import dealt
from tests.scenes.games.jalape_no.test_table import position

A_MINUTE = round(60 / FRAME)
ASKING_KEYS = (K_F3, K_F3, K_F4, K_F5, K_F6)


def sit_down(ear, game, others=Level.EASY, options=None):
    count = min(3, GAMES[game].players[-1])
    seats = [Seat("Ann"), *(Seat(name, others) for name in ("Ben", "Cleo")[: count - 1])]
    ear.open(Match.new(game, seats, options, seed=3, starter=0).record)


@pytest.mark.parametrize("game", GAMES)
def test_every_event_and_prompt_is_said_and_the_keys_name_every_open_card(ear, game):
    sit_down(ear, game)
    said = []
    for scene in islice(ear.play_on(ear.by_keyboard, Random(1)), 6):
        said += ear.hear()
        assert str(scene.presenter.line) in said
        told = " ".join(ear.hear(K_F3, K_F4)).lower()
        pieces = scene.table.stage.board.pieces
        cards = [p for p in pieces if p.tip and p.kind == "card" and p.zone != "discards"]
        names = [str(p.tip.name).lower() for p in cards if not str(p.zone).count("plants")]
        assert names and [name for name in names if name not in told] == []
    heard = iter(said)
    assert all(str(line) in heard for line in ear.scene.presenter.log())
    assert ear.hear(K_F5)[0].startswith("Ann: ")


def test_a_card_is_named_and_a_refusal_is_said_each_time(ear):
    ear.open(dealt([None, Level.EASY], ["grow back-at-ya", "again again"]))
    assert ear.hear()[-1].startswith("Chop!, button")
    (refused, *_) = (each for each in ear.scene.presenter.offers if each.refusal)
    ear.by_keyboard(refused)
    ear.step(12)
    assert "not allowed now" in " ".join(ear.voice.take())
    ear.key(K_RETURN)
    assert ear.voice.take()[0] == str(refused.refusal)
    assert str(refused.piece.tip.rule) in ear.rest_on(ear.grip(refused.piece))[0]
    assert str(words.BROWSING) in ear.hear(K_z)
    assert str(refused.piece.tip.rule) in " ".join(ear.hear(K_TAB, K_TAB))


def test_a_hint_is_said_with_its_reason(ear):
    sit_down(ear, "jalape-no")
    ear.hear()
    said = ear.hear(K_h)
    assert {str(ear.scene.line()[0]), str(ear.scene.hint_note.text[0])} < set(said)


def test_a_lesson_is_finished_by_its_hints_and_every_sentence_is_said(ear):
    ear.app.routes.to_lesson("lumberjerks")
    ear.wait()
    lesson = ear.scene
    for _ in range(80):
        if ear.scene is not lesson:
            return
        sentence, said = str(lesson.bubble.sentence), ear.hear()
        assert sentence in said
        assert "light bulb" not in sentence or "Hint, press H" in said
        assert "The arrow" not in sentence or "Undo, press U" in said
        if ear.legal_offers():
            ear.hear(K_h)
        ear.key(K_RETURN)
        if lesson.piece_input.chosen:
            ear.hear()
            ear.key(K_RETURN)
        ear.wait()
    raise AssertionError("the lesson does not end")


def test_the_sheet_of_cards_left_says_those_that_are_still_in_a_hand(ear):
    ear.open(position(first=1, plays="B2 B9 G2 R6 R9 R3"))
    ear.choose("Cards left")
    assert "Red: 2, 4, 5, 7, 8." in ear.hear()


def test_a_round_s_summary_gives_each_seat_its_figures(ear):
    sit_down(ear, "jungle-brunch")
    said = ear.hear(K_h, *[K_RETURN] * 5)
    row = ear.top.summary.rows[0]
    name = ear.scene.table.context.names[row.seat]
    line = f"{name}: Lunch: {row.cells[0]}, Total: {row.cells[1]}."
    assert said[said.index("Round 1 is over") + 1] == line
    explained = [each for each in ear.hear(K_F4) if each.startswith(f"{name}’s")]
    assert len(explained) == len(row.items)


def test_the_game_waits_for_speech_but_not_for_a_voice_that_never_ends(ear):
    sit_down(ear, "jalape-no")
    ear.voice.speaking = True
    ear.hear()
    ear.key(K_RETURN)
    ear.step(round(2 / FRAME))
    assert [line.split()[0] for line in ear.voice.take()] == ["Ann"]
    ear.step(A_MINUTE)
    assert ear.scene.presenter.mode is Mode.ASKING


def test_no_response_window_runs_out_under_speech(ear):
    ear.open(dealt([None, None], ["again again", "again again"]))
    ear.key(K_SPACE)
    ear.step(12)
    assert ear.scene.presenter.mode is Mode.RESPONDING
    ear.voice.speaking = True
    ear.key(K_F6)
    left = ear.scene.presenter.feed.window.time_left
    assert "Call “Jerk!” now" in " ".join(ear.voice.take())
    ear.step(round(3 * CALL_SECONDS / FRAME))
    assert ear.scene.presenter.feed.window.time_left == left
    ear.voice.speaking = False
    ear.step(4)
    assert ear.scene.presenter.feed.window.time_left < left


def with_other_hands(record):
    """Two deals that look alike to the room, but not to the first player."""
    match = Match(record)
    while match.actor == CHANCE:
        match.take(match.chance())
    public, rng = match.view(ONLOOKER), Random(1)
    for _ in range(500):
        shuffles = [step.split() for step in match.record.steps]
        cards = rng.choice([each for each in shuffles if len(each) > 9])
        one, other = rng.randrange(1, len(cards)), rng.randrange(1, len(cards))
        cards[one], cards[other] = cards[other], cards[one]
        twin = Match(record.with_details(outcomes=tuple(map(" ".join, shuffles))))
        while twin.actor == CHANCE:
            twin.take(twin.chance())
        seat = match.actor
        if twin.view(ONLOOKER) == public and twin.view(seat) != match.view(seat):
            return match.record, twin.record
    raise AssertionError("no twin was found")


@pytest.mark.parametrize("game", GAMES)
def test_two_games_that_differ_only_in_secrets_sound_the_same(ear, game):
    seats = [Seat(name) for name in ("Ann", "Ben", "Cleo")[: GAMES[game].players[-1]]]
    heard, seen = [], []
    ear.sit_down(game, [None] * len(seats))  # The keys are explained at the first table only.
    for record in with_other_hands(Match.new(game, seats, seed=3, starter=0).record):
        ear.voice.take()
        ear.app.routes.to_table(record)
        ear.wait()
        said = ear.hear(*ASKING_KEYS)
        if ear.scene.presenter.curtain is None:
            ear.scene.presenter.peek(0)
        said += ear.hear(K_SPACE, *ASKING_KEYS, K_TAB, K_LEFT, K_TAB, K_z, K_TAB, K_z, K_h)
        hand = ear.scene.table.stage.lying(("hand", ear.scene.presenter.looker))
        said += ear.rest_on(ear.grip(hand[-1]))
        ear.scene.piece_input.refuse(hand[0].tip.name)
        ear.step()
        heard.append(said + ear.hear(K_F6))
        seen.append([piece.about for piece in hand])
    assert seen[0] != seen[1]
    assert heard[0] == heard[1]
    assert {str(words.HAND_IS_SECRET), str(words.SECRET_CARD)} < set(heard[0])


def test_with_open_hands_the_cards_are_read(ear):
    sit_down(ear, "jalape-no", None, {"open-hands": True})
    card = ear.scene.table.stage.lying(("hand", ear.scene.presenter.viewer))[0]
    ear.hear()
    assert str(card.tip.name) in ear.hear(K_F3)[0]
