"""The mat that tricks are played on, and the labels of the cards on it."""

from dataclasses import dataclass

from scenes.games.jalape_no import words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Drawing, OffscreenCanvas, SizedDrawing
from scenes.kit.render.cards import CARD
from scenes.kit.render.text import bold
from scenes.table.avatar import Avatar

_CLOTH, _HEM = "#17504e", "#0f3837"
_STITCHES = ("#e9b23c", "#d9563f", "#f3e6c4")
_STITCH_PITCH = 16
_MOTIF = 74


class Mat(SizedDrawing):
    """The woven cloth in the middle of the table."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, _CLOTH, 0)
        for band in canvas.box.rows(round(self.h / _MOTIF)):
            for cell in band.columns(round(self.w / _MOTIF)):
                canvas.art("jalape_no/weave", Box.around(cell.center, _MOTIF - 4))
        canvas.round_corners(16)
        canvas.panel(canvas.box, None, 16, _HEM, 8)
        seam = canvas.box.inset(4)
        across = seam.inset(12, 0).columns(round(seam.w / _STITCH_PITCH), 6)
        down = seam.inset(0, 12).rows(round(seam.h / _STITCH_PITCH), 6)
        for index, box in enumerate(across):
            for y in (box.y, box.bottom):
                canvas.panel(Box(box.x, y - 1.5, box.w, 3), _STITCHES[index % len(_STITCHES)], 2)
        for index, box in enumerate(down):
            for x in (box.x, box.right):
                canvas.panel(Box(x - 1.5, box.y, 3, box.h), _STITCHES[index % len(_STITCHES)], 2)


@dataclass(frozen=True)
class Label(Drawing):
    """Lies on a played card: whose it is, and whether it is taking the trick."""

    avatar: Avatar
    name: str
    highest: bool

    size = CARD.w + 12, CARD.h

    def paint(self, canvas: OffscreenCanvas) -> None:
        foot, head = canvas.box.cut_bottom(28)[0], canvas.box.cut_top(self.avatar.side)[0]
        if self.highest:
            ribbon = head.cut_right(68)[0].inset(0, 5)
            canvas.panel(ribbon, theme.GOLD, 9, theme.INK, 1.5)
            canvas.text(words.HIGHEST, ribbon, bold(16, theme.INK))
        else:
            canvas.draw(self.avatar, head.cut_right(self.avatar.side)[0].center)
        fill, ink = (theme.GOLD, theme.INK) if self.highest else (theme.INK, theme.CREAM)
        canvas.panel(foot, fill, 10, theme.SEATS[self.avatar.seat])
        canvas.text(self.name, foot.inset(4, 2), bold(16, ink))
