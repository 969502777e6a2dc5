"""The table and the chairs behind it, and how sitters glide to their places."""

from collections.abc import Hashable
from math import dist, sqrt
from typing import NamedTuple

from game.family.seating_plan import SeatingPlan
from game.narration.words import LEVELS
from game.play.seating import Seat, named
from scenes.family import words
from scenes.family.cards import colour_of, paint_sitter
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.timing import follow
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.table.cast.cues import Expression

_TABLE = Box(10, 222, 1260, 262)
_BULGE = 118
"""How much further away the middle of the far edge is than its ends."""
_SPREAD, _WIDEST_PITCH, _LARGEST = 1120, 210, 152
_SUNK = 12
"""How far a chair and its sitter reach down behind the table."""
_ARRIVED = 30


class Highlights(NamedTuple):
    """The chairs that stand out."""

    lit: int | None = None
    """It is chosen, or something is about to be dropped on it."""
    lifted: int | None = None
    """Its sitter is being dragged."""
    starter: int | None = None


def chair_boxes(count: int) -> list[Box]:
    """From left to right along the table's far edge, which is the playing order."""
    pitch = min(_WIDEST_PITCH, _SPREAD / count)
    side, boxes = min(_LARGEST, round(pitch)), []
    for place in range(count):
        across = (place - (count - 1) / 2) * pitch
        outer = (abs(across) + side * 0.4) / (_TABLE.w / 2)
        edge = _TABLE.y + _BULGE * (1 - sqrt(1 - outer**2))
        boxes.append(Box(_TABLE.center[0] + across - side / 2, edge + _SUNK - side, side, side))
    return boxes


def plate_of(chair: Box) -> Box:
    return Box.around((chair.center[0], chair.bottom + 4), chair.w - 6, 32)


def _identity(sitter: Seat) -> Hashable:
    """A guest's name goes with their place, and only characters can share a face."""
    return sitter.face, sitter.level and sitter.name


class Chairs:
    """Paints a plan, and moves each sitter from where they were to where the plan has them."""

    def __init__(self, plan: SeatingPlan) -> None:
        self._at: dict[Hashable, Point] = {}
        self._goals: dict[Hashable, Point] = {}
        self.show(plan)

    @property
    def busy(self) -> bool:
        return self._at != self._goals

    def show(self, plan: SeatingPlan, start: Point | None = None) -> None:
        """A newcomer glides in from `start`, if that is given."""
        self._boxes, self._sitters = chair_boxes(plan.chairs), named(plan.seats)
        places = zip(self._sitters, self._boxes, strict=False)
        self._goals = {_identity(sitter): box.center for sitter, box in places}
        self._at = {who: self._at.get(who, start or goal) for who, goal in self._goals.items()}

    def update(self, seconds: float, at_once: bool) -> None:
        for sitter, (x, y) in self._goals.items():
            old_x, old_y = (x, y) if at_once else self._at[sitter]
            self._at[sitter] = follow(old_x, x, seconds, 1), follow(old_y, y, seconds, 1)

    def paint(self, canvas: Canvas, marks: Highlights) -> None:
        for place, box in enumerate(self._boxes):
            if place == marks.lit:
                canvas.halo(box.inset(4), theme.LIGHT_GOLD, 40, 26)
            canvas.art("home/chair", box)
            if place >= len(self._sitters):
                canvas.art("icons/plus", Box.around(box.at(0.5, 0.55), box.w * 0.26), theme.CREAM)
        self._paint_sitters(canvas, marks, arrived=True)
        canvas.art("home/table", _TABLE)
        for place, box in enumerate(self._boxes):
            self._paint_plate(canvas, plate_of(box), place, place == marks.starter)

    def paint_travellers(self, canvas: Canvas, marks: Highlights) -> None:
        """Those on their way to a chair, who pass over everything else."""
        self._paint_sitters(canvas, marks, arrived=False)

    def _paint_sitters(self, canvas: Canvas, marks: Highlights, arrived: bool) -> None:
        for place, (sitter, box) in enumerate(zip(self._sitters, self._boxes, strict=False)):
            at = self._at[_identity(sitter)]
            if place != marks.lifted and (at[1] - box.center[1] < _ARRIVED) == arrived:
                glad = place == marks.lit or dist(at, box.center) > 1
                expression = Expression.GRIN if glad else Expression.CALM
                paint_sitter(canvas, sitter.face, Box.around(at, box.w), expression)

    def _paint_plate(self, canvas: Canvas, box: Box, place: int, starts: bool) -> None:
        if place >= len(self._sitters):
            canvas.pill(words.EMPTY_CHAIR, box, bold(16), theme.PLATE)
            return
        sitter = self._sitters[place]
        canvas.panel(box, theme.GOLD if starts else theme.CREAM, box.h / 2, theme.INK)
        room = box.inset(9, 3)
        if starts:
            star, room = room.cut_left(20, 2)
            canvas.art("icons/star", star, theme.INK)
        canvas.text(sitter.name, room, bold(19, theme.INK))
        if sitter.level:
            tag = Box.around((box.center[0], box.bottom + 8), box.w, 24)
            canvas.pill(
                LEVELS[sitter.level], tag, bold(14, theme.INK), colour_of(sitter.face), theme.INK
            )
