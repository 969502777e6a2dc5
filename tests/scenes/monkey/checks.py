"""What must hold, whatever the monkey has done."""

import pygame

from game.play.match import Match
from game.play.record_file import read_record
from game.rules import ONLOOKER
from game.storage import save_file
from scenes.kit.render.cards import CardBack
from scenes.table.presenter import Mode
from scenes.table.scene import TableScene
from tests.scenes.checks import assert_controls_are_named, assert_table_equals_its_view, truth


def assert_no_secret_shows(scene):
    """A table is drawn from its view alone, so it is enough that the view is the right one."""
    if isinstance(scene, TableScene):
        at_screen, view = set(truth(scene).people) - scene.runner.phones, scene.table.stage.view
        assert view.viewer in (ONLOOKER, *at_screen)
        if scene.presenter.curtain is not None:
            assert view.viewer == ONLOOKER
        backs = (p for p in scene.table.stage.board.pieces if isinstance(p.picture, CardBack))
        assert not any(piece.about for piece in backs)


def assert_picture_is_fresh(driver):
    """What is repeated from an earlier frame must be what would be painted afresh."""
    repeated = pygame.image.tobytes(driver.picture(), "RGB")
    driver.app.screen.attach(driver.app.screen.target)
    assert repeated == pygame.image.tobytes(driver.picture(), "RGB"), f"stale: {driver.top}"


def assert_sound_at_rest(driver):
    scene = driver.top
    assert any(control.enabled for control in scene.controls()), "no way on"
    assert_controls_are_named(scene)
    if type(scene) is TableScene:
        presenter = scene.presenter
        waits = presenter.mode in (Mode.FINISHED, Mode.HANDING_OVER)
        waits_for_phone = presenter.feed.awaited and driver.app.phones
        assert waits or waits_for_phone or driver.legal_offers(), "stuck"
        if not (presenter.feed.news or presenter.feed.window):
            assert_table_equals_its_view(scene)
        if not truth(scene).over:
            _assert_save_replays(driver.app.folder, scene)


def _assert_save_replays(folder, scene):
    record = scene.runner.record
    name = save_file.file_name(save_file.FOLDER, record.game, record.details.id)
    saved = read_record(folder.root / name)
    if scene.presenter.feed.window and saved.steps == record.steps[:-1]:
        # A roll that could win is saved once its window closes. The seed gives it again.
        assert str(Match(saved).chance()) == record.steps[-1]
    else:
        assert saved.end().view(0) == truth(scene).view(0)
