"""Who sat at a game and how they stood, in one row of a list."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from game.play.seating import Seat
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.runs import clusters, right_to_left
from scenes.kit.render.text import NARROWEST, bold, fit, title
from scenes.table import words
from scenes.table.avatar import Avatar

_MOST_ABREAST = 5
_TROPHY = 24
_NAME = bold(15, theme.INK)


def paint_lineup(
    canvas: Canvas,
    room: Box,
    seats: Sequence[Seat],
    scores: Sequence[int],
    winners: Sequence[int] = (),
) -> None:
    """Columns line up from row to row, and a crowd takes two lines. A winner stands on gold."""
    lines = room.rows(ceil(len(seats) / _MOST_ABREAST), 1)
    boxes = (box for line in lines for box in line.columns(_MOST_ABREAST, 2))
    for seat, (sitter, box) in enumerate(zip(seats, boxes, strict=False)):
        won = seat in winners
        if won:
            canvas.panel(box, theme.GOLD, 10, theme.DARK_GOLD)
        if len(lines) > 1:
            standing, below = box.inset(2, 0).cut_left(46, 1)
            name, style = broken_name(sitter.name, below.w), _NAME._replace(align="left")
        else:
            name, style = broken_name(sitter.name, box.w - 8), _NAME
            below, standing = box.inset(4, 1).cut_bottom(34 if "\n" in name else 21)
        trophy = _TROPHY if won and len(lines) == 1 else 0
        side = min(standing.h, (standing.w - trophy) / 2)
        face, rest = Box.around(standing.center, 2 * side + trophy, standing.h).cut_left(side, 1)
        cup, score = rest.cut_right(trophy)
        if trophy:
            canvas.art("common/trophy", cup)
        canvas.draw(Avatar.among(seats, seat, side), face.center)
        canvas.text(name, below, style)  # Before its score, since it is read aloud in this order.
        canvas.text(str(scores[seat]), score, title(clamp(side * 0.56, 15, 22), theme.INK))


def date_text(when: datetime) -> Words:
    month = words.MONTHS[when.month - 1]
    return words.DATE.format(
        day=when.day, month=month, year=when.year, hour=when.hour, minute=when.minute
    )


def broken_name(name: str, width: float) -> str:
    """On two lines if need be: at a space or hyphen if both halves fit, or else in the middle."""

    def fits(text: str) -> bool:
        return fit(text, _NAME).w * NARROWEST <= width

    gaps = [index for index, letter in enumerate(name) if letter in " -"]
    letters = clusters(name)
    middle = len("".join(letters[: len(letters) // 2]))
    gaps.sort(key=lambda index: abs(index - middle))
    at_gaps = [f"{name[: index + 1].rstrip()}\n{name[index + 1 :]}" for index in gaps]
    # Arabic letters would lose their joins.
    halved = name if right_to_left(name) else f"{name[:middle]}\n{name[middle:]}"
    return next(filter(fits, [name, *at_gaps]), halved)
