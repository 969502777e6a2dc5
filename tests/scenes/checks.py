"""What must hold of any table at rest."""


def assert_table_equals_its_view(scene):
    table, view = scene.table, scene.match.view(scene.director.viewer)
    assert table.view == view
    assert table.board.pieces == list(table.pieces(view))
    assert all(sprite.pose == sprite.piece.pose for sprite in table.board.sprites)
    assert not any(piece.face_down and piece.about for piece in table.board.pieces)
