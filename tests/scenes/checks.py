"""What must hold of any table at rest."""

from dataclasses import replace

from game.rules.seats import together


def truth(scene):
    """The match behind a table, which no screen code can reach."""
    return scene.runner._match


def true_view(scene, viewer):
    match = truth(scene)
    view = match.view(viewer)
    if view.ruleset.open_hands and match.people:
        return replace(match.view(together(match.people)), viewer=viewer)
    return view


def assert_table_equals_its_view(scene):
    table, view = scene.table, true_view(scene, scene.presenter.viewer)
    assert table.stage.view == view
    assert table.stage.board.pieces == list(table.layout.pieces(view))
    assert all(sprite.pose == sprite.piece.pose for sprite in table.stage.board.sprites)
    assert not any(piece.face_down and piece.about for piece in table.stage.board.pieces)


def assert_controls_are_named(scene):
    controls = scene.controls()
    assert all(str(control.label) for control in controls), scene
    ids = [control.id for control in controls]
    twins = [str(each.label) for each in controls if ids.count(each.id) > 1]
    assert not twins, (scene, twins)
