"""What a picky eye would notice: names cut short, and things that collide."""

from dataclasses import replace

import pytest

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import MAX_NAME_LENGTH, Seat
from game.rules import GAMES
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import PixelCanvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import Text, body, fit
from scenes.kit.ui.widgets import ControlState
from scenes.table.piece_input import Hotspot
from tests.games import random_record
from tests.lumberjerks_deals import dealt

LONGEST = "Christopher-Benjamin".ljust(MAX_NAME_LENGTH, "n")


@pytest.fixture
def drawn(monkeypatch):
    """Every picture that is drawn, also within another, and where."""
    calls, draw = [], PixelCanvas.draw

    def record(canvas, picture, at, **how):
        calls.append((picture, at))
        draw(canvas, picture, at, **how)

    monkeypatch.setattr(PixelCanvas, "draw", record)
    return calls


@pytest.mark.parametrize(("game", "players"), [("lumberjerks", 5), ("jalape-no", 9)])
def test_the_longest_names_are_whole_on_a_full_table_and_in_the_history(
    driver, drawn, game, players
):
    record = random_record((game, players, {}), seed=0)
    seats = [Seat(LONGEST[:-1] + last) for last in "nmoqgdhbu"[:players]]
    match = Match.new(game, seats)
    for text in record.steps:
        match.take(match.game.parse(text))
        if len(match.record.steps) == players + 2:
            driver.loop.open(match.record)
            driver.picture()
    driver.app.saves.keep(match.record)
    driver.app.finish_writing()
    driver.app.routes.to_history()
    driver.picture()
    lines = [line for picture, _ in drawn if isinstance(picture, Text) for line in picture.lines]
    names = {"".join(picture.lines) for picture, _ in drawn if isinstance(picture, Text)}
    assert {seat.name for seat in seats} <= names
    assert not [line for line in lines if "Chris" in line and "…" in line]


def test_a_word_is_not_left_alone_on_the_last_line(driver):
    sentence = "Most Jerk and Wildlife cards are our own design."
    width = fit(sentence, body(16)).w - 10
    assert fit(sentence, body(16), width).lines[-1] == "own design."


@pytest.mark.parametrize("game", GAMES)
def test_the_focus_arrow_keeps_off_the_prompt(driver, drawn, game):
    driver.sit_down(game, [None, *[Level.EASY] * (GAMES[game].players[0] - 1)])
    spots = [each for each in driver.top.controls() if isinstance(each, Hotspot)]
    drawn.clear()
    for spot in spots:
        spot.paint(driver.app.screen, ControlState(focused=True))
    arrows = [Box.around(at, picture.w) for picture, at in drawn if isinstance(picture, Art)]
    assert arrows
    assert not any(
        arrow.overlap(driver.scene.table.context.map["prompt"].inset(4)) for arrow in arrows
    )


def test_a_chopped_tree_stands_until_it_is_felled(driver):
    driver.open(dealt([None, Level.EASY], ["again again"] * 2))
    table = driver.scene.table

    def rows(**changes):
        pieces = table.layout.pieces(replace(table.stage.view, **changes))
        return [each.kind for each in pieces if each.zone[:2] == ("tree", 0)]

    assert rows(scores=(2, 0)) == ["notch"] * 2 + ["bough"] * 5
    assert rows(scores=(7, 0), winners=(0,)) == []


def test_a_card_that_is_held_up_hides_no_camp(driver):
    for players in GAMES["lumberjerks"].players:
        driver.open(dealt([None] * players, ["again again"] * players))
        table = driver.scene.table
        camps = [table.context.spot("camp", seat) for seat in range(players)]
        assert not any(camp.overlap(table.context.map["spotlight"]) for camp in camps)


def test_at_a_shared_screen_a_hand_that_is_down_lies_in_its_owners_camp(driver):
    driver.open(dealt([None, None], ["again again"] * 2, first=1))
    table = driver.scene.table
    for seat in (0, 1):
        camp = table.context.spot("camp", seat)
        assert [camp.holds(piece.at) for piece in table.stage.lying(("hand", seat))] == [True, True]
