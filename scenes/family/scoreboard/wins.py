"""Everybody on a pillar that is as high as their wins."""

from collections.abc import Sequence

from game.family.standings import Standing, Tally
from game.rules import GAMES
from game.text import lines, series
from scenes.family import words
from scenes.family.cards import colour_of, paint_sitter
from scenes.family.scoreboard.marks import name_of, number, paint_help_sign
from scenes.games.cover import cover
from scenes.kit import theme
from scenes.kit.geometry import Box, mix
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.grids import centred
from scenes.table.cast.cues import Expression

MOST_PILLARS = 6
_WIDTH, _LOWEST, _BUST = 180, 180, 132


def paint_wins(
    canvas: Canvas, box: Box, shown: Sequence[Standing], most: int, games: Sequence[str]
) -> None:
    """`most` wins reach the top. Each of the `games` gets its own count."""
    apart, room = box.cut_bottom(40, 6)
    canvas.panel(Box(room.x, room.bottom - 10, room.w, 14), "#8a5230", 7, theme.INK, 3)
    columns = centred(room, len(shown), _WIDTH)
    for standing, column in zip(shown, columns, strict=True):
        won = standing.total.won
        height = round(mix(_LOWEST, room.h - _BUST + 6, won / max(1, most)))
        pillar, above = column.cut_bottom(min(height, room.h - _BUST + 6), -6)
        leads = won == most > 0 and bool(standing.seat.name)
        expression = Expression.CHEER if leads else Expression.GRIN if won else Expression.CALM
        paint_sitter(canvas, standing.seat.face, above.cut_bottom(_BUST)[0], expression)
        _paint_pillar(canvas, pillar, standing, leads, games)
        notes = (words.PRACTICE, standing.practice), (words.ABANDONED, standing.abandoned)
        note = lines(sentence.format(count=count) for sentence, count in notes if count)
        canvas.text(note, apart._replace(x=column.x, w=column.w), body(15, theme.SOFT_INK))
        canvas.read_together(box._replace(x=column.x, w=column.w))


def _paint_pillar(
    canvas: Canvas, box: Box, standing: Standing, leads: bool, games: Sequence[str]
) -> None:
    total, colour = standing.total, theme.GOLD if leads else colour_of(standing.seat.face)
    canvas.panel(box, colour, 14, theme.INK, 3)
    canvas.panel(box.inset(7).cut_top(31)[0], theme.CREAM, 10)
    name, rest = box.inset(10, 7).cut_top(31, 1)
    wins, rest = rest.cut_top(50)
    played, rest = rest.cut_top(22)
    canvas.text(name_of(standing.seat), name, bold(23, theme.INK))
    figure = canvas.fitted(number(total.won), wins.inset(46, 0), title(44, theme.INK))
    canvas.mention(words.WINS, wins)
    canvas.draw(figure, wins.center)
    canvas.art(
        "common/trophy", Box.around((wins.center[0] - figure.w / 2 - 24, wins.center[1]), 42)
    )
    paint_help_sign(
        canvas, (wins.center[0] + figure.w / 2 + 25, wins.center[1]), total.won_with_help
    )
    canvas.text(words.OF_GAMES.format(count=total.played), played, body(17, theme.INK))
    if not games and standing.best_streak.won > 1:
        best = words.BEST_STREAK.format(count=standing.best_streak.won)
        canvas.pill(best, rest.cut_bottom(40)[0].inset(-4, 0), bold(16, theme.INK), theme.CREAM)
    for game, cell in zip(games, rest.cut_bottom(60)[0].columns(len(games), 4), strict=True):
        figure_box, picture = cell.cut_bottom(22, 1)
        won = standing.by_game.get(game, Tally()).won
        canvas.draw(cover(game, picture.w, picture.h), picture.center, alpha=1 if won else 0.35)
        canvas.text(number(won) if won else words.NOTHING, figure_box, bold(17, theme.INK))
        canvas.read_as(series([GAMES[game].title, number(won)]) if won else "", cell)
    if standing.streak.won > 1:
        ribbon = Box.around((box.center[0], box.y - 8), box.w, 26)
        streak = words.STREAK.format(count=standing.streak.won)
        canvas.pill(streak, ribbon, bold(15, theme.WHITE), theme.RED, theme.INK)
