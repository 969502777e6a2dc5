"""Shows the piece that is pointed at large, with its rule in a sentence."""

from collections.abc import Callable, Sequence
from math import dist

from scenes.kit import theme, timing
from scenes.kit.canvas import Canvas
from scenes.kit.cards import zoom_to_fit
from scenes.kit.geometry import STAGE, Box
from scenes.kit.pieces import Piece
from scenes.kit.text import body, bold

_WIDTH = 236
_PICTURE_HEIGHT = 220
_LEGIBLE = 125
_BAR = 48
_GRID = 48
_PLACES_TRIED = 100
_DISTANCE_COST = 25

Clutter = Sequence[tuple[Box, float]]
"""What should stay in view, each with the cost of covering a square unit of it."""


class Magnifier:
    def __init__(self) -> None:
        self._piece: Piece | None = None
        self._age = 0.0
        self._asked = False
        self._sheet: Box | None = None

    @property
    def restless(self) -> bool:
        return self._piece is not None and self._age < timing.TIP_DELAY

    def update(self, seconds: float, piece: Piece | None, at_once: bool) -> None:
        piece = piece if piece and piece.tip else None
        self._age += seconds
        if piece != self._piece:
            self._piece, self._age, self._sheet, self._asked = piece, 0, None, False
        if at_once and not self._asked:
            self._age, self._sheet, self._asked = timing.TIP_DELAY, None, True

    def paint(self, canvas: Canvas, clutter: Callable[[], Clutter]) -> None:
        piece = self._piece
        if not piece or not piece.tip or self._age < timing.TIP_DELAY:
            return
        room = Box(0, 0, _WIDTH - 28, _PICTURE_HEIGHT if piece.picture.corner else 110)
        # A large card that is only pointed at needs no more than its rule, which hides less.
        zoom = zoom_to_fit(piece.picture, room) if self._asked or piece.box.h < _LEGIBLE else 0
        height = piece.picture.size[1] * zoom
        rule = canvas.fitted(piece.tip.rule, room._replace(h=200), body(17, theme.INK))
        sheet = self._sheet or _clearest(piece.box, height + rule.size[1] + 62, clutter())
        self._sheet = sheet
        canvas.panel(sheet.moved(0, 5), "#00000055", 18)
        canvas.panel(sheet, theme.SAND, 18, theme.INK)
        picture, rest = sheet.inset(14).cut_top(height, 4)
        name, rest = rest.cut_top(28)
        canvas.draw(piece.picture, picture.center, zoom=zoom)
        canvas.text(piece.tip.name, name, bold(20, theme.INK))
        canvas.draw(rule, rest.center)


def _clearest(piece: Box, height: float, clutter: Clutter) -> Box:
    """The place near the piece that hides the least."""
    stage = STAGE.inset(8).cut_top(_BAR)[1]
    xs = range(int(stage.x), int(stage.right), _GRID)
    ys = range(int(stage.y), int(stage.bottom - height) + _GRID, _GRID)
    weighted = [(piece.inset(-16, -24), 50), *clutter]

    def distance(sheet: Box) -> float:
        return dist(sheet.center, piece.center)

    def cost(sheet: Box) -> float:
        hidden = sum(weight * sheet.overlap(box) for box, weight in weighted)
        return hidden + _DISTANCE_COST * distance(sheet)

    places = {Box(x, y, _WIDTH, height).kept_within(stage) for x in xs for y in ys}
    return min(sorted(places, key=distance)[:_PLACES_TRIED], key=cost)
