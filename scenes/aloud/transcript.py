"""Finds the words on a screen by having it paint, so that it needs no code to be heard."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from pygame import Surface

from game.text import Words, series
from scenes.kit.geometry import Box, Point
from scenes.kit.render.pictures import Picture
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import Style, Text
from scenes.kit.render.wrapping import rejoined
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.widgets import Control, Role

_BARE = (Role.PLACE, Role.PIECE)
"""Controls that only mark a part of the screen, whose words are the screen's."""
_TITLE_SIZE = 30


class Writing(NamedTuple):
    """Some words, and where they stand."""

    text: str
    box: Box
    size: float
    alone: bool = False
    """Whether it is a line by itself, whatever stands beside it."""


class Transcript:
    """The words of a scene as it is now, parted into its own and those on its controls."""

    def __init__(self, scene: Scene, window: Screen) -> None:
        copyist = _Copyist(window)
        scene.paint(copyist)
        controls = scene.controls()
        self._all = copyist.writings
        faces = [each.box for each in controls if each.role not in _BARE]
        self._own = [
            each for each in self._all if not any(box.holds(each.box.center) for box in faces)
        ]

    def lines(self) -> list[Words]:
        """The title first, and then the rest as it was painted, a row at a time."""
        title = max(self._own, key=lambda each: each.size, default=None)
        if not (title and title.size >= _TITLE_SIZE and not title.text.isdigit()):
            return _rows(self._own)
        return [title.text, *_rows(each for each in self._own if each is not title)]

    def on(self, control: Control) -> list[str]:
        return [each.text for each in self._all if control.box.holds(each.box.center)]

    def at(self, point: Point) -> Words:
        return next((each.text for each in reversed(self._own) if each.box.holds(point)), "")


class _Copyist(Screen):
    """Takes a scene's strokes as the window would, and keeps only the words."""

    shows_signs = False

    def __init__(self, window: Screen) -> None:
        super().__init__(window.scale, window.text_scale)
        self._window = window.window
        self.writings: list[Writing] = []

    @property
    def window(self) -> Box:
        return self._window

    def text(self, words: Words, box: Box, style: Style, alpha: float = 1) -> None:
        self._note(str(words), box, style)

    def pill(self, words: Words, box: Box, style: Style, *_: Any, **__: Any) -> None:
        self._note(str(words), box, style)

    def draw(self, picture: Picture, at: Point, **_: Any) -> None:
        if isinstance(picture, Text):
            self._note(rejoined(list(picture.lines)), Box.around(at, *picture.size), picture.style)

    def mention(self, words: Words, box: Box) -> None:
        self._note(str(words), box, Style())

    def read_as(self, words: Words, box: Box) -> None:
        self.writings = [each for each in self.writings if not box.holds(each.box.center)]
        self._note(str(words), box, Style(), alone=True)

    def read_together(self, box: Box) -> None:
        inside = (each.text for each in self.writings if box.holds(each.box.center))
        self.read_as(series(inside), box)

    def stamp(self, surface: Surface, at: Point, alpha: float = 1) -> None:
        """Finished pixels have no words."""

    def _note(self, text: str, box: Box, style: Style, alone: bool = False) -> None:
        if any(map(str.isalnum, text)):
            self.writings.append(Writing(text.strip(), box, style.size, alone))


def _rows(writings: Iterable[Writing]) -> list[Words]:
    rows = groupby(writings, key=lambda each: each if each.alone else round(each.box.center[1]))
    return [str(series(each.text for each in row)) for _, row in rows]
