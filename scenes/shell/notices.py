"""Sentences that show for as long as they take to read, over any scene, and the signs that stay."""

from game.storage.folder import Folder
from game.storage.saves import Saves
from game.storage.settings import SettingsFile
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.timing import reading_seconds
from scenes.kit.render.runs import length
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold
from scenes.shell import words

_BOX = Box(140, 2, 1000, 56)
_SIGN = Box(240, 690, 800, 30)
"""At the foot, where it hides neither a notice nor the table's sentence."""
_MUTED = Box(3, 691, 26, 26)


class Notices:
    """Paints the waiting notices one by one, and signs while saving fails or the sound is off."""

    def __init__(self, folder: Folder, saves: Saves, settings: SettingsFile) -> None:
        self._saves, self._settings = saves, settings
        self._waiting = folder.notices
        self._age = 0.0
        self._last_gone: Words = ""

    @property
    def busy(self) -> bool:
        """A write that is under way may yet bring a notice, or change the sign."""
        return self._saves.busy or self._settings.busy or bool(self._waiting)

    @property
    def sign(self) -> Words:
        failure = self._saves.failure
        return words.NOT_SAVED_SIGN.format(cause=failure) if failure else ""

    @property
    def on_show(self) -> list[Words]:
        muted = words.MUTED if self._settings.settings.muted else ""
        return [each for each in (*self._waiting[:1], self.sign, muted) if each]

    def show_again(self) -> None:
        """Shows the last notice again, or the one on show for its whole time again."""
        self._age = 0
        if self._last_gone and not self._waiting:
            self._waiting.append(self._last_gone)

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > reading_seconds(length(str(self._waiting[0]))):
                self._age = 0
                self._last_gone = self._waiting.pop(0)

    def paint(self, screen: Screen) -> None:
        screen.pill(self.sign, _SIGN, bold(17, theme.WHITE), theme.RED, theme.WHITE)
        if self._settings.settings.muted:
            screen.panel(_MUTED, theme.RED, _MUTED.h / 2, theme.WHITE)
            screen.art("icons/muted", _MUTED.inset(5), theme.WHITE)
        for notice in self._waiting[:1]:
            screen.pill(notice, _BOX, bold(19, theme.INK), theme.GOLD, theme.INK)
