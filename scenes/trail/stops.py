"""A stop as it stands on the road: its rivals behind a sign with its number and its stars."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.text import title
from scenes.kit.ui.widgets import Button, ControlState
from scenes.table.cast.bust import Bust
from scenes.table.cast.cues import Expression

_W, _H, _SIGN_H = 176, 160, 42


def stop_box(on_road: Point) -> Box:
    return Box(on_road[0] - _W / 2, on_road[1] - _H, _W, _H)


def paint_star(canvas: Canvas, box: Box, won: bool) -> None:
    canvas.art("common/star" if won else "common/star-place", box)


@dataclass(frozen=True)
class Rivals(SizedDrawing):
    """The first in front, and two more looking over their shoulders."""

    faces: Sequence[str]
    expression: Expression = Expression.CALM

    def paint(self, canvas: OffscreenCanvas) -> None:
        first, *others = self.faces[:3]
        small = self.h * (0.62 if others[1:] else 0.7)
        for face, x in zip(others, (self.w - small * 0.42, small * 0.42), strict=False):
            canvas.draw(Bust(small, small, face), (x, self.h - small / 2))
        x = self.w * (0.42 if len(others) == 1 else 0.5)
        canvas.draw(Bust(self.h, self.h, first, self.expression), (x, self.h / 2))


@dataclass(frozen=True, kw_only=True)
class StopButton(Button):
    """Its rival grins when it is pointed at, and cheers once every star is won."""

    number: int
    rivals: tuple[str, ...]
    stars: tuple[bool, ...]

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        sign, above = self.box.cut_bottom(_SIGN_H, -10)
        sign = sign.inset(6 if self.rivals[1:] else 12, 0)
        lit = state.focused or state.hover > 0.5
        mood = Expression.CHEER if all(self.stars) else Expression.GRIN if lit else Expression.CALM
        heads = above.moved(0, 3 - 5 * state.hover)
        canvas.draw(Rivals(heads.w, heads.h, self.rivals, mood), heads.center)
        canvas.panel(sign.moved(0, 5), "#00000050", 23)
        if lit:
            canvas.panel(sign.inset(-5), theme.FOCUS if state.focused else theme.GOLD, 28)
        canvas.panel(sign, theme.CREAM, 23, theme.INK, 3)
        disc, row = sign.inset(5).cut_left(32, 5)
        canvas.panel(disc, theme.GREEN if any(self.stars) else theme.INK, 18)
        canvas.text(str(self.number), disc, title(21, theme.CREAM))
        for won, box in zip(self.stars, row.inset(4, 0).columns(len(self.stars)), strict=True):
            paint_star(canvas, box, won)
