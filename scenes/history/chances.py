"""The chart of a seat's chances over a game, on which a moment can be chosen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from typing import NamedTuple

from game.analysis.review import Chance, Review
from game.coach.advice import rough_chance
from game.text import Words, percent
from scenes.history import words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point, clamp
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.chart import Curve
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import body, bold, title
from scenes.kit.theme import Colour
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, Scrolled
from scenes.kit.ui.widgets import Control, ControlState, Role

_GRID = (0, 0.25, 0.5, 0.75, 1)
_BADGE = 30
_NAMED_BAND = 72
_GAPS = (20, 50, 80)
"""Between a drop and its badge."""


class Mark(NamedTuple):
    """Ties a card of the review to its place on the chart."""

    label: str
    colour: Colour
    number: int
    top: float
    bottom: float
    """The chances between which it draws a drop."""
    icon: str = ""


def paint_badge(canvas: Canvas, mark: Mark, at: Point) -> None:
    disc = Box.around(at, _BADGE)
    canvas.panel(disc, mark.colour, 15, theme.CREAM)
    canvas.text(mark.label, disc, title(17, theme.WHITE))
    canvas.read_as("", disc)
    if mark.icon:
        canvas.draw(Art(mark.icon, 18, 18, theme.WHITE), at)


class ChanceChart:
    """Draws a seat's chance to win at each decision, with its rounds and findings marked."""

    def __init__(
        self, box: Box, review: Review, headings: Mapping[int, Words], marks: Sequence[Mark]
    ) -> None:
        """`headings` says how far the game had come, by each chance's number."""
        self.box = box
        self.review = review
        self.cursor: int | None = None
        """The index of the chance that is pointed at."""
        self._headings, self._marks = headings, marks
        self._plot = Box(box.x + 74, box.y + 18, box.w - 96, box.h - 44)
        self._span = review.chances[0].number, review.chances[-1].number
        self._points = tuple(self._at(*chance) for chance in review.chances)

    @property
    def chosen(self) -> Chance:
        return self.review.chances[self.cursor or 0]

    def control(self, action: Callable[[], object]) -> Control:
        return _Plot(self.box, action, label=words.CHANCES, chart=self)

    def handle(self, event: Input) -> None:
        match event:
            case Moved(at) | Pressed(at) if self.box.holds(at):
                distances = [abs(x - at[0]) for x, _ in self._points]
                self.cursor = distances.index(min(distances))
            case Moved() | Interrupted():
                self.cursor = None
            case Scrolled(down):
                self.move(down)

    def move(self, points: int) -> None:
        self.cursor = int(clamp((self.cursor or 0) + points, 0, len(self._points) - 1))

    def paint(self, canvas: Canvas, focused: bool) -> None:
        plot = self._plot
        canvas.panel(self.box, theme.WHITE, 14, theme.SAND)
        self._paint_rounds(canvas)
        for share in _GRID:
            y = plot.bottom - share * plot.h
            canvas.panel(Box(plot.x, y - 1, plot.w, 2), theme.SAND, 0)
            label, box = percent(share), Box(self.box.x, y - 11, 54, 22)
            canvas.text(label, box, body(15, theme.SOFT_INK, "right"))
        canvas.draw(Curve(plot, self._points, theme.GREEN), plot.center)
        for point in self._points:
            canvas.panel(Box.around(point, 8), theme.GREEN, 4)
        self._paint_marks(canvas)
        canvas.read_as("", self.box)  # The scales mean nothing without the curve.
        if self.cursor is not None or focused:
            self._paint_cursor(canvas, self.cursor or 0)

    def _paint_rounds(self, canvas: Canvas) -> None:
        """Every other round is shaded, and each is named at the foot."""
        plot, rounds = self._plot, self.review.rounds
        edges = [*(self._at(number, 0)[0] for number in rounds.values()), plot.right]
        for index, (each, (left, right)) in enumerate(zip(rounds, pairwise(edges), strict=True)):
            band = Box(left, plot.y, max(1, right - left), plot.h)
            if index % 2:
                canvas.panel(band, theme.CREAM, 0)
            label = words.ROUND.format(round=each) if band.w >= _NAMED_BAND else str(each)
            foot = Box.around((band.center[0], plot.bottom + 14), max(24, band.w), 20)
            canvas.text(label, foot, body(15, theme.SOFT_INK))

    def _paint_marks(self, canvas: Canvas) -> None:
        """A mistake is a red drop. Each badge takes the nearest free place above or below."""
        taken: list[Point] = []
        for mark in self._marks:
            x, top = self._at(mark.number, max(mark.top, mark.bottom))
            _, bottom = self._at(mark.number, mark.bottom)
            canvas.panel(Box(x - 4, top - 4, 8, bottom - top + 8), mark.colour, 4)
            places = [
                (x, y) for y in (*(top - gap for gap in _GAPS), *(bottom + gap for gap in _GAPS))
            ]
            inside = [at for at in places if self.box.inset(0, _BADGE / 2).holds(at)]
            free = (at for at in inside if all(dist(at, other) >= _BADGE for other in taken))
            taken.append(next(free, (x, top)))
            paint_badge(canvas, mark, taken[-1])

    def _paint_cursor(self, canvas: Canvas, index: int) -> None:
        (x, y), plot = self._points[index], self._plot
        canvas.panel(Box(x - 1, plot.y, 2, plot.h), theme.SOFT_INK, 0)
        canvas.panel(Box.around((x, y), 16), theme.GOLD, 8, theme.INK)
        line, chance = self._headings[self.chosen.number], self.chosen.chance
        if index < len(self.review.decisions):
            line = words.CHANCE_AT.format(moment=line, chance=rough_chance(chance))
        w = canvas.fitted(line, plot, bold(17)).w + 26
        tag = Box.around((x, y + 34 if y < plot.center[1] else y - 34), w, 34)
        canvas.pill(line, tag.kept_within(self.box.inset(4)), bold(17), theme.INK)

    def _at(self, number: int, chance: float) -> Point:
        first, last = self._span
        return self._plot.at((number - first) / max(1, last - first), 1 - chance)


@dataclass(frozen=True, kw_only=True)
class _Plot(Control):
    role = Role.CHART
    chart: ChanceChart

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        super().paint(canvas, state)
        self.chart.paint(canvas, state.focused)

    def adjust(self, action: Action) -> bool:
        if action in (Action.LEFT, Action.RIGHT):
            self.chart.move(1 if action is Action.RIGHT else -1)
            return True
        return False
