"""Listens to a menu or a dialog."""

from collections.abc import Sequence

from game.text import Words
from scenes.aloud.controls import describe
from scenes.aloud.sheets import sheet_lines
from scenes.aloud.transcript import Transcript
from scenes.kit.geometry import Point
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.widgets import Control
from scenes.shell.app import App
from scenes.table.piece_input import Hotspot


class ScreenListener:
    """Says a screen's words on arrival, and afterwards those that are new."""

    is_secret = False

    def __init__(self, app: App, scene: Scene) -> None:
        self._app, self._scene = app, scene
        self._transcript = Transcript(scene, app.screen)
        self._lines: Sequence[Words] = ()
        self._was_busy = False

    def news(self, stirred: bool) -> Sequence[Words]:
        """Figures that count up are read when they have come to rest."""
        settled, self._was_busy = self._was_busy and not self._scene.busy, self._scene.busy
        if not (stirred or settled):
            return ()
        self._transcript = Transcript(self._scene, self._app.screen)
        known = set(map(str, self._lines))
        self._lines = sheet_lines(self._app, self._scene) or self._transcript.lines()
        return [line for line in self._lines if str(line) not in known]

    def forget_title(self) -> None:
        """So that it is said again after a dialog, without all that stands under it."""
        self._lines = self._lines[1:]

    def again(self) -> Sequence[Words]:
        return self._lines

    def overview(self) -> Sequence[Words]:
        return [*self._lines, *map(self.describe, self._scene.controls())]

    def describe(self, control: Control) -> Words:
        tip = control.piece.tip if isinstance(control, Hotspot) else None
        return describe(control, [str(tip.rule)] if tip else self._transcript.on(control))

    def at(self, point: Point) -> Words:
        pointed = [each for each in self._scene.controls() if each.box.holds(point)]
        return self.describe(pointed[-1]) if pointed else self._transcript.at(point)
