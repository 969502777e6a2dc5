"""Shows the piece that is pointed at large, with its rule in a sentence."""

from scenes.kit import theme, timing
from scenes.kit.canvas import Canvas
from scenes.kit.cards import zoom_to_fit
from scenes.kit.geometry import STAGE, Box
from scenes.kit.pieces import Piece
from scenes.kit.text import body, bold

_WIDTH = 236
_PICTURE_HEIGHT = 250


class Magnifier:
    def __init__(self) -> None:
        self._piece: Piece | None = None
        self._age = 0.0

    @property
    def restless(self) -> bool:
        return self._piece is not None and self._age < timing.TIP_DELAY

    def update(self, seconds: float, piece: Piece | None, at_once: bool) -> None:
        piece = piece if piece and piece.tip else None
        self._age = self._age + seconds if piece == self._piece else 0
        self._piece = piece
        if at_once:
            self._age = timing.TIP_DELAY

    def paint(self, canvas: Canvas) -> None:
        piece = self._piece
        if not piece or not piece.tip or self._age < timing.TIP_DELAY:
            return
        room = Box(0, 0, _WIDTH - 28, _PICTURE_HEIGHT if piece.picture.corner else 110)
        zoom = zoom_to_fit(piece.picture, room)
        height = piece.picture.size[1] * zoom
        rule = canvas.fitted(piece.tip.rule, room._replace(h=200), body(17, theme.INK))
        sheet = _beside(piece.box, height + rule.size[1] + 62)
        canvas.panel(sheet.moved(0, 5), "#00000055", 18)
        canvas.panel(sheet, theme.SAND, 18, theme.INK)
        picture, rest = sheet.inset(14).cut_top(height, 4)
        name, rest = rest.cut_top(28)
        canvas.draw(piece.picture, picture.center, zoom=zoom)
        canvas.text(piece.tip.name, name, bold(20, theme.INK))
        canvas.draw(rule, rest.center)


def _beside(piece: Box, height: float) -> Box:
    """At the nearer edge of the stage, so that the cards being judged stay in view."""
    stage = STAGE.inset(8)
    y = piece.y - height - 30 if piece.y > stage.h * 0.65 else piece.center[1] - height / 2
    on_left = piece.center[0] < stage.center[0]
    sheet = Box(stage.x if on_left else stage.right - _WIDTH, y, _WIDTH, height).kept_within(stage)
    if sheet.inset(-piece.w / 2, -piece.h / 2).holds(piece.center):
        return sheet._replace(x=piece.right + 14 if on_left else piece.x - 14 - _WIDTH)
    return sheet
