"""What every game's table must do, driven through posted mouse and key events."""

from itertools import islice
from random import Random

import pygame
import pytest

from game.ai.levels import Level
from game.ai.worker import Job, WorkerError
from game.play.match import Match
from game.play.record_file import read_record
from game.rules import ALL_SEEING, GAMES, NOBODY, ONLOOKER
from game.storage.settings import Speed
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import STAGE
from scenes.kit.render.tiled import TableMap
from scenes.table.dialogs.log import LogScene
from scenes.table.dialogs.pause import PauseScene
from scenes.table.dialogs.victory import VictoryScene
from scenes.table.offers import Gesture
from scenes.table.presenter import Mode
from tests.game.rules.probes import PROBES
from tests.games import random_record
from tests.saves import saved
from tests.scenes.checks import assert_table_equals_its_view, truth

pytestmark = pytest.mark.parametrize("game", LISTINGS)


def sitters(game, people, count=None):
    count = count or max(people, GAMES[game].players[0])
    return [None] * people + [Level.EASY] * (count - people)


def first_drag(driver, game):
    """Plays on until a card can be dragged, and returns that offer."""
    driver.sit_down(game, sitters(game, 1))
    for _ in driver.play_on(driver.by_click, Random(0)):
        for offer in driver.legal_offers():
            if isinstance(offer, Gesture) and offer.target:
                return offer
    raise AssertionError("nothing can be dragged")


@pytest.mark.parametrize("means", ["by_drag", "by_click", "by_keyboard"])
def test_a_whole_game_against_the_computer_ends_in_the_history(driver, home, game, means):
    driver.sit_down(game, sitters(game, 1), seed=len(means))
    for scene in driver.play_on(getattr(driver, means), Random(0)):
        assert scene.presenter.curtain is None
        assert saved() == [scene.runner.record]
        assert all(str(each.label) for each in scene.piece_input.hotspots())
        assert all(str(offer.label) for offer in driver.legal_offers())
        assert_table_equals_its_view(scene)
    (entry,) = (home / "history").iterdir()
    assert read_record(entry).end().actor == NOBODY
    assert not list((home / "saves").iterdir())


def test_a_person_who_loses_gets_a_kind_word_whoever_came_last(driver, game):
    seats = sitters(game, 1, min(4, GAMES[game].players[-1]))
    driver.sit_down(game, seats)
    results = driver.scene.table.results
    matches = [Match(random_record((game, len(seats), {}), seed)) for seed in range(8)]
    lost = [match for match in matches if 0 not in match.view(ONLOOKER).winners]
    assert lost
    for match in lost:
        log = [moment.seen_by(ONLOOKER)[0] for moment in match.moments]
        assert 0 in {feat.seat for feat in results.highlights(log, match.view(ONLOOKER))}


def test_people_in_every_seat_finish_a_game_and_only_the_one_asked_sees_a_hand(driver, game):
    driver.sit_down(game, sitters(game, max(2, GAMES[game].players[0])))
    assert driver.scene.presenter.viewer == ONLOOKER
    asked = set()
    for scene in driver.play_on(driver.by_drag, Random(0)):
        if scene.presenter.feed.window:
            continue
        asked.add(truth(scene).actor)
        assert scene.presenter.viewer in (ONLOOKER, truth(scene).actor)
        assert_table_equals_its_view(scene)
    assert asked == set(truth(scene).people)


def test_computers_alone_play_to_the_end_at_the_largest_table(driver, game):
    driver.sit_down(game, sitters(game, 0, GAMES[game].players[-1]))
    assert isinstance(driver.top, VictoryScene)
    assert truth(driver.scene).over


def test_after_its_motion_the_picture_is_that_of_a_resumed_game(driver, game):
    driver.app.speed_override = Speed.FAST
    driver.sit_down(game, sitters(game, 1))
    for scene in islice(driver.play_on(driver.by_drag, Random(0)), 7):
        record = scene.runner.record
    while scene.table.offers.take_back():
        scene.presenter.refresh()
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    played = driver.picture()
    driver.open(record)
    assert pygame.image.tobytes(driver.picture(), "RGB") == pygame.image.tobytes(played, "RGB")


def test_swapping_hidden_cards_changes_no_piece_and_no_pixel(driver, game):
    driver.sit_down(game, sitters(game, 1, min(3, GAMES[game].players[-1])))
    *_, scene = islice(driver.play_on(driver.by_click, Random(0)), 4)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    before, pieces = driver.picture(), scene.table.stage.board.pieces
    cards = truth(scene).view(ALL_SEEING)
    PROBES[game].swap_hidden(truth(scene)._state, 0, Random(1))
    assert truth(scene).view(ALL_SEEING) != cards
    scene.presenter.refresh()
    driver.wait()
    assert scene.table.stage.board.pieces == pieces
    assert pygame.image.tobytes(driver.picture(), "RGB") == pygame.image.tobytes(before, "RGB")


def test_every_player_count_has_a_layout_on_the_stage(driver, game):
    for players in GAMES[game].players:
        boxes = TableMap(LISTINGS[game].folder, f"players-{players}").boxes
        assert all(box.kept_within(STAGE) == box for box in boxes.values())
        match = Match(random_record((game, players, {}), seed=0, length=players + 12))
        driver.open(match.record)
        assert all(STAGE.holds(piece.at) for piece in driver.scene.table.stage.board.pieces)
        driver.picture()


@pytest.mark.parametrize(
    "mishap", ["outside", "focus", "resize", "escape", "right click", "lost release"]
)
def test_a_drag_that_is_broken_off_takes_no_step_and_the_card_glides_home(driver, game, mishap):
    offer = first_drag(driver, game)
    record, target = driver.scene.runner.record, offer.target.center
    driver.press(driver.grip(offer.piece))
    driver.move(target)
    assert driver.scene.piece_input.dragging
    match mishap:
        case "outside":
            driver.move(target := (-400, -400))
        case "focus":
            driver.post(pygame.WINDOWFOCUSLOST)
        case "resize":
            driver.resize((1000, 700))
        case "escape":
            driver.key(pygame.K_ESCAPE)
        case "lost release":
            driver.press(driver.grip(driver.scene.table.stage.board.pieces[-1]))
            assert not driver.scene.piece_input.dragging
            driver.move(target := (-400, -400))
        case "right click":
            driver.click(target, button=3)
    driver.release(target)
    driver.wait()
    assert driver.scene.runner.record == record
    assert driver.top is driver.scene
    assert_table_equals_its_view(driver.scene)


def test_clicks_and_space_during_motion_hurry_it_and_play_nothing(driver, game):
    offer = first_drag(driver, game)
    record = driver.scene.runner.record
    driver.app.speed_override = Speed.RELAXED
    driver.loop.open(Match.new(game, truth(driver.scene).seats, seed=1).record)
    driver.step(8)
    assert driver.scene.presenter.mode is Mode.PERFORMING
    driver.click(offer.piece.at)
    assert driver.scene.presenter.hurried
    for _ in range(3):
        driver.key(pygame.K_SPACE)
        driver.click(offer.piece.at)
    assert len(driver.scene.runner.record.steps) <= len(record.steps)


def test_the_log_and_the_menu_are_one_key_away(driver, game):
    first_drag(driver, game)
    for key, dialog in ((pygame.K_l, LogScene), (pygame.K_ESCAPE, PauseScene)):
        driver.key(key)
        assert isinstance(driver.top, dialog)
        driver.picture()
        driver.key(pygame.K_ESCAPE)
        assert driver.top is driver.scene


def test_the_bar_keeps_to_the_top_of_a_tall_window(driver, game):
    first_drag(driver, game)
    driver.resize((1024, 768))
    driver.click(driver.app.screen.to_stage((1000, 22)))
    assert isinstance(driver.top, PauseScene)


def test_an_instant_deal_makes_no_more_sounds_than_there_are_cards(driver, game, monkeypatch):
    played = []
    monkeypatch.setattr(driver.app.sounds, "play", played.append)
    driver.sit_down(game, sitters(game, 1))
    assert 0 < played.count("deal") <= len(driver.scene.table.stage.board.pieces)


def test_a_hint_that_fails_is_reported_and_the_game_goes_on(driver, game, monkeypatch):
    failed = Job(b"")
    failed.end(None, WorkerError("It stopped."))
    first_drag(driver, game)
    monkeypatch.setattr(driver.app.worker, "submit", lambda *_: failed)
    driver.key(pygame.K_h)
    driver.picture()
    assert str(driver.scene.line()[0]) == "It stopped."
    assert driver.legal_offers()


def test_a_game_goes_on_to_its_end_although_the_worker_keeps_dying(driver, game, monkeypatch):
    failed = Job(b"")
    failed.end(None, WorkerError("It stopped."))
    monkeypatch.setattr(driver.app.worker, "submit", lambda *_: failed)
    driver.sit_down(game, sitters(game, 0))
    assert isinstance(driver.top, VictoryScene)
