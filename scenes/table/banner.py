"""The sign above a shared table that says who may look, or whose phone is away."""

from collections.abc import Sequence

from game.text import listed
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.table import words
from scenes.table.presenter import Presenter

BANNER = Box(400, 8, 480, 40)


def paint_banner(canvas: Canvas, box: Box, presenter: Presenter, away: Sequence[str]) -> None:
    context, looker = presenter.table.context, presenter.looker
    if context.guarded and looker is not None:
        line = words.ONE_LOOKS.format(name=context.names[looker])
        canvas.pill(line, box, bold(19), theme.CURTAIN, theme.GOLD)
    elif away:
        line = words.PHONE_AWAY.format(count=len(away), names=listed(away))
        canvas.pill(line, box, bold(19), theme.RED, theme.CREAM)
    elif context.guarded and context.people and presenter.curtain is None:
        canvas.pill(words.ALL_LOOK, box, bold(19), theme.GREEN, theme.CREAM)
