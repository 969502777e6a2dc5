"""What a player decides by is large enough, up to date, and not under something else."""

from dataclasses import replace
from itertools import combinations, cycle, islice, pairwise, permutations, product

import pygame
import pytest

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.rules.awimbawe.cards import DECK
from game.rules.jalape_no.cards import PEPPERS
from game.rules.jungle_brunch.cards import ANIMAL_DECK
from game.rules.lumberjerks.cards import FOX
from game.storage.settings import LARGER_TEXT as LARGER
from game.storage.settings import Speed
from scenes.games.awimbawe.faces import worth
from scenes.games.jalape_no.faces import shape
from scenes.games.jungle_brunch import words as jungle_brunch
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.feast import Feast
from scenes.games.jungle_brunch.forecast import forecast
from scenes.kit.geometry import STAGE, Box
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import Text
from scenes.table.avatar import seat_shape
from scenes.table.cast.cues import Expression
from scenes.table.curtain import Curtain
from scenes.table.piece_input import POINTED_LIFT
from scenes.table.plates import paint_name
from tests.games import random_record
from tests.lumberjerks_deals import dealt
from tests.scenes.games.jalape_no.test_table import first_position
from tests.scenes.learning.test_rules import Proof

LEGIBLE = 14


def alone(driver, game, players):
    driver.sit_down(game, [None, *[Level.EASY] * (players - 1)])
    return driver.scene.table


def within(drawing, kind):
    """What a drawing is put together from, and where on it."""
    proof = Proof(1)
    proof.box = Box(0, 0, *drawing.size)
    drawing.paint(proof)
    return [(picture, box) for picture, box in proof.drawn if isinstance(picture, kind)]


def ground(table, text_scale=1):
    table.layout.paint(proof := Proof(text_scale), table.stage.view)
    return proof.drawn


def enlarge_text(driver):
    """As from the pause menu."""
    driver.key(pygame.K_ESCAPE)
    driver.app.settings.larger_text = True
    driver.app.settings_changed()
    driver.app.scenes.pop()
    driver.wait()


def tip_of(driver, piece):
    driver.move(driver.grip(piece))
    driver.wait()
    driver.picture()
    return driver.scene.magnifier.sheet


@pytest.mark.parametrize("won", [2, 15, 28])
def test_every_won_card_shows_its_rank_and_crowns(driver, won):
    table = alone(driver, "awimbawe", 2)
    pieces = table.layout.pieces(replace(table.stage.view, taken=(tuple(DECK[:won]), ())))
    cards = [piece for piece in pieces if piece.zone == ("taken", 0)]
    assert len(cards) == won
    assert not any(one.box.overlap(other.box) for one, other in combinations(cards, 2))
    for card in cards:
        texts, zoom = within(*card.marks, Text), card.pose.zoom
        assert [text.lines[0] for text, _ in texts] == [str(card.about.rank), worth(card.about)]
        assert all(text.style.size * zoom >= LEGIBLE for text, _ in texts)


def test_won_cards_and_their_label_keep_clear_of_the_hand_and_the_buttons(driver):
    table = alone(driver, "awimbawe", 2)
    start = table.stage.view
    for held, won in product(range(7), range(1, 29)):
        hands = start.hands[0][:held], start.hands[1]
        table.stage.lay(replace(start, hands=hands, taken=(tuple(DECK[:won]),) * 2))
        cards = [each.box for seat in (0, 1) for each in table.stage.lying(("taken", seat))]
        labels = [
            box for text, box in ground(table) if getattr(text, "lines", "") == ("Cards won",)
        ]
        hand = [each.box.inset(-6) for each in table.stage.lying(("hand", 0))]
        for box in (*cards, *labels):
            assert not any(map(box.overlap, (*hand, table.context.map["choices"])))
            assert STAGE.overlap(box) == pytest.approx(box.w * box.h)
        assert len(labels) == 2 or won > 4
        assert cards[0].w > 54 or won > (18 if held < 2 else 12)


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_names_stay_inside_their_pills(driver, game):
    names = ["W" * 20, "Maximiliana Wolkenst", "Wolfgang-Amadeus", "Al"]
    seats = [Seat(name) for name in islice(cycle(names), GAMES[game].players[-1])]
    driver.open(Match.new(game, seats, seed=1).record)
    context = driver.scene.table.context
    for seat, text_scale in product(range(len(seats)), (1, LARGER)):
        paint_name(proof := Proof(text_scale), context, seat, context.spot("name", seat), "12")
        (_, pill), *_, (_, disc), _, (text, name) = proof.drawn
        letters = name.inset(0, 1)  # A line is taller than its letters.
        assert not text.shortened or context.names[seat].startswith("WWW")
        assert pill.overlap(letters) == pytest.approx(letters.w * letters.h)
        assert not name.overlap(disc)


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("players", GAMES["jungle-brunch"].players)
def test_the_guests_keep_their_order_on_the_way_to_the_feast(driver, players, people):
    driver.sit_down("jungle-brunch", [Level.EASY] * (players - people) + [None] * people)
    table, seats = driver.scene.table, range(players)
    before = sorted(seats, key=lambda seat: table.context.spot("seat", seat).x)
    for winner in seats:
        feast = Feast(table.context, replace(table.stage.view, winners=(winner,)))
        assert sorted(seats, key=feast.chair) == before


def test_a_debt_of_crowns_has_the_same_minus_as_the_cards(driver):
    table = alone(driver, "awimbawe", 2)
    eagles = tuple(card for card in DECK if card.crowns < 0)
    table.stage.set_view(replace(table.stage.view, taken=(eagles, ())))
    assert ("−3",) in [picture.lines for picture, _ in ground(table) if isinstance(picture, Text)]


@pytest.mark.parametrize("players", GAMES["jalape-no"].players)
def test_each_of_a_rivals_peppers_shows_its_whole_shape(driver, players):
    table = alone(driver, "jalape-no", players)
    for count in range(1, len(PEPPERS) + 1):
        view = replace(table.stage.view, peppers=(tuple(PEPPERS.values())[:count],) * players)
        peppers = [p for p in table.layout.pieces(view) if p.zone[0] == "peppers" and p.zone[1]]
        assert len(peppers) == count * (players - 1)
        for above, pepper in enumerate(peppers, 1):
            art, box = within(*pepper.marks, Art)[-1]
            sign = Box(*(side * pepper.pose.zoom for side in box)).moved(*pepper.box[:2])
            assert art.name == shape(pepper.about.colour)
            assert sign.h >= LEGIBLE
            assert not any(sign.overlap(other.box) for other in peppers[above:])


def test_larger_text_reaches_the_signs_of_a_trick(driver):
    driver.open(first_position(9, lambda view: view.led))
    table = driver.scene.table
    signs = [table.context.map[name] for name in ("led", "cost", "warning")]
    texts = [(text, box) for text, box in ground(table, LARGER) if isinstance(text, Text)]
    sizes = [text.style.size for text, box in texts if any(map(box.overlap, signs))]
    assert len(sizes) >= 3
    assert min(sizes) > 18


def test_larger_text_reaches_the_names_of_a_lunch_at_once(driver):
    record = random_record(("jungle-brunch", 2, {}), seed=0)
    lunch = next(m.view(0) for m in Match(record).moments if m.view(0).diners)
    table = alone(driver, "jungle-brunch", 2)

    def sizes():
        signs = [each.picture for each in table.layout.pieces(lunch) if each.kind == "tag"]
        return [text.style.size for sign in signs for text, _ in within(sign, Text)]

    usual = sizes()
    enlarge_text(driver)
    assert usual
    assert all(after > before for before, after in zip(usual, sizes(), strict=True))


@pytest.mark.parametrize("larger", [False, True])
def test_a_hand_cards_tip_leaves_the_mats_the_plants_and_the_hand_in_view(driver, larger):
    table = alone(driver, "jungle-brunch", 5)
    if larger:
        enlarge_text(driver)
    hand, mats = (
        table.stage.lying(("hand", 0)),
        [table.context.spot(side, seat) for seat in range(5) for side in ("up", "down")],
    )
    wanted = [table.context.map["plants"], *mats, *(card.box for card in hand)]
    for card in hand:
        assert not any(map(tip_of(driver, card).overlap, (box.inset(4) for box in wanted)))


def test_a_hand_cards_tip_leaves_the_die_and_its_odds_in_view(driver):
    driver.open(dealt([None, Level.EASY], ["again again"] * 2, rolls=[1]))
    driver.key(pygame.K_SPACE)
    driver.wait()
    enlarge_text(driver)
    table = driver.scene.table
    for card in table.stage.lying(("hand", 0)):
        assert not any(
            map(
                tip_of(driver, card).overlap,
                (table.layout._camp.die.box, table.context.map["readout"]),
            )
        )


@pytest.mark.parametrize("players", [3, 9])
def test_a_hand_cards_tip_leaves_the_led_colour_in_view(driver, players):
    driver.open(first_position(players, lambda view: view.led))
    table = driver.scene.table
    for card in table.stage.lying(("hand", 0)):
        assert not tip_of(driver, card).overlap(table.context.map["led"].inset(4))


def test_a_forecast_does_not_repeat_the_tip_beside_it(driver):
    table = alone(driver, "jungle-brunch", 2)
    card = table.stage.lying(("hand", 0))[0]
    for animal, beside in [*permutations(ANIMAL_DECK, 2), *product(ANIMAL_DECK, [None])]:
        draft = Draft()
        if beside:
            draft.put(beside, False)
        told = forecast(table.stage.view, draft, replace(card, about=animal)).sentences(
            table.context.names
        )
        assert jungle_brunch.RULES[animal.species] not in told


def test_a_pointer_that_stays_where_it_played_brings_up_no_tip(driver):
    table = alone(driver, "awimbawe", 2)
    driver.by_click(next(each for each in driver.legal_offers() if each.piece.zone[0] == "hand"))
    assert driver.scene.pointer is None
    driver.wait()
    assert tip_of(driver, table.stage.lying(("hand", 0))[0])


def test_the_card_under_the_curtains_button_is_not_pointed_at(driver):
    driver.sit_down("jalape-no", [None] * 3)
    driver.click(driver.scene.table.context.map["curtain"].center)
    driver.wait()
    assert driver.scene.presenter.offers
    assert driver.scene.pointed() is None


def test_a_tip_makes_way_for_a_card_that_lands_under_it(driver):
    table = alone(driver, "awimbawe", 2)
    assert tip_of(driver, table.stage.lying(("heir", 1))[0])
    driver.scene.magnifier.sheet = first = STAGE.inset(200)
    driver.scene.carry_out(driver.legal_offers()[0].act)
    driver.wait()
    driver.picture()
    assert driver.scene.magnifier.sheet
    assert driver.scene.magnifier.sheet is not first


def test_a_lifted_card_stays_clear_of_the_chop_button(driver):
    driver.open(dealt([None, Level.EASY], ["again again"] * 2))
    table = driver.scene.table
    for count in (1, 2, 3):
        hands = (table.stage.view.hands[0][:1] * count, ())
        lifted = [
            each.box.moved(0, -POINTED_LIFT)
            for each in table.layout.pieces(replace(table.stage.view, hands=hands))
            if each.fanned
        ]
        assert len(lifted) == count
        assert not any(map(table.context.map["choices"].inset(-4).overlap, lifted))


@pytest.mark.parametrize("players", GAMES["lumberjerks"].players)
def test_many_animals_at_a_tree_stay_in_their_place_and_mostly_uncovered(driver, players):
    driver.open(dealt([None] * players, ["again again"] * players))
    table = driver.scene.table
    for count in range(2, 8):
        view = replace(table.stage.view, wildlife=((FOX,) * count,) * players)
        boxes = [each.box for each in table.layout.pieces(view) if each.zone == ("wildlife", 0)]
        place = table.context.spot("wildlife", 0)
        assert [place.overlap(box) for box in boxes] == pytest.approx([boxes[0].w ** 2] * count)
        assert all(one.overlap(other) < 0.26 * one.w**2 for one, other in combinations(boxes, 2))
        assert all(lower.y > upper.y for lower, upper in pairwise(boxes))


def test_each_lumberjack_wears_the_shape_of_its_seat(driver):
    driver.open(dealt([None] * 5, ["again again"] * 5))
    for seat, jack in enumerate(driver.scene.table.layout._camp.jacks):
        jack.paint(proof := Proof(1), Expression.CALM, None, jack.feet)
        assert seat_shape(seat) in [art.name for art, _ in within(proof.drawn[-1][0], Art)]


def test_no_card_shows_under_the_hem_of_the_curtain(driver):
    driver.sit_down("jalape-no", [None] * 9)
    curtain = next(each for each in driver.top.controls() if isinstance(each, Curtain))
    picture, hem = driver.picture(), curtain.box.inset(8, 1).cut_bottom(10)[0]
    blues = pygame.image.tobytes(picture.subsurface(hem), "RGB")[2::3]
    assert max(blues) < 100


def test_the_holders_portrait_comes_and_goes_with_the_ground(driver):
    driver.open(dealt([None, None], ["owl owl"] * 2))
    driver.app.speed_override = Speed.FAST
    scene, table, frames = driver.scene, driver.scene.table, []
    while len(scene.runner.record.steps) < 12:
        if scene.presenter.offers:
            scene.act(driver.decisive_offers()[0].act)
        scene.presenter.lift_curtain()
        driver.step()
        frames.append((table.layout.paint_key(table.stage.view), ground(table)))
    holder = table.context.map["holder"]
    assert {holder in [box for _, box in drawn] for _, drawn in frames} == {True, False}
    assert all(old[1] == new[1] for old, new in pairwise(frames) if old[0] == new[0])
