"""What is particular to the table of Jalape-NO!"""

from itertools import combinations

import pygame
import pytest

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.play.match import Match
from game.play.record import Details, Record
from game.play.seating import Seat
from game.rules import ALL_SEEING, GAMES
from game.rules.jalape_no.cards import CARDS, DECKS, HAND_SIZE, Colour
from game.rules.jalape_no.refusals import Why
from game.storage.settings import Speed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import Stub, face, gallery
from scenes.games.jalape_no.tokens import Bill, HandCount, Price
from scenes.kit.geometry import Box
from scenes.kit.render.tiled import TableMap
from scenes.table.cast.cues import Expression
from scenes.table.dialogs.log import LastTrickScene
from scenes.table.dialogs.look_up import LookUpScene
from scenes.table.dialogs.summary import SummaryScene
from tests.games import random_game, random_record
from tests.scenes.checks import truth

COUNTS = GAMES["jalape-no"].players
HANDS = (
    "R1 Y1 R2 R9 G2 G3 G4 G5 G6 G7 G8 G9",
    "R3 R4 R5 Y2 Y3 Y4 Y5 B2 B3 B4 B5 G1",
    "R6 R7 R8 Y6 Y7 Y8 Y9 B6 B7 B8 B9 B1",
)


def position(first, plays=""):
    """A person in seat 0 of three, after these cards of a fixed deal."""
    steps = (f"deal {' '.join(HANDS)}", f"first {first}", *(f"play {c}" for c in plays.split()))
    return with_computers(Record(game="jalape-no", players=3, options={}, steps=steps))


def with_computers(record):
    seats = (Seat(), *[Seat(level=Level.EASY)] * (record.players - 1))
    details = Details(seats=seats, seed=1)
    return Record(
        game=record.game, players=record.players, options={}, steps=record.steps, details=details
    )


def first_position(players, wanted):
    """The first turn of seat 0, in seeded random games, whose view is as wanted."""
    table = ("jalape-no", players, {})
    for seed in range(50):
        for length, (state, _) in enumerate(random_game(table, seed)):
            if state.actor == 0 and wanted(state.view(0)):
                return with_computers(random_record(table, seed, length))
    raise AssertionError("no such position came up")


def piece(driver, name):
    return next(each for each in driver.scene.table.stage.board.pieces if each.about == CARDS[name])


def play(driver, name):
    driver.drag(driver.grip(piece(driver, name)), driver.scene.table.context.map["trick"].center)


def drawn(driver, monkeypatch):
    """The pictures of the next frame, with the middle of each."""
    found, screen = [], driver.app.screen
    draw = screen.draw

    def spy(picture, at, **how):
        if how.get("alpha", 1):
            found.append((picture, at))
        draw(picture, at, **how)

    with monkeypatch.context() as patch:
        patch.setattr(screen, "draw", spy)
        patch.setattr(screen, "reuse", lambda key, state, paint, at=None: paint())
        driver.loop.paint()
    return found


def written(driver, monkeypatch):
    return [(" ".join(p.lines), at) for p, at in drawn(driver, monkeypatch) if hasattr(p, "lines")]


def written_in(box, driver, monkeypatch):
    return [text for text, at in written(driver, monkeypatch) if box.holds(at)]


def own_bills(driver, monkeypatch):
    found = [str(each.figure) for each, _ in drawn(driver, monkeypatch) if isinstance(each, Bill)]
    pieces = [each.picture for each in driver.scene.table.stage.board.pieces]
    found += [str(each.figure) for each in pieces if isinstance(each, Bill)]
    return [figure for figure in found if "round" in figure or "hand" in figure]


def overlap(one, other):
    return pygame.FRect(one).colliderect(other)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("players", COUNTS)
def test_nothing_on_the_map_overlaps_and_everybody_is_large(players, shared):
    layout = TableMap("jalape_no", f"players-{players}", *[f"shared-{players}"] * shared)
    seats, far = range(players), range(not shared, players)
    names = [
        *("led", "cost", "warning", "prompt", "peppers", "bill", "gone", "sheet"),
        *(f"{name}-{seat}" for name in ("name", "played", "taken") for seat in seats),
        *(f"{name}-{seat}" for name in ("peppers", "bill") for seat in far),
    ]
    for one, other in combinations([*names, "hand"], 2):
        assert not overlap(layout[one], layout[other]), (one, other)
    for name in [*names, *(f"seat-{seat}" for seat in far)]:
        assert layout[name].kept_within(Box(0, 56, 1280, 664)) == layout[name], name
    assert all(min(layout[f"seat-{seat}"][2:]) >= 130 for seat in seats)


@pytest.mark.parametrize("players", COUNTS)
def test_the_labels_of_a_full_trick_stay_apart_and_large_enough(driver, players):
    driver.resize((960, 540))
    driver.open(first_position(players, lambda view: view.to_play == (0,)))
    pieces = driver.scene.table.stage.board.pieces
    laid = [each for each in pieces if each.zone[0] == "trick"]
    labels = [Box.around(p.at, *(side * p.pose.zoom for side in p.marks[0].size)) for p in laid]
    assert len(labels) == players - 1
    assert not any(overlap(*pair) for pair in combinations(labels, 2))
    assert all(each.pose.zoom * each.marks[0].lettering >= 15 for each in laid)


@pytest.mark.parametrize("players", COUNTS)
def test_open_hands_show_every_card_uncovered(driver, players):
    driver.open(first_position(players, lambda view: True))
    view = truth(driver.scene).view(ALL_SEEING)
    stubs = [
        each for each in driver.scene.table.layout.pieces(view) if isinstance(each.picture, Stub)
    ]
    assert [each.about for each in stubs] == [card for hand in view.hands[1:] for card in hand]
    assert not any(overlap(one.box, other.box) for one, other in combinations(stubs, 2))


def test_every_colour_has_its_own_shape_pattern_and_pepper_in_greyscale(driver):
    def grey(picture):
        surface = driver.app.screen.picture_cache.surface(picture, 0.5)
        return pygame.transform.grayscale(surface)

    for rank in (1, 5):
        faces = [grey(face(CARDS[f"{colour}{rank}"], 9)) for colour in Colour]
        for one, other in combinations(faces, 2):
            alike = pygame.mask.from_threshold(one, 0, (24, 24, 24), other).count()
            assert alike < 0.8 * one.width * one.height
    assert len({tip.name for _, tip in gallery(None)}) == 2 * len(Colour)


@pytest.mark.parametrize("players", COUNTS)
def test_the_lowest_dish_is_calm_and_the_highest_is_in_flames(players):
    lowest, highest = CARDS["R2"], DECKS[players][-1]
    assert [face(card, players).portrait[-1] for card in (lowest, highest)] == ["1", "3"]


def test_a_hand_of_twelve_shows_the_left_edge_of_every_card(driver):
    driver.open(first_position(9, lambda view: len(view.hands[0]) == HAND_SIZE))
    table = driver.scene.table
    for each in table.stage.lying(("hand", 0)):
        assert table.stage.board.sprite_at(each.box.at(0.33, 0.5)).piece == each


def test_a_card_that_is_pointed_at_stays_clear_of_the_prompt(driver):
    driver.open(position(first=0))
    table, middle = driver.scene.table, piece(driver, "G5")
    driver.move(driver.grip(middle))
    driver.wait()
    lift = table.stage.board.sprite_of(middle).highlight.nudge[1]
    assert lift < 0
    assert middle.box.y + lift >= table.context.map["prompt"].bottom - 1


def test_a_pepper_is_dragged_from_in_front_of_its_owner(driver):
    driver.open(position(first=0))
    assert driver.scene.table.context.map["peppers"].holds(piece(driver, "Y1").at)
    play(driver, "Y1")
    assert driver.scene.runner.record.steps[2] == "play Y1"


def test_a_pepper_that_is_won_slides_to_its_new_owner_who_breathes_fire(driver, monkeypatch):
    driver.open(position(first=1, plays="Y2 Y9"))
    table, faces = driver.scene.table, {}
    sprite = table.stage.board.sprite_of(piece(driver, "Y1"))

    def react(seat, expression, seconds=0):
        faces[seat, expression] = sprite.pose.at

    monkeypatch.setattr(table.context.cast, "react", react)
    driver.app.speed_override = Speed.FAST
    play(driver, "Y1")
    driver.wait()
    assert table.context.map["peppers-2"].holds(faces[2, Expression.FIRE])
    assert (0, Expression.CHEER) in faces
    assert (0, Expression.FIRE) not in faces


def test_a_pepper_in_the_trick_keeps_its_price_and_burns(driver):
    driver.open(position(first=1, plays="G1 B6"))
    picture, pepper, dish = driver.picture(), piece(driver, "G1"), piece(driver, "B6")
    assert Price(2) in pepper.marks
    above = [picture.get_at((int(p.at[0]), int(p.box.y - 12))) for p in (pepper, dish)]
    assert [colour.r > 200 for colour in above] == [True, False]


@pytest.mark.parametrize(
    ("first", "plays", "said"),
    [
        (1, "R3 R8", "costs 2 points for Player 1"),
        (1, "B2 B9", "costs Player 1 nothing"),
        # The pepper's 2, and the eight green cards in the hand.
        (1, "G1 B6", "costs 10 points for Player 1"),
    ],
)
def test_the_table_says_what_taking_the_trick_would_cost(driver, monkeypatch, first, plays, said):
    driver.open(position(first, plays))
    assert written_in(driver.scene.table.context.map["cost"], driver, monkeypatch)[0].endswith(said)


def test_the_trick_shows_its_players_its_colour_and_its_highest_card(driver, monkeypatch):
    driver.open(position(first=1, plays="R3 R8"))
    labels = [piece(driver, name).marks[0] for name in ("R3", "R8")]
    names = driver.scene.table.context.names
    assert [f"{each.name} {each.warning}" for each in labels] == [
        f"{names[1]} ",
        f"{names[2]} is highest",
    ]
    assert written_in(driver.scene.table.context.map["led"], driver, monkeypatch) == [
        "Red trick Cards go up to 9"
    ]


def test_a_seat_shows_its_cards_its_pile_and_one_number_for_the_round(driver, monkeypatch):
    driver.open(position(first=1, plays="B2 B9 G2 R6 R9 R3"))
    stage = driver.scene.table.stage
    assert stage.lying(("hand", 1))[-1].marks == (HandCount(9),)
    assert str(stage.lying(("taken", 2))[0].tip.rule).endswith("1 green card and 2 blue cards.")
    bills = [str(bill.picture.figure) for seat in (1, 2) for bill in stage.lying(("bill", seat))]
    assert bills == ["+2", "+4"]
    assert own_bills(driver, monkeypatch) == ["+8 this round"]
    priced = [each.about for each in stage.lying(("hand", 0)) if each.marks == (Price(1),)]
    assert priced == [CARDS["R2"]]


def test_the_cards_that_are_gone_and_the_scores_are_a_click_away(driver):
    driver.open(position(first=1, plays="B2 B9 G2 R6 R9 R3"))
    driver.choose(words.LEFT)
    assert isinstance(driver.top, LookUpScene)
    holders = [f"{card}:{avatar.seat}" for card, avatar in driver.top.picture.holders]
    assert " ".join(sorted(holders)) == "B1:2 B2:2 B9:2 G1:1 G2:2 R1:0 R3:0 R6:0 R9:0 Y1:0"
    driver.picture()
    driver.key(pygame.K_ESCAPE)
    driver.wait()
    driver.choose(words.SHEET)
    assert driver.top.picture.so_far == (8, 2, 4)
    driver.picture()


def test_at_a_shared_screen_an_open_hand_lies_beside_its_owners_name(driver, monkeypatch):
    details = Details(seats=tuple(map(Seat, ("Ana", "Ben", "Cy"))), seed=1)
    steps = position(first=2).steps
    driver.open(Record(game="jalape-no", players=3, options={}, steps=steps, details=details))
    driver.choose("Show the cards")
    layout = driver.scene.table.context.map
    assert written_in(layout["owner-name"], driver, monkeypatch) == ["Cy’s cards"]
    assert layout["seat-0"].bottom < layout["trick"].y
    assert own_bills(driver, monkeypatch) == ["+6 with your hand"]
    driver.app.speed_override = Speed.RELAXED
    driver.by_click(driver.legal_offers()[0])
    assert own_bills(driver, monkeypatch) == []


@pytest.mark.parametrize(
    ("first", "plays", "card", "reason", "colour"),
    [
        (2, "Y9", "R1", Why.PEPPER_BARRED, "yellow"),
        (2, "R6", "G2", Why.MUST_FOLLOW_OR_PEPPER, "red"),
        (1, "G1 B6", "R2", Why.MUST_FOLLOW, "green"),
        (1, "G1 B6", "Y1", Why.PEPPER_WHILE_FOLLOWING, "green"),
    ],
)
def test_each_refusal_has_its_own_sentence(driver, first, plays, card, reason, colour):
    record = position(first, plays)
    driver.open(record)
    play(driver, card)
    assert str(driver.scene.piece_input.notice) == reason.value.format(colour=colour)
    assert driver.scene.runner.record.steps == record.steps


@pytest.mark.parametrize(
    ("wanted", "warning"),
    [
        (lambda view: view.ends_round, [words.LAST_TRICK]),
        (lambda view: view.may_end_round and not view.ends_round, [words.MAYBE_LAST_TRICK]),
        (lambda view: view.tricks and not view.may_end_round, [words.GOAL, words.RED_POINTS]),
    ],
)
def test_the_table_warns_of_the_last_trick(driver, monkeypatch, wanted, warning):
    driver.open(first_position(5, wanted))
    assert written_in(driver.scene.table.context.map["warning"], driver, monkeypatch) == [
        " ".join(map(str, warning))
    ]


def test_the_last_trick_is_one_key_away(driver):
    driver.open(position(first=1, plays="R3 R8 R9"))
    cards = driver.scene.table.results.last_trick(driver.scene.table.stage.view)
    assert [(each.seat, each.won) for each in cards] == [(1, False), (2, False), (0, True)]
    driver.key(pygame.K_t)
    assert isinstance(driver.top, LastTrickScene)


def test_leftovers_are_turned_up_on_the_mat_before_the_sheet(driver):
    record = first_position(3, lambda view: view.ends_round and view.to_play == (0,))
    hidden = {card for hand in Match(record).view(ALL_SEEING).hands[1:] for card in hand}
    driver.open(record)
    driver.app.speed_override = Speed.FAST
    driver.by_click(driver.legal_offers()[0])
    shown = set()
    for _ in range(200):
        driver.step()
        shown.update(each.about for each in driver.scene.table.stage.lying("leftovers"))
    assert isinstance(driver.top, SummaryScene)
    assert hidden
    assert hidden <= shown


def test_the_sheet_shows_the_leftovers_and_adds_up(driver, monkeypatch):
    def last_card(view):
        return view.round == 3 and view.ends_round and view.to_play == (0,)

    record = first_position(9, last_card)
    before = Match(record).view(ALL_SEEING)
    driver.open(record)
    driver.by_click(driver.legal_offers()[0])
    driver.wait()
    assert isinstance(driver.top, SummaryScene)
    rows, view = driver.top.summary.rows, driver.scene.table.stage.view
    assert any(before.hands[1:])
    for row in rows[1:]:
        assert tuple(item.picture.card for item in row.prelude) == before.hands[row.seat]
    for row in rows:
        *rounds, total = row.cells
        counted = sum(int(part) for item in row.items for part in item.caption.split("+"))
        assert len(row.items) == len(view.peppers[row.seat])
        assert rounds[2:] == [str(counted), "", ""]
        assert sum(map(int, rounds[:3])) == int(total) == view.scores[row.seat]
    assert not any("…" in text for text, _ in written(driver, monkeypatch))


def test_the_computers_share_one_trick_s_thinking_time():
    seconds = [definition_of("jalape-no").autoplay.think_seconds(players) for players in (3, 9)]
    assert seconds == pytest.approx([0.8, 0.3])
