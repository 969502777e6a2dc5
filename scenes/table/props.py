"""Pieces that are not cards."""

from collections.abc import Hashable

from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Tip, placed
from scenes.kit.render.pictures import Picture


def prop(
    picture: Picture, box: Box, kind: str, zone: Hashable = None, tip: Tip | None = None
) -> Piece:
    """As large as fits in the box. Its kind is its zone too, unless that is given."""
    return Piece(picture, placed(picture, box), zone or kind, kind=kind, tip=tip)
