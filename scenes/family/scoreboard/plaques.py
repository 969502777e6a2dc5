"""The family's records, each on a plaque with its holders."""

from collections.abc import Mapping, Sequence

from game.ai.levels import Level
from game.family.feats import Feat, Kind
from game.narration.words import LEVELS
from game.play.seating import Seat
from game.rules import GAMES
from game.text import listed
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
        if len(feat.holders) == 1:
            faces, rest = rest.cut_left(rest.h, 8)
            names, figure = rest.cut_bottom(44)
        else:
            names, rest = rest.cut_bottom(46, 2)
            figure, faces = rest.cut_right(84, 6)
        value = LEVELS[list(Level)[feat.value]] if feat.kind is Kind.LEVEL else number(feat.value)
        canvas.text(value, figure, title(52, theme.LIGHT_GOLD))
        canvas.text(listed(seat.name for seat in feat.holders), names, bold(23))
        _paint_holders(canvas, faces, feat.holders)


def _paint_holders(canvas: Canvas, box: Box, holders: Mapping[Seat, bool]) -> None:
    for (seat, helped), cell in zip(holders.items(), box.columns(len(holders), 3), strict=True):
        picture = Box.around(cell.center, cell.w, min(cell.h, cell.w * 1.4))
        canvas.draw(Snapshot(picture.w, picture.h, seat.face, Expression.CHEER), picture.center)
        if helped:
            paint_help_sign(canvas, (picture.right - 9, picture.y + 9))
