"""Follows the pointer while it carries a sitter from a card or a chair."""

from math import dist

from scenes.kit.geometry import Point
from scenes.kit.ui.widgets import Control

_SLIP = 14
"""A click may slip this far and still be a click."""


class Carry:
    """A press on something that can be dragged, and where the pointer has gone since."""

    def __init__(self, source: Control, face: str, at: Point) -> None:
        self.source, self.face, self.at = source, face, at
        self.lifted = False
        self._start = at

    def move(self, at: Point) -> None:
        self.at = at
        self.lifted = self.lifted or dist(at, self._start) > _SLIP
