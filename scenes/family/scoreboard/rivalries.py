"""Two people at a time, and how often each finished ahead of the other."""

from collections.abc import Sequence

from game.family.standings import Rivalry
from scenes.family import words
from scenes.family.cards import Snapshot
from scenes.family.scoreboard.marks import number, paint_help_sign
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.grids import centred_grid
from scenes.table.cast.cues import Expression

MOST_RIVALRIES = 6


def paint_rivalries(canvas: Canvas, box: Box, shown: Sequence[Rivalry]) -> None:
    for rivalry, card in zip(shown, centred_grid(box, len(shown), 3, 376, 206), strict=True):
        canvas.panel(card, theme.SAND, 16)
        together, room = card.inset(12).cut_bottom(24, 2)
        played, most = rivalry.tallies[0].played, max(tally.won for tally in rivalry.tallies)
        canvas.text(words.TOGETHER.format(count=played), together, body(17, theme.SOFT_INK))
        left, rest = room.cut_left(116, 2)
        right, middle = rest.cut_right(116, 2)
        scores = middle.cut_top(116)[0]
        canvas.text(":", scores, title(32, theme.SOFT_INK))
        sides = zip(
            rivalry.seats, rivalry.tallies, (left, right), scores.columns(2, 12), strict=True
        )
        for seat, tally, side, score in sides:
            picture, name = side.cut_top(side.w, 4)
            ahead = tally.won == most > 0
            expression = Expression.GRIN if ahead else Expression.THINK
            canvas.draw(Snapshot(picture.w, picture.h, seat.face, expression), picture.center)
            canvas.text(seat.name, name, bold(21, theme.INK))
            canvas.mention(words.WINS, score)
            ink = theme.DARK_GREEN if ahead else theme.INK
            canvas.text(number(tally.won), Box.around(score.center, score.w, 50), title(42, ink))
            paint_help_sign(canvas, score.at(0.5, 0.87), tally.won_with_help)
        canvas.read_together(card)
