"""Tuck the tortoise and the bubble that he speaks in, which keeps clear of what is lit."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Any

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, Point, clamp
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Panel
from scenes.kit.render.text import bold
from scenes.kit.ui.slider import paint_meter
from scenes.table.avatar import portrait
from scenes.table.table import Table

_PORTRAIT = portrait("tuck", 88, "#cfe8b8")
_WIDTH, _PADDING, _FOOT = 470, 14, 44
_TEXT_WIDTH = _WIDTH - 3 * _PADDING - _PORTRAIT.w
_SENTENCE = bold(20, theme.INK, "left")
_ROOM = STAGE.inset(10).cut_top(48)[1]
_PITCH = 20
_CLEARANCE = 22
_TAIL_REACH = 90
_NEVER, _FACE, _RATHER_NOT = 1000, 1, 0.02
"""What covering a square unit costs, against one unit of distance from the subject."""


@dataclass(frozen=True)
class Bubble:
    """The speech bubble in which Tuck says one sentence of a lesson."""

    sentence: Words
    box: Box
    subject: Box | None
    """What its tail points at."""

    @property
    def foot(self) -> Box:
        return self._parts()[2]

    @property
    def button(self) -> Box:
        return self.foot.cut_right(132)[0]

    @property
    def back(self) -> Box:
        return self.foot.cut_left(84)[0]

    def paint(self, canvas: Canvas) -> None:
        face, text, _ = self._parts()
        tail = self._tail()
        canvas.halo(self.box.moved(0, 5), radius=22)
        if tail:
            canvas.draw(Panel(28, 28, theme.GREEN, 4), tail, angle=45)
        canvas.panel(self.box, theme.CREAM, 22, theme.GREEN, 3)
        if tail:
            canvas.draw(Panel(22, 22, theme.CREAM, 2), tail, angle=45)
        canvas.draw(_PORTRAIT, face.center)
        canvas.panel(Box.around(face.center, _PORTRAIT.w + 2), None, 45, theme.GREEN, 3)
        canvas.text(self.sentence, text.inset(0, -2), _SENTENCE)

    def paint_progress(self, canvas: Canvas, share: float) -> None:
        gap = self.foot.cut_right(self.button.w, 14)[1].cut_left(self.back.w, 14)[1]
        paint_meter(canvas, Box.around(gap.center, gap.w, 10), share)

    def _parts(self) -> tuple[Box, Box, Box]:
        face, rest = self.box.inset(_PADDING).cut_left(_PORTRAIT.w, _PADDING)
        foot, text = rest.cut_bottom(_FOOT, 6)
        return face, text, foot

    def _tail(self) -> Point | None:
        if not self.subject:
            return None
        box, (x, y) = self.box.inset(3), self.subject.center
        across = max(self.subject.x - box.right, box.x - self.subject.right)
        down = max(self.subject.y - box.bottom, box.y - self.subject.bottom)
        if max(across, down) > _TAIL_REACH:
            return None
        if across > down:
            return clamp(x, box.x, box.right), clamp(y, box.y + 36, box.bottom - 36)
        return clamp(x, box.x + 36, box.right - 36), clamp(y, box.y, box.bottom)


def bubble_over(
    canvas: Canvas, table: Table[Any], sentence: Words, lit: Sequence[Box], buttons: Sequence[Box]
) -> Bubble:
    """Close to the first thing that is lit. It leaves the faces in view, and most pieces."""
    seats = table.context.seat_boxes
    lines = canvas.fitted(sentence, Box(0, 0, _TEXT_WIDTH, STAGE.h), _SENTENCE)
    height = lines.size[1] + _FOOT + 2 * _PADDING + 8
    subject = lit[0] if lit else None
    prices = [
        *((box.inset(-_CLEARANCE), _NEVER) for box in {*lit}),
        *((box.inset(-6), _NEVER) for box in buttons),
        *((box, _FACE) for box in seats),
        *((piece.box, _RATHER_NOT) for piece in table.stage.board.pieces),
    ]
    return Bubble(sentence, _cheapest_place(height, (subject or STAGE).center, prices), subject)


def _cheapest_place(height: float, near: Point, prices: Sequence[tuple[Box, float]]) -> Box:
    costs: dict[Box, float] = {}
    for y in range(int(_ROOM.y), int(_ROOM.bottom - height) + 1, _PITCH):
        # Within one strip only widths differ, which makes a thousand places quick to price.
        strip = Box(STAGE.x, y, STAGE.w, height)
        spans = [
            (box.x, box.right, price * area / box.w)
            for box, price in prices
            if (area := strip.overlap(box))
        ]
        for x in range(int(_ROOM.x), int(_ROOM.right - _WIDTH) + 1, _PITCH):
            place, end = Box(x, y, _WIDTH, height), x + _WIDTH
            costs[place] = dist(place.center, near) + sum(
                (min(end, right) - max(x, left)) * price
                for left, right, price in spans
                if left < end and x < right
            )
    return min(costs, key=costs.__getitem__)
