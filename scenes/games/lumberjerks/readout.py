"""The sign on the die's stump: what the next roll needs, or how the last one adds up."""

from itertools import groupby

from game.narration.lumberjerks.narrator import odds, roll_sum
from game.rules.lumberjerks.cards import AGAIN
from game.rules.lumberjerks.odds import FACES, Swing
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Message, Words
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.faces import FlatFace
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold

_WORTH_COLOURS = (theme.SOFT_INK, theme.DARK_GREEN, theme.DARK_GREEN)


def sum_of(view: LumberJerksView) -> Words:
    """The roll that lies on the table: "4 − 2 fox = 2: miss"."""
    assert view.die
    if view.rubber_axe:
        return words.BOUNCED.format(die=view.die)
    total = roll_sum(view.die, view.swing, view.wildlife[view.chopper])
    return words.SUMS[view.swing.chops(view.die)].format(sum=total)


def paint(canvas: Canvas, box: Box, view: LumberJerksView, kept_sum: Words) -> None:
    phase = view.theft.resume if view.theft else view.phase
    if phase is Phase.ROLLED:
        paint_line(canvas, box, kept_sum or sum_of(view))
    elif phase in (Phase.START, Phase.ROLL):
        _paint_odds(canvas, box, words.NEXT_ROLL, view.swing)
    elif phase is Phase.CARD and AGAIN in view.hands[view.chopper]:
        _paint_odds(canvas, box, words.ANOTHER_ROLL, view.swing)


def _paint_odds(canvas: Canvas, box: Box, sentences: dict[str, Message], swing: Swing) -> None:
    canvas.art("lumberjerks/sign", box)
    faces, line = box.inset(18, 2).cut_right(168, 4)
    canvas.text(odds(swing, sentences), line.moved(2, -2), bold(18, theme.INK, "left"))
    pictures, labels = faces.inset(0, 3).moved(0, -1).cut_top(27)
    cells = dict(zip(FACES, pictures.columns(len(FACES)), strict=True))
    for cards, group in groupby(FACES, swing.chops):
        numbers = list(group)
        for number in numbers:
            canvas.draw(FlatFace(number, cards > 0), cells[number].center)
        left, right = cells[numbers[0]].x, cells[numbers[-1]].right
        label = Box(left, labels.y, right - left, labels.h).inset(-4, -1)
        canvas.text(words.WORTH[cards], label, bold(15, _WORTH_COLOURS[cards]))


def paint_line(canvas: Canvas, box: Box, line: Words) -> None:
    canvas.art("lumberjerks/sign", box)
    canvas.text(line, box.inset(18, 2).moved(0, -2), bold(24, theme.INK))
