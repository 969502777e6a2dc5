"""The sitters: how they look, what they say, and that neither tells a secret."""

from random import Random

import pygame
import pytest

from game.ai.levels import Level
from game.play.characters import CAST, FACES
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.storage.settings import Speed
from scenes.kit.geometry import STAGE
from scenes.kit.render.canvas import PixelCanvas
from scenes.kit.render.picture_cache import PictureCache
from scenes.menus import words as menu_words
from scenes.table import words
from scenes.table.avatar import Avatar
from scenes.table.cast import parts
from scenes.table.cast.bubble import Bubble
from scenes.table.cast.bust import Bust
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.cast.talk import QUIET, Talk
from scenes.table.cast.words import LINES
from scenes.table.presenter import Mode
from tests.games import random_record
from tests.lumberjerks_deals import dealt
from tests.saves import load_settings

PLAIN = "again again"


def distinct(pictures):
    cache = PictureCache()
    return len({pygame.image.tobytes(cache.surface(each, 1), "RGBA") for each in pictures})


def spy(monkeypatch, owner, name):
    """The first argument of every call."""
    calls, real = [], getattr(owner, name)

    def note(first, *rest, **keywords):
        calls.append(first)
        return real(first, *rest, **keywords)

    monkeypatch.setattr(owner, name, note)
    return calls


def heard(driver):
    """The lines that come up until the table rests."""
    lines = []
    driver.step()
    while driver.app.scenes.busy:
        driver.step()
        lines.append(driver.scene.speech.talk.line)
    return [line.words for line in dict.fromkeys(filter(None, lines))]


def test_every_sitter_has_every_expression_and_no_two_are_alike():
    busts = [Bust(40, 40, face, each) for face in (*CAST, *FACES) for each in Expression]
    assert distinct(busts) == 28 * len(Expression)


def test_nine_seats_of_one_level_look_different_even_in_one_colour():
    seats = [Seat(level=Level.EASY)] * 9
    avatars = (Avatar.among(seats, seat, 40) for seat in range(9))
    assert distinct(Bust(40, 40, each.face, hat=each.hat) for each in avatars) == 9


def test_every_character_has_a_short_line_of_its_own_for_every_occasion():
    lines = {str(LINES[key][occasion]) for key in CAST for occasion in Occasion}
    assert len(lines) == len(CAST) * len(Occasion)
    assert max(map(len, lines)) <= 42


def test_lines_come_seldom_stay_long_enough_to_read_and_never_come_twice():
    talk, luck, seconds = Talk(), Random(1), {}
    for second in range(600):
        talk.offer(1, "pip", luck.choice([Occasion.GAIN, Occasion.PAYBACK, Occasion.PRAISE]), luck)
        if talk.line:
            seconds.setdefault(str(talk.line.words), []).append(second)
        talk.update(1)
    first, second, third = seconds.values()
    assert min(second[0] - first[-1], third[0] - second[-1]) > QUIET
    for line, shown in seconds.items():
        assert shown == list(range(shown[0], shown[-1] + 1))
        assert len(shown) >= 1 + len(line.split()) * 0.6


def test_a_great_occasion_waits_for_the_line_before_it():
    talk = Talk()
    talk.offer(0, "pip", Occasion.FOURTH_HYENA, Random(0))
    talk.offer(0, "pip", Occasion.LOSS, Random(0))
    assert talk.line.words == LINES["pip"][Occasion.FOURTH_HYENA]
    talk.update(talk.line.seconds)
    assert talk.line.words == LINES["pip"][Occasion.LOSS]


@pytest.mark.parametrize("silenced", [False, True])
def test_a_computer_has_the_last_word_and_welcomes_a_rematch_unless_silenced(driver, silenced):
    if silenced:
        driver.app.routes.to_settings()
        driver.wait()
        row = next(
            box for each, _, box in driver.top._rows() if each.label == menu_words.TABLE_TALK
        )
        offs = (each for each in driver.top.controls() if each.label == menu_words.SWITCH[False])
        driver.click(next(each.box.center for each in offs if each.box.overlap(row)))
    record = random_record(("lumberjerks", 2, {}), seed=0)
    (winner,) = record.end().view(0).winners
    seats = [Seat(), Seat()]
    seats[winner] = Seat(level=Level.HARD, face="roxy")
    driver.app.speed_override = Speed.FAST
    driver.loop.open(record.with_details(seats=tuple(seats)))
    said = heard(driver)
    driver.click(driver.control(words.REMATCH).box.center)
    said += heard(driver)[:1]
    assert said == (
        [] if silenced else [LINES["roxy"][o] for o in (Occasion.WIN, Occasion.REMATCH)]
    )


def test_an_undo_does_not_bring_a_line_again(driver):
    driver.open(dealt([None, Level.EASY], [PLAIN] * 2, rolls=[1, 1]))
    driver.by_click(driver.decisive_offers()[0])
    driver.wait()
    driver.app.speed_override = Speed.FAST
    driver.scene.table.context.cast.say(1, Occasion.FOURTH_HYENA)
    assert heard(driver) == [LINES["pip"][Occasion.FOURTH_HYENA]]
    before = driver.scene
    driver.choose(words.UNDO)
    assert driver.scene is not before
    driver.scene.table.context.cast.say(1, Occasion.FOURTH_HYENA)
    assert heard(driver) == []


def test_a_line_does_not_come_again_after_a_restart_but_a_new_one_does(driver):
    def offered(*occasions):
        driver.app.speed_override = Speed.FAST
        for occasion in occasions:
            driver.scene.table.context.cast.say(1, occasion)
        return heard(driver)

    driver.open(dealt([None, Level.EASY], [PLAIN] * 2))
    assert offered(Occasion.FOURTH_HYENA) == [LINES["pip"][Occasion.FOURTH_HYENA]]
    driver.app.routes.to_home()
    driver.wait()
    driver.app.settings.games = load_settings(driver.app.folder).games
    driver.app.routes.to_saved_game(*driver.app.saves.unfinished())
    assert offered(Occasion.FOURTH_HYENA, Occasion.LOSS) == [LINES["pip"][Occasion.LOSS]]


@pytest.mark.parametrize("game", GAMES)
def test_at_a_full_table_every_computer_finds_room_to_speak_clear_of_the_cards(
    driver, monkeypatch, game
):
    driver.resize((960, 540))
    players = GAMES[game].players[-1]
    driver.sit_down(game, [None, *(list(Level)[seat % 4] for seat in range(1, players))])
    driver.app.speed_override = Speed.FAST
    table, bubbles = driver.scene.table, spy(monkeypatch, Bubble, "paint")
    cards = [piece.box for piece in table.stage.board.pieces if piece.kind == "card"]
    for seat in range(1, players):
        table.context.cast.say(seat, Occasion.LOSS)
        driver.step(4)
        bubbles.clear()
        driver.picture()
        box = bubbles[-1].box
        assert box.kept_within(STAGE) == box
        assert not any(box.overlap(card) for card in cards)
        driver.scene.speech.talk.hush()


def test_faces_and_lines_are_the_same_whoever_is_asked_in_secret(driver):
    def film(hand):
        sitters = [None, Level.MEDIUM, Level.MEDIUM]
        driver.loop.open(dealt(sitters, [PLAIN, hand, PLAIN], first=2, rolls=[6]))
        scene, frames = driver.scene, []
        while scene.presenter.mode is not Mode.ASKING:
            driver.step()
            faces = map(scene.table.context.cast.expression, range(3))
            frames.append((*faces, scene.speech.talk.line))
        return frames, scene.runner.record.steps

    driver.app.speed_override = Speed.NORMAL
    (plain, steps), (armed, other_steps) = film(PLAIN), film("back-at-ya chainsaw")
    assert "pass" not in steps
    assert "pass" in other_steps
    assert armed == plain
    assert [Expression.THINK in seat for seat in zip(*armed, strict=True)][:3] == [
        False,
        False,
        True,
    ]


def test_a_living_table_blinks_and_breathes_without_rendering_again(driver, monkeypatch):
    driver.resize((960, 540))
    driver.open(Match.new("lumberjerks", [Seat(), Seat(level=Level.EASY)], seed=1).record)
    ambience, cast, screen = driver.app.ambience, driver.scene.table.context.cast, driver.app.screen
    ambience.set_reduced(False)

    def live(seconds):
        for _ in range(seconds * 20):
            ambience.stir()
            ambience.update(0.05)
            screen.begin()
            cast.paint(screen, 1, STAGE.cut_top(160)[0])

    live(28)
    rendered, drawn, draw = spy(monkeypatch, parts, "rasterise"), set(), PixelCanvas.draw
    monkeypatch.setattr(PixelCanvas, "draw", lambda c, *what: (drawn.add(what), draw(c, *what)))
    live(28)
    assert rendered == []
    assert {each.blinking for each, _ in drawn if isinstance(each, parts.EyePair)} == {True, False}
    assert len({at[1] for each, at in drawn if isinstance(each, parts.Head)}) > 1
