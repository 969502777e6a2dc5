"""A computer character on the seats screen, chosen by its portrait."""

from dataclasses import dataclass

from game.ai.levels import Level
from game.narration.words import LEVELS
from game.play.characters import characters_of
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.kit.ui.widgets import Button
from scenes.menus import words
from scenes.table.avatar import portrait


@dataclass(frozen=True, kw_only=True)
class RivalButton(Button):
    """A button that shows a computer character's portrait, name and level."""

    level: Level

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        label, above = face.inset(8).cut_bottom(30, 2)
        canvas.draw(
            portrait(characters_of(self.level)[0].key, min(above.w, above.h), theme.CREAM),
            above.center,
        )
        rival = words.RIVAL.format(name=self.label, level=LEVELS[self.level])
        canvas.text(rival, label, bold(20, ink))
