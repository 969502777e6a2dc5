"""Sentences that show for a few seconds, over whatever scene is on top."""

from game.storage.folder import Folder
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.text import bold

_BOX = Box(140, 2, 1000, 56)
_SECONDS = 6


class Notices:
    def __init__(self, folder: Folder) -> None:
        self._waiting = folder.notices
        self._age = 0.0

    @property
    def restless(self) -> bool:
        return bool(self._waiting)

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > _SECONDS:
                self._age = 0
                del self._waiting[0]

    def paint(self, screen: Screen) -> None:
        for notice in self._waiting[:1]:
            screen.pill(notice, _BOX, bold(19, theme.INK), theme.GOLD, theme.INK)
