"""The Jungle Brunch table, through mouse and key events."""

from dataclasses import replace

import pygame
import pytest
from msgspec import structs

from build.driver import FRAME
from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import ALL_SEEING, ONLOOKER
from game.rules.jungle_brunch.cards import ANIMAL_DECK, GRASS, PLANT_DECK, Food
from game.storage.settings import Speed
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.queue import FIGURE
from scenes.table.dialogs.recap import RecapScene
from tests.game.rules.written import stacked
from tests.games import random_record
from tests.scenes.checks import assert_table_equals_its_view, truth

HAND = "T7 bat M3 cub B5 B6"
PLANTS = "g6 g4 b3 n4"


def seat(driver, decks=(HAND, "E9 M1"), plants=PLANTS, steps=(), people=1, first=1):
    """Ann sits in seat 0, and Ben too if there are two people."""
    seats = [Seat("Ann"), Seat("Ben")][:people] + [Seat(level=Level.EASY)] * (len(decks) - people)
    deal = [f"deck {number} {stacked(top, ANIMAL_DECK)}" for number, top in enumerate(decks)]
    deal += [f"plants {stacked(plants, PLANT_DECK)}", f"first {first}"]
    record = Match.new("jungle-brunch", seats, seed=1).record
    driver.open(structs.replace(record, steps=(*deal, *steps)))
    return driver.scene.table


def card(table, zone, name):
    return next(piece for piece in table.stage.lying(zone) if str(piece.about) == name)


def put(driver, name, place):
    table = driver.scene.table
    driver.drag(
        driver.grip(card(table, ("hand", driver.scene.presenter.viewer), name)),
        table.context.map[place].center,
    )
    driver.wait()


def pair(table):
    return [str(piece.about) for side in ("up", "down") for piece in table.stage.lying((side, 0))]


def taken(driver):
    return driver.scene.runner.record.steps


@pytest.fixture
def table(driver):
    """Ann is to answer an elephant."""
    return seat(driver, steps=["play E9 M1"])


def test_a_pair_is_played_only_when_it_is_confirmed(driver, table):
    put(driver, "T7", "up-0")
    assert driver.scene.presenter.line == words.NEEDS_DOWN
    put(driver, "M3", "down-0")
    assert taken(driver)[-1] == "play E9 M1"
    driver.choose(words.CONFIRM)
    assert "play T7 M3" in taken(driver)


def test_each_card_of_a_pair_takes_a_click_and_then_one_on_its_place(driver, table):
    for name, place in (("T7", "down-0"), ("M3", "up-0")):
        driver.click(driver.grip(card(table, ("hand", 0), name)))
        assert name not in pair(table)
        driver.click(table.context.map[place].center)
        driver.wait()
    assert (pair(table), driver.scene.piece_input.chosen) == (["M3", "T7"], None)


def test_the_keyboard_is_led_to_the_place_that_is_still_free(driver, table):
    put(driver, "T7", "up-0")
    driver.tab_to(card(table, ("hand", 0), "M3").box)
    driver.wait()
    driver.key(pygame.K_RETURN)
    assert pair(table) == ["T7", "M3"]


def test_the_pair_is_swapped_by_button_or_by_drag(driver, table):
    put(driver, "T7", "up-0")
    put(driver, "M3", "down-0")
    driver.choose(words.SWAP)
    assert pair(table) == ["M3", "T7"]
    driver.drag(table.context.map["up-0"].center, table.context.map["down-0"].center)
    assert pair(table) == ["T7", "M3"]


def test_cards_go_back_by_being_replaced_by_escape_or_by_drag(driver, table):
    for name, place in (("T7", "up-0"), ("M3", "down-0"), ("B5", "up-0")):
        put(driver, name, place)
    assert pair(table) == ["B5", "M3"]
    driver.key(pygame.K_ESCAPE)
    assert pair(table) == ["M3"]
    driver.drag(table.context.map["down-0"].center, table.context.map["hand"].center)
    assert len(table.stage.lying(("hand", 0))) == 6


def test_the_table_says_when_the_pair_makes_a_herd(driver, table):
    put(driver, "B6", "up-0")
    put(driver, "B5", "down-0")
    assert "herd of strength 5" in str(driver.scene.presenter.line)


def test_the_table_says_why_a_cub_cannot_go_with_a_tiger(driver, table):
    put(driver, "cub", "up-0")
    put(driver, "T7", "down-0")
    assert "A cub needs an elephant" in str(driver.scene.presenter.line)
    for piece in table.stage.board.pieces:
        forecast(table.stage.view, table.layout._draft, piece)
    driver.click(table.context.map["confirm"].center)
    assert "A cub needs an elephant" in str(driver.scene.piece_input.notice)
    assert taken(driver)[-1] == "play E9 M1"


@pytest.mark.parametrize("hidden", ["M1", "snake"])
def test_the_forecast_names_meal_and_threat_from_the_cards_on_show_only(driver, hidden):
    table = seat(driver, (HAND, f"T8 {hidden}"), steps=[f"play T8 {hidden}"])
    buffalo = card(table, ("hand", 0), "B5")
    told = forecast(table.stage.view, table.layout._draft, buffalo).sentences(table.context.names)
    assert list(map(str, told)) == [
        "Left alone, it would eat grass worth 6.",
        "A tiger would catch it.",
        f"A tiger is hunting ({table.context.names[1]}).",
    ]
    corner = table.context.map["forecast"].at(0.98, 0.8)
    before = driver.picture().get_at(corner)
    driver.move(driver.grip(buffalo))
    assert driver.picture().get_at(corner) != before


def test_an_animal_takes_its_best_plant_without_asking(driver):
    seat(driver, steps=["play E9 M1", "play B5 B6"])
    assert isinstance(driver.top, RecapScene)
    assert "eat g6" in taken(driver)


def test_a_setting_lets_people_pick_the_plant_within_the_menu(driver):
    table = seat(driver, steps=["play E9 M1"])
    driver.app.settings.of("jungle-brunch").preferences["plants"] = "pick"
    put(driver, "B5", "up-0")
    put(driver, "B6", "down-0")
    driver.choose(words.CONFIRM)
    driver.click(card(table, ("plants", "bananas"), "b3").at)
    assert "must eat grass" in str(driver.scene.piece_input.notice)
    driver.click(card(table, ("plants", "grass"), "g4").at)
    assert "eat g4" in taken(driver)


def test_the_bat_is_refused_a_tiger_and_only_its_hosts_glow(driver):
    table = seat(driver, steps=["play E9 M1", "play T7 bat"])
    driver.click(card(table, ("up", 0), "T7").at)
    assert "A bat lands only on" in str(driver.scene.piece_input.notice)
    assert {str(each.piece.about) for each in table.stage.board.sprites if each.highlight.glow} == {
        "E9",
        "M1",
    }
    driver.click(card(table, ("up", 1), "E9").at)
    assert "bat 1u" in taken(driver)


def test_a_tiger_s_owner_clicks_one_of_two_equal_prey(driver):
    table = seat(driver, ("T7 M3", "E9 M3"), steps=["play E9 M3", "play T7 M3"])
    driver.click(card(table, ("down", 1), "M3").at)
    assert "hunt 1d" in taken(driver)


def test_in_hot_seat_the_face_down_card_is_secret_and_lunch_has_no_curtain(driver):
    table = seat(driver, people=2, first=0)
    driver.key(pygame.K_SPACE)
    driver.wait()
    put(driver, "T7", "up-0")
    put(driver, "bat", "down-0")
    driver.choose(words.CONFIRM)
    driver.key(pygame.K_SPACE)
    driver.wait()
    presenter = driver.scene.presenter
    assert presenter.viewer == 1
    (secret,) = table.stage.lying(("down", 0))
    assert (secret.picture, secret.about, secret.tip, secret.marks) == (
        table.context.back,
        None,
        None,
        (),
    )
    assert "bat" not in " ".join(map(str, presenter.log()))
    put(driver, "E9", "up-1")
    put(driver, "M1", "down-1")
    driver.choose(words.CONFIRM)
    driver.choose(words.TURN_OVER)
    assert (presenter.curtain, presenter.viewer) == (None, ONLOOKER)
    assert str(presenter.line).startswith("Ann, choose")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_score_changes_only_once_the_food_lies_on_its_pile(driver, reduced_motion):
    decks = ("T7 bat", "E9 B4", "B5 cub", "snake M2", "vulture warthog")
    plays = [f"play {deck}" for deck in (*decks[1:], decks[0])]
    table = seat(driver, decks, "g6 g4 n4 n2 b0 g5 n0", plays)
    driver.app.speed_override = Speed.FAST
    driver.app.settings = structs.replace(driver.app.settings, reduced_motion=reduced_motion)
    driver.click(card(table, ("down", 1), "B4").at)
    while driver.top is driver.scene:
        scores = table.stage.view.scores
        driver.step()
        if table.stage.view.scores != scores:
            assert not table.stage.board.travelling
            for number, score in enumerate(table.stage.view.scores):
                assert (
                    sum(p.picture.food.points for p in table.stage.lying(("food", number))) == score
                )
    assert table.stage.view.scores[0] == 5
    driver.wait()
    driver.choose("Carry on")
    assert_table_equals_its_view(driver.scene)


def test_every_value_shows_even_when_all_the_grass_is_on_the_table(driver):
    grass = " ".join(str(plant) for plant in PLANT_DECK if plant.kind is GRASS)
    table = seat(driver, plants=f"{grass} b3 n4", first=0)
    pieces = table.stage.lying(("plants", GRASS))
    assert len(pieces) == 17
    for piece in pieces:
        assert table.stage.board.sprite_at(piece.box.at(0.5, 0.85)).piece.about == piece.about


def test_the_final_screen_shows_the_tie_break_only_when_points_are_equal(table):
    food = (Food(PLANT_DECK[0], 0),)
    tied = replace(table.stage.view, scores=(9, 9), food=(food * 3, food * 2), winners=(0,))
    assert table.results.verdict(tied) == words.TIE_BROKEN
    assert str(table.results.score(tied, 0)) == "Points: 9, food cards: 3"
    assert table.results.verdict(replace(tied, winners=(0, 1))) == words.TIE_SHARED
    assert table.results.verdict(replace(tied, scores=(9, 8))) == words.OUT_OF_PLANTS
    assert table.results.verdict(replace(tied, scores=(9, 8), spent=(ANIMAL_DECK[:20],) * 2)) == ""


def test_a_hamper_lists_its_food_when_it_is_pointed_at(driver):
    table = seat(driver, ("B5 M3", "E9 E8"), steps=["play E9 E8", "play B5 M3"])
    driver.choose("Carry on")
    tip = table.stage.board.sprite_at(table.context.map["food-0"].center).piece.tip
    assert tuple(map(str, tip)) == ("Ann’s food pile", "Bananas: 3\nGrass: 6\nFood cards: 2")


def test_a_rivals_hand_shows_its_count_or_in_a_playback_each_strength(driver):
    table = seat(driver, first=0)
    assert [mark.number for piece in table.stage.lying(("hand", 1)) for mark in piece.marks] == [6]
    opened = table.layout.pieces(truth(driver.scene).view(ALL_SEEING))
    hand = [piece for piece in opened if piece.zone == ("hand", 1) and piece.about.strength]
    assert [piece.marks[0].number for piece in hand] == [piece.about.strength for piece in hand]
    assert hand


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("laid", [0, 2])
def test_pointing_at_the_hand_hides_no_face_no_button_and_no_forecast(driver, players, laid):
    rivals = ["E9 M1"] * (players - 1)
    table = seat(driver, (HAND, *rivals), steps=[f"play {pair}" for pair in rivals])
    size = table.stage.lying(("hand", 0))[0].pose.zoom
    for name, place in (("T7", "up-0"), ("M3", "down-0"))[:laid]:
        put(driver, name, place)
    faces = [piece.box for piece in table.stage.board.pieces if piece.about]
    kept = [
        *faces,
        *(table.context.map[name] for name in ("forecast", "confirm", "swap")[: 1 + laid]),
    ]
    for piece in table.stage.lying(("hand", 0)):
        assert piece.pose.zoom == size
        driver.move(driver.grip(piece))
        driver.wait()
        driver.picture()
        sheet = driver.scene.magnifier.sheet
        assert not [box for box in kept if sheet.overlap(box) >= 0.05 * box.w * box.h]


def test_under_the_summary_an_animal_gives_its_reason_to_the_pointer_and_the_keyboard(driver):
    table = seat(driver, ("T7 M3", "E9 M2"), steps=["play E9 M2", "play T7 M3"])
    recap, elephant = driver.top, card(table, ("up", 1), "E9")
    assert "Its menu starts with nuts" in str(elephant.tip.rule)
    for show in (lambda: driver.move(elephant.at), lambda: driver.key(pygame.K_TAB)):
        driver.move((0, 0))
        assert recap.magnifier.sheet is None
        show()
        if recap.focus.visible:
            driver.key(pygame.K_TAB)
        driver.wait()
        driver.picture()
        assert recap.magnifier.sheet
    assert driver.top is recap


def test_played_animals_are_looked_up_but_a_face_down_one_is_not_crossed_out(driver):
    seat(driver, ("T7 T6 B5 B6", "E9 E8 M1 M2"), steps=["play E9 E8", "play T7 T6"])
    driver.choose("Carry on")
    driver.choose(words.ROSTER_SIGN)
    roster = driver.top.picture
    crossed = [[str(each) for each, played in roster.marked(n) if played] for n in (0, 1)]
    up = driver.scene.table.stage.view.pairs[1].up
    assert crossed[0] == ["T6", "T7"]
    assert sorted(crossed[1]) == sorted(["E8", "E9", str(up)])


def test_the_curtain_covers_no_part_of_the_queue(driver):
    decks = ("T7 bat", "E9 B4", "B5 cub", "snake M2", "vulture warthog")
    plays = [f"play {deck}" for deck in decks]
    table = seat(driver, decks, "g6 g4 n4 n2 b0 g5 n0", plays, people=2, first=0)
    driver.choose("My cards")
    queue = [piece.box for piece in table.stage.board.pieces if piece.kind in (FIGURE, "tag")]
    assert len(queue) == 20
    assert not any(map(driver.control("Show the cards").box.overlap, queue))


def test_a_lunch_for_four_takes_about_15_seconds_of_game_time_one_sentence_at_a_time(driver):
    decks = ("T7 M3", "E9 B4", "B5 cub", "E8 M2")
    seat(driver, decks, "g6 g4 n4 n2 b3 g5", [f"play {deck}" for deck in decks[1:]])
    put(driver, "T7", "up-0")
    put(driver, "M3", "down-0")
    driver.app.speed_override = Speed.NORMAL
    driver.click(driver.control(words.CONFIRM).box.center)
    lines = []
    while driver.top is driver.scene:
        driver.step()
        lines.append(str(driver.scene.presenter.line))
    lunch = lines[lines.index(str(words.TURNING)) : -1]
    assert 11 < len(lunch) * FRAME < 17
    told = list(dict.fromkeys(lunch))
    assert f"Ann’s tiger catches {driver.scene.table.context.names[2]}’s buffalo!" in told
    hasty = [line for line in told if lunch.count(line) * FRAME < 0.8]
    assert set(hasty) <= {"Round 1 is over"}


def test_the_feast_crowns_the_winners_and_serves_all_that_was_eaten(driver):
    record = random_record(("jungle-brunch", 3, {}), seed=1)
    driver.open(record)
    stage = driver.scene.table.stage
    wreaths = [piece.zone[1] for piece in stage.board.pieces if piece.kind == "wreath"]
    assert wreaths == list(stage.view.winners) != []
    for number, score in enumerate(stage.view.scores):
        assert sum(each.picture.food.points for each in stage.lying(("food", number))) == score
