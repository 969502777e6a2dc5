"""What the logging camp shows: its trees, its die, its ending and the highlights."""

import re
from dataclasses import replace

import pytest

from build.driver import person_against
from game.ai.levels import Level
from game.play.match import Match
from game.rules import ONLOOKER
from game.rules.lumberjerks.cards import OWL
from game.storage.settings import Speed
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.lumberjack import Clothes
from scenes.games.lumberjerks.tree import Fir
from scenes.kit.geometry import STAGE
from scenes.kit.motion.die import look
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import Text
from scenes.table.cast.cues import Occasion
from tests.lumberjerks_deals import dealt
from tests.scenes.learning.test_rules import Proof

PLAIN = ["again again"] * 2
DUEL = [None, Level.MEDIUM]
SIXES = "chop, roll 6, play again, roll 6"
ONES = "chop, roll 1, play again, roll 1"
ONE_TO_GO = f"{SIXES}, {ONES}, chop, roll 6"


def painted(table):
    proof = Proof(1)
    table.layout.paint_backdrop(proof, table.stage.view)
    table.layout.paint_pieces(proof, table.stage.view, table.stage.board, None)
    return proof.drawn


def test_a_die_that_waits_for_a_winning_roll_shows_no_number(driver, monkeypatch):
    numbered, draw = [], look.draw_die
    monkeypatch.setattr(look, "draw_die", lambda *how: numbered.append(how[-1]) or draw(*how))
    driver.open(dealt([None, None], PLAIN, f"{ONE_TO_GO}, play again", rolls=[3]))
    assert str(driver.scene.presenter.line).startswith("This roll could win")
    painted(driver.scene.table)
    driver.choose("Carry on")
    painted(driver.scene.table)
    assert numbered == [False, True]


def test_the_sentence_counts_a_critical_chop_along_with_the_score(driver):
    driver.app.speed_override = Speed.NORMAL
    driver.loop.open(dealt(DUEL, PLAIN, "chop", rolls=[6]))
    scene, told = driver.scene, set()
    for _ in range(120):
        driver.step()
        if count := re.search(r"has chopped (\d)", str(scene.presenter.line)):
            told.add((int(count[1]), scene.table.stage.view.scores[0]))
    assert told == {(1, 1), (2, 2)}


def test_an_animal_sits_in_the_branches_that_are_left(driver):
    driver.open(dealt(DUEL, PLAIN))
    table = driver.scene.table
    for chopped in range(7):
        view = replace(table.stage.view, scores=(chopped, 0), wildlife=((OWL,), ()))
        pieces = list(table.layout.pieces(view))
        owl = next(piece for piece in pieces if piece.about is OWL)
        lowest = next(piece for piece in pieces if piece.zone == ("tree", 0, chopped + 1))
        assert owl.box.overlap(lowest.box) > owl.box.w**2 / 4


def test_a_computer_speaks_from_over_its_head_even_in_a_crowded_camp(driver):
    driver.app.speed_override = Speed.NORMAL
    driver.loop.open(Match.new("lumberjerks", person_against(Level.EASY, 5), seed=1).record)
    scene = driver.scene
    for _ in range(100):
        scene.table.context.cast.say(2, Occasion.PAYBACK)
        driver.step(10)
        if line := scene.speech.talk.line:
            break
    scene.table.layout.paint_backdrop(proof := Proof(1), scene.table.stage.view)
    scene.speech.paint(proof, list)
    text, box = proof.drawn[-1]
    assert " ".join(text.lines) == str(line.words)
    assert scene.table.context.spot("speech", line.seat).holds(box.center)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_tree_falls_and_the_winner_is_crowned_before_the_result(driver, reduced_motion):
    driver.app.settings.reduced_motion = reduced_motion
    driver.app.speed_override = Speed.FAST
    driver.loop.open(dealt(DUEL, PLAIN, f"{ONE_TO_GO}, play again", rolls=[3]))
    scene, places = driver.scene, []
    while driver.top is scene:
        driver.step()
        drawn = painted(scene.table)
        places += [box.center for picture, box in drawn if isinstance(picture, Fir)]
    stump = scene.table.context.spot("tree", 0)
    assert (len(set(places)) == 1) is reduced_motion
    assert STAGE.holds(places[-1])
    assert not stump.holds(places[-1])
    order = [type(picture) for picture, _ in drawn if isinstance(picture, Fir | Clothes)]
    assert order == [Clothes, Fir, Clothes]  # It lies in front of the neighbour.
    (crown,) = (box for art, box in drawn if isinstance(art, Art) and art.name.endswith("crown"))
    assert stump.holds(crown.center)
    assert (str(words.BIGGEST),) in [text.lines for text, _ in drawn if isinstance(text, Text)]


@pytest.mark.parametrize(
    ("hands", "steps", "told"),
    [
        (
            PLAIN,
            f"{ONE_TO_GO}, play again, roll 3",
            [
                "Player 1 swung 4 times, and never missed.",
                "Player 2 swung the axe 2 times, and never gave up.",
            ],
        ),
        (
            PLAIN,
            f"{ONES}, {SIXES}, {SIXES}, chop, roll 3, play again, roll 1, {SIXES}",
            [
                "Player 1 was 4 cards behind, and still won.",
                "Player 2 came within 2 cards of winning. So close!",
            ],
        ),
        (
            ["owl fox", PLAIN[0]],
            f"chop, roll 6, play owl 1, {ONES}, chop, roll 6, play fox 1, skip, "
            "chop, roll 1, play again, roll 6, chop, roll 1, play again, roll 1, chop, roll 3",
            [
                "Player 1 made 3 critical chops.",
                "Player 1 sent 2 animals up other people’s trees.",
                "Player 2 gave 2 animals a lovely home.",
            ],
        ),
    ],
)
def test_the_highlights_tell_what_the_record_holds(driver, hands, steps, told):
    driver.open(record := dealt([None, None], hands, steps))
    log, results = driver.scene.runner.log(ONLOOKER), driver.scene.table.results
    feats = results.highlights(log, Match(record).view(ONLOOKER))
    assert [str(feat.sentence) for feat in feats] == told
    assert all(str(sentence).startswith(f"Player {seat + 1}") for seat, sentence in feats)
