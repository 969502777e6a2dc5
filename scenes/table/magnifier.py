"""Shows the piece that is pointed at large, with its rule in a sentence."""

from collections.abc import Callable, Iterable, Sequence
from math import dist, inf

from pygame import FRect

from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion import timing
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold

_WIDE_TEXT, _NARROW_TEXT = 272, 196
_ASKED_SIDE, _POINTED_SIDE, _FIGURE_SIDE = 260, 164, 100
_MARGIN = 12
_LEGIBLE = 125
_BAR = 48
_GRID = 24
_DISTANCE_COST = 25

Clutter = Sequence[tuple[Box, float]]
"""What should stay in view, each with the cost of covering a square unit of it."""


class Magnifier:
    """Enlarges a piece after a short wait, where it hides the least."""

    def __init__(self) -> None:
        self.sheet: Box | None = None
        """Where the enlargement lies, once it is on show."""
        self._piece: Piece | None = None
        self._age = 0.0
        self._asked = False

    @property
    def busy(self) -> bool:
        return self._piece is not None and self._age < timing.TIP_DELAY

    def update(self, seconds: float, piece: Piece | None, at_once: bool) -> None:
        piece = piece if piece and piece.tip else None
        self._age += seconds
        if piece != self._piece:
            self._piece, self._age, self.sheet, self._asked = piece, 0, None, False
        if at_once and not self._asked:
            self._age, self.sheet, self._asked = timing.TIP_DELAY, None, True

    def put_away(self) -> None:
        self.update(0, None, at_once=False)

    def make_way(self, pieces: Iterable[Piece]) -> None:
        """Has the enlargement placed anew if it lies over any of these."""
        if self.sheet and any(self.sheet.overlap(piece.box) for piece in pieces):
            self.sheet = None

    def paint(self, canvas: Canvas, clutter: Callable[[Piece], Clutter]) -> None:
        """The picture stands beside the words, since a table's free room lies in low bands."""
        piece = self._piece
        if not piece or not piece.tip or self._age < timing.TIP_DELAY:
            return
        # A large card that is only pointed at needs no more than its rule, which hides less.
        pictured = self._asked or piece.box.h < _LEGIBLE
        zoom = self._zoom(piece.picture) * canvas.text_scale if pictured else 0
        w, h = (side * zoom for side in piece.picture.size)
        gap = _MARGIN if pictured else 0
        column = STAGE._replace(w=_NARROW_TEXT * canvas.text_scale if pictured else _WIDE_TEXT)
        name = canvas.fitted(piece.tip.name, column, bold(20, theme.DARK_GREEN, "left"))
        rule = canvas.fitted(piece.tip.rule, column, body(18, theme.INK, "left"))
        written = name.size[1] + 2 + rule.size[1]
        inside = Box(0, 0, w + gap + max(name.w, rule.w), max(h, written))
        if not self.sheet:
            self.sheet = _clearest(piece.box, inside.inset(-_MARGIN), clutter(piece))
        canvas.panel(self.sheet.moved(0, 5), "#00000055", 18)
        canvas.panel(self.sheet, theme.SAND if pictured else theme.CREAM, 18, theme.INK)
        picture, rest = self.sheet.inset(_MARGIN).cut_left(w, gap)
        canvas.draw(piece.picture, picture.center, zoom=zoom)
        lines = Box.around(rest.center, rest.w, written).cut_top(name.size[1], 2)
        for text, box in zip((name, rule), lines, strict=True):
            canvas.draw(text, box._replace(w=text.w).center)

    def _zoom(self, picture: Picture) -> float:
        side = _ASKED_SIDE if self._asked else _POINTED_SIDE
        return zoom_to_fit(picture, Box.around((0, 0), side if picture.corner else _FIGURE_SIDE))


def _clearest(piece: Box, sheet: Box, clutter: Clutter) -> Box:
    """The place for the sheet, near the piece, that hides the least."""
    stage = STAGE.inset(8).cut_top(_BAR)[1]
    xs = range(int(stage.x), int(stage.right - sheet.w) + _GRID, _GRID)
    ys = range(int(stage.y), int(stage.bottom - sheet.h) + _GRID, _GRID // 2)
    # The highest costs come first, so that a bad place is rejected early.
    weighted = [(piece.inset(-8, -24), 50), *sorted(set(clutter), key=lambda each: -each[1])]
    obstacles = [FRect(box) for box, _ in weighted]
    middle = piece.center[0] - sheet.w / 2, piece.center[1] - sheet.h / 2
    best, least = middle, inf
    for distance, corner in sorted((dist((x, y), middle), (x, y)) for x in xs for y in ys):
        cost = _DISTANCE_COST * distance
        if cost >= least:
            break
        place = FRect(corner, (sheet.w, sheet.h)).clamp(stage)
        for index in place.collidelistall(obstacles):
            hidden = place.clip(obstacles[index])
            cost += weighted[index][1] * hidden.w * hidden.h
            if cost >= least:
                break
        else:
            best, least = place.topleft, cost
    return Box(*best, sheet.w, sheet.h)
