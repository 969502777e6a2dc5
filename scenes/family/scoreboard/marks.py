"""What the scoreboard's sheets have in common."""

from game.play.seating import Seat
from game.text import Words
from scenes.family import words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold


def name_of(seat: Seat) -> Words:
    return seat.name or words.GUESTS


def number(count: int) -> Words:
    return words.COUNT.format(count=count)


def paint_help_sign(canvas: Canvas, at: Point, wins: int | None = None) -> None:
    """A light bulb, with how many of the wins had help if they are counted."""
    if wins == 0:
        return
    sign = Box.around(at, 26 + (9 * len(str(wins)) + 4 if wins else 0), 26)
    canvas.panel(sign, theme.WHITE, 13, theme.DARK_GOLD)
    bulb, figure = sign.inset(4).cut_left(18)
    canvas.art("icons/hint", bulb, theme.SOFT_INK)
    canvas.mention(words.WITH_HELP, sign)
    if wins:
        canvas.text(number(wins), figure.inset(-2), bold(15, theme.INK))
