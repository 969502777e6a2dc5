"""The family's records, each on a plaque with its holder."""

from collections.abc import Sequence

from game.ai.levels import Level
from game.family.feats import Feat, Kind
from game.narration.words import LEVELS
from game.rules import GAMES
from scenes.family import words
from scenes.family.cards import Snapshot
from scenes.family.scoreboard.marks import number, paint_help_sign
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold, title
from scenes.kit.ui.grids import centred_grid
from scenes.table.cast.cues import Expression

MOST_PLAQUES = 8


def paint_plaques(canvas: Canvas, box: Box, shown: Sequence[Feat]) -> None:
    for feat, plaque in zip(shown, centred_grid(box, len(shown), 4, 280, 200), strict=True):
        canvas.panel(plaque, "#8a5230", 18, theme.INK, 3)
        heading, rest = plaque.inset(12).cut_top(52, 8)
        canvas.panel(heading, theme.LIGHT_GOLD, 9, theme.INK)
        what = words.FEATS[feat.kind].format(title=GAMES[feat.game].title if feat.game else "")
        canvas.text(what, heading.inset(8, 2), bold(19, theme.INK))
        picture, rest = rest.cut_left(rest.h, 8)
        canvas.draw(
            Snapshot(picture.w, picture.h, feat.holder.face, Expression.CHEER), picture.center
        )
        name, figure = rest.cut_bottom(44)
        value = LEVELS[list(Level)[feat.value]] if feat.kind is Kind.LEVEL else number(feat.value)
        canvas.text(value, figure, title(52, theme.LIGHT_GOLD))
        canvas.text(feat.holder.name, name, bold(23))
        if feat.helped:
            paint_help_sign(canvas, picture.at(0.92, 0.08))
        canvas.read_together(plaque)
