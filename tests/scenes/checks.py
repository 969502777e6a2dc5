"""What must hold of any table at rest."""

from dataclasses import replace

from game.rules.seats import together


def truth(scene):
    """The match behind a table, which no screen code can reach."""
    return scene.runner._match


def assert_table_equals_its_view(scene):
    table, match, viewer = scene.table, truth(scene), scene.presenter.viewer
    view = match.view(viewer)
    if view.ruleset.open_hands and match.people:
        view = replace(match.view(together(match.people)), viewer=viewer)
    assert table.stage.view == view
    assert table.stage.board.pieces == list(table.layout.pieces(view))
    assert all(sprite.pose == sprite.piece.pose for sprite in table.stage.board.sprites)
    assert not any(piece.face_down and piece.about for piece in table.stage.board.pieces)


def assert_controls_are_named(scene):
    controls = scene.controls()
    assert all(str(control.label) for control in controls), scene
    ids = [control.id for control in controls]
    assert not [each for each in controls if ids.count(each.id) > 1], scene
