"""The sheets that every table shares: summary, victory, last trick, log and enlargement."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.play.match import Match
from game.play.seating import MAX_NAME_LENGTH, Seat
from game.rules import GAMES
from game.rules.awimbawe.cards import DECK
from game.storage.settings import LARGER_TEXT as LARGER
from scenes.games.awimbawe.faces import face
from scenes.kit.geometry import STAGE
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.pictures import Panel
from scenes.kit.render.text import Text
from scenes.table.avatar import Avatar
from scenes.table.dialogs.log import LastTrickScene, LogScene
from scenes.table.dialogs.recap import sheet_for
from scenes.table.dialogs.standings import StandingsScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.magnifier import Magnifier
from scenes.table.results import Item, PlayedCard, Row, Summary
from tests.games import random_record
from tests.scenes.learning.test_rules import Proof

LONGEST = "Christopher-Benjamin".ljust(MAX_NAME_LENGTH, "n")


def crowded(driver, game):
    """The game's largest table, with the longest names."""
    seats = [Seat(LONGEST)] * GAMES[game].players[-1]
    driver.open(Match.new(game, seats, seed=1).record)
    return driver.scene.table


def drawn(driver, dialog, kind, text_scale=1):
    driver.app.scenes.push(dialog)
    driver.wait()
    dialog.paint_body(proof := Proof(text_scale))
    driver.app.scenes.pop()
    return [(picture, box) for picture, box in proof.drawn if isinstance(picture, kind)]


def victory(driver, table, winners, scores):
    table.stage.set_view(replace(table.stage.view, winners=tuple(winners), scores=tuple(scores)))
    return StandingsScene(driver.app, driver.record, table, None)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text_scale", [1, LARGER])
def test_no_dialog_cuts_the_longest_names(driver, game, text_scale):
    table = crowded(driver, game)
    seats = range(len(table.context.names))
    moments = Match(random_record((game, len(seats), {}), seed=0)).moments
    sheets = filter(None, (table.results.summary(*moment.seen_by(0)) for moment in moments))
    dialogs = [
        *(sheet_for(driver.app, table, sheet, False) for sheet in list(sheets)[:2]),
        LastTrickScene(
            driver.app, table, [PlayedCard(s, table.context.back, not s) for s in seats]
        ),
        victory(driver, table, seats, [0 for _ in seats]),
    ]
    for dialog in dialogs:
        lines = [" ".join(text.lines) for text, _ in drawn(driver, dialog, Text, text_scale)]
        assert set(table.context.names) <= set(lines)
        assert "…" not in "".join(lines)


@pytest.mark.parametrize("first", [14, 21, 28])
def test_no_won_card_covers_another_in_a_summary(driver, first):
    items = [Item(face(card), "1") for card in DECK]
    rows = [Row(0, items[:first], ["1"]), Row(1, items[first:], ["1"])]
    sheet = SummaryScene(driver.app, crowded(driver, "awimbawe"), Summary("", "", "A", rows), False)
    cards = [
        box.inset(box.w * (1 - decorated.picture.size[0] / decorated.size[0]) / 2)
        for decorated, box in drawn(driver, sheet, Decorated)
    ]
    assert len(cards) == len(DECK)
    assert not any(one.overlap(other) for one, other in combinations(cards, 2))


def test_every_seat_is_listed_clear_of_the_buttons(driver):
    scene = victory(driver, crowded(driver, "jalape-no"), range(4), [0] * 9)
    portraits = [box for _, box in drawn(driver, scene, Avatar)]
    assert len(portraits) == 9
    assert not any(box.overlap(each.box) for box in portraits for each in scene.controls())


def test_equal_scores_share_a_place_unless_a_tie_break_parted_them(driver):
    scene = victory(driver, crowded(driver, "jungle-brunch"), [2], [7, 9, 9, 7, 3])
    figures = [text.lines[0] for text, _ in drawn(driver, scene, Text) if text.lines[0].isdigit()]
    assert figures == ["1", "2", "3", "3", "5"]


@pytest.mark.parametrize(("lines", "bars"), [(5, 0), (50, 2)])
def test_only_a_long_log_shows_a_track_and_a_thumb(driver, lines, bars):
    panels = drawn(driver, LogScene(driver.app, ["Ann plays."] * lines), Panel)
    assert sum(box.h > box.w for _, box in panels) == bars


@pytest.mark.parametrize("lines", [3, 9, 16])
def test_a_short_log_fills_its_sheet_and_needs_no_pages(driver, lines):
    log = LogScene(driver.app, ["Ann plays."] * lines)
    written = [box for text, box in drawn(driver, log, Text) if text.lines == ("Ann plays.",)]
    assert len(written) == lines
    assert 0 < log.paper.bottom - written[-1].bottom < 40
    assert len(log.controls()) == 1


def test_the_logs_thumb_is_dragged_to_the_first_line_and_stays_when_let_go(driver):
    log = LogScene(driver.app, [f"Line {number}." for number in range(50)])
    thumb = drawn(driver, log, Panel)[-1][1]
    driver.app.scenes.push(log)
    driver.wait()
    driver.drag(thumb.center, (thumb.x, 0))
    driver.move(thumb.center)
    assert drawn(driver, log, Text)[0][0].lines == ("Line 0.",)


def enlarged(piece, text_scale):
    magnifier = Magnifier()
    magnifier.update(0, piece, at_once=True)
    magnifier.paint(proof := Proof(text_scale), lambda _: ())
    assert magnifier.sheet.kept_within(STAGE) == magnifier.sheet
    return [(picture, box) for picture, box in proof.drawn if not isinstance(picture, Panel)]


@pytest.mark.parametrize("game", GAMES)
def test_larger_text_enlarges_the_card_its_name_and_its_whole_rule(driver, game):
    driver.open(random_record((game, GAMES[game].players[0], {}), seed=0, length=20))
    pieces = [piece for piece in driver.scene.table.stage.board.pieces if piece.tip]
    assert pieces
    for piece in pieces:
        (_, small), *usual = enlarged(piece, 1)
        (_, large), *larger = enlarged(piece, LARGER)
        assert large.h == pytest.approx(small.h * LARGER)
        for (before, _), (after, _), line in zip(usual, larger, piece.tip, strict=True):
            assert after.style.size == pytest.approx(before.style.size * LARGER, abs=1)
            assert " ".join(after.lines).split() == str(line).split()
