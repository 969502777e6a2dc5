"""What Awimbawé's stage shows of the race, the hyenas and the ending, and what it tells."""

from dataclasses import replace

import pygame
import pytest

from game.ai.levels import Level
from game.narration.awimbawe.narrator import AwimbaweNarrator
from game.play.match import Match
from game.rules import CHANCE, ONLOOKER
from game.rules.awimbawe.cards import CARDS, DECK, SKY, crowns
from game.rules.awimbawe.events import Edge, RoundEnded, TrickDecided, TrickTaken
from game.rules.awimbawe.view import Phase
from game.rules.events import GameEnded
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import face
from scenes.games.awimbawe.figures import Monarch
from scenes.games.awimbawe.highlights import highlights
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.text import Text
from tests.games import random_game, random_record
from tests.scenes.learning.test_rules import Proof

TABLE = "awimbawe", 2, {}
NAMES = ["Ada", "Bo"]


def cards(names):
    return tuple(CARDS[name] for name in names.split())


@pytest.fixture
def table(driver):
    driver.sit_down("awimbawe", [None, Level.EASY])
    return driver.scene.table


def lying(table, zone, **changes):
    pieces = table.layout.pieces(replace(table.stage.view, **changes))
    return [piece for piece in pieces if piece.zone == zone]


def written(table, view):
    table.layout.paint(proof := Proof(1), view)
    return [" ".join(picture.lines) for picture, _ in proof.drawn if isinstance(picture, Text)]


def test_an_heir_climbs_with_its_crowns_and_stops_at_either_end(table):
    hauls = [cards("E10"), (), cards("G1"), DECK[:10], DECK[:11], DECK[:20]]
    assert [crowns(haul) for haul in hauls] == [-2, 0, 3, 22, 23, 41]
    throne = table.context.map["throne"].center[0]
    for seat in (0, 1):
        heirs = [lying(table, ("heir", seat), taken=(haul, haul))[0] for haul in hauls]
        debt, none, few, nearly, enough, more = (abs(heir.at[0] - throne) for heir in heirs)
        assert debt == none > few > nearly > enough == more


def test_won_cards_lie_sorted(table):
    won = lying(table, ("taken", 0), taken=(cards("E7 M2 G6 G1"), ()))
    assert tuple(piece.about for piece in sorted(won, key=lambda p: p.at)) == cards("G1 G6 M2 E7")


@pytest.mark.parametrize(
    ("own", "rivals", "warned"),
    [("G4 D4", "", False), ("G4 D4 M4", "", True), ("G4 D4 M4", "P4", False)],
)
def test_the_hyena_warning_shows_only_while_a_fourth_can_come(table, own, rivals, warned):
    view = replace(table.stage.view, taken=(cards(own), cards(rivals)))
    assert (str(words.HYENA_WARNING) in written(table, view)) == warned
    (pack,) = lying(table, ("dens", 0), taken=view.taken)[0].marks
    assert (pack.hyenas, pack.threatens) == (len(cards(own)), warned)


def test_a_finished_game_shows_the_winner_on_the_throne_and_no_warning(table):
    moments = Match(random_record(TABLE, seed=3)).moments
    event, view = moments[-1].seen_by(0)
    assert isinstance(event, GameEnded)
    assert str(words.HYENA_WARNING) not in written(table, view)
    pictures = [piece.picture for piece in table.layout.pieces(view)]
    assert [each.seat for each in pictures if isinstance(each, Monarch)] == list(event.winners)


def test_each_animal_has_an_icon_of_its_own():
    icons = {(face(card).portrait, face(card).emblem) for card in DECK}
    assert len(icons) == len({emblem for _, emblem in icons}) == 7


def test_a_dimmed_desert_card_stays_nearer_to_the_desert_than_to_the_plain(driver):
    def colour(name, dim):
        surface = PictureCache().surface(Decorated(face(CARDS[name]), dim=dim), 1)
        sky = 76, 18, 28, 28
        return pygame.Vector3(pygame.transform.average_color(surface, sky)[:3])

    dimmed = colour("D6", True)
    assert 0 < dimmed.distance_to(colour("D6", False)) < dimmed.distance_to(colour("P6", False))


def test_the_prompt_names_what_the_hand_may_play_and_only_to_its_owner():
    narrator, seen = AwimbaweNarrator(NAMES), set()
    for state, _ in (each for seed in range(4) for each in random_game(TABLE, seed)):
        if state.actor == CHANCE or state.phase is not Phase.PLAY or not state.trick:
            continue
        suit, led = state.playable()[0].suit, state.trick[0].card.suit
        own = "an eagle too" if led is SKY else f"{led.name.lower()} card"
        wanted = own if suit is led else "so play an eagle" if suit is SKY else "any card"
        assert str(narrator.prompt(state.view(state.actor))).endswith(f"{wanted}.")
        if state.sides[state.actor].hand:
            assert "answer the" in str(narrator.prompt(state.view(ONLOOKER)))
        seen.add(wanted)
    assert len(seen) == 7


def test_highlights_tell_the_rarest_feats_and_praise_the_loser():
    log = [
        TrickDecided(1, CARDS["G1"], Edge.MOUSE_OVER_ELEPHANT),
        TrickTaken(1, cards("G1 G6"), 0),
        RoundEnded(1, (30, 12), by_hyenas=True),
        RoundEnded(0, (24, 21), by_hyenas=False),
        RoundEnded(0, (28, 17), by_hyenas=False),
    ]
    assert [(seat, str(said)) for seat, said in highlights(log, 0, NAMES)] == [
        (0, "Ada lost the first round, and still won the throne."),
        (0, "Ada won a round with 28 crowns."),
        (1, "Bo won a round by leaving Ada all four hyenas."),
    ]
    swept = highlights([*log[:2], *log[3:]], 0, NAMES)
    assert str(swept[-1].sentence) == "Bo’s mouse scared 1 elephant away."
    assert "never gave up" in str(highlights(log[3:], 0, NAMES)[-1].sentence)


@pytest.mark.parametrize("seed", range(4))
def test_a_best_round_is_one_that_the_record_holds(seed):
    sights = [moment.seen_by(ONLOOKER) for moment in Match(random_record(TABLE, seed)).moments]
    (winner,) = sights[-1][1].winners
    told = highlights([event for event, _ in sights], winner, NAMES)
    assert [feat.seat for feat in told] == [winner, winner, 1 - winner]
    for seat, said in told:
        if "won a round with" in str(said):
            ends = [view for event, view in sights if isinstance(event, RoundEnded)]
            assert int(str(said).split()[-2]) in [crowns(view.taken[seat]) for view in ends]
