"""Sentences that show for a few seconds over any scene, and the signs that stay."""

from game.storage.folder import Folder
from game.storage.saves import Saves
from game.storage.settings import SettingsFile
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold
from scenes.shell import words

_BOX = Box(140, 2, 1000, 56)
_SIGN = Box(240, 690, 800, 30)
"""At the foot, where it hides neither a notice nor the table's sentence."""
_MUTED = Box(3, 691, 26, 26)
_SECONDS = 6


class Notices:
    """Paints the waiting notices one by one, and signs while saving fails or the sound is off."""

    def __init__(self, folder: Folder, saves: Saves, settings: SettingsFile) -> None:
        self._saves, self._settings = saves, settings
        self._waiting = folder.notices
        self._age = 0.0

    @property
    def busy(self) -> bool:
        """A write that is under way may yet bring a notice, or change the sign."""
        return self._saves.busy or self._settings.busy or bool(self._waiting)

    @property
    def sign(self) -> Words:
        failure = self._saves.failure
        return words.NOT_SAVED_SIGN.format(cause=failure) if failure else ""

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > _SECONDS:
                self._age = 0
                del self._waiting[0]

    def paint(self, screen: Screen) -> None:
        screen.pill(self.sign, _SIGN, bold(17, theme.WHITE), theme.RED, theme.WHITE)
        if self._settings.settings.muted:
            screen.panel(_MUTED, theme.RED, _MUTED.h / 2, theme.WHITE)
            screen.art("icons/muted", _MUTED.inset(5), theme.WHITE)
        for notice in self._waiting[:1]:
            screen.pill(notice, _BOX, bold(19, theme.INK), theme.GOLD, theme.INK)
