"""The pictures that the rules name, and how a row of them is laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Ruleset
from game.teaching.rulebook import Point
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import CardBack
from scenes.kit.render.pictures import Art, Picture, art_size
from scenes.kit.render.text import Text, bold, fit, title
from scenes.table.listing import GameListing

_ART_HEIGHT, _WIDEST_ART = 112, 150
_SIGN = title(44, theme.SOFT_INK)
_CAPTION = bold(16, theme.INK)
_CAPTION_HEIGHT = 26
_GAP = 12


class Figure(NamedTuple):
    """A picture that illustrates a rule, with its caption."""

    picture: Picture
    caption: Words = ""
    lit: bool = False


def figures(listing: GameListing, point: Point, ruleset: Ruleset) -> list[Figure]:
    return [
        Figure(_picture(listing, name, ruleset), caption, name in point.lit)
        for name, caption in point.show
    ]


def paint_figures(canvas: Canvas, box: Box, row: Sequence[Figure]) -> None:
    """Side by side and as large as they fit, each over its caption."""
    captions = [canvas.fitted(figure.caption, box, _CAPTION) for figure in row]
    below = _CAPTION_HEIGHT if any(figure.caption for figure in row) else 0
    tallest = max(figure.picture.size[1] for figure in row)
    zoom = min(1, (box.h - below) / tallest)

    def widths() -> list[float]:
        pairs = zip(row, captions, strict=True)
        return [max(figure.picture.size[0] * zoom, caption.w) + _GAP for figure, caption in pairs]

    while sum(widths()) - _GAP > box.w and zoom > 0.3:
        zoom -= 0.02
    x, y = box.center[0] - sum(widths()) / 2, box.center[1] - below / 2
    for (picture, _, lit), caption, width in zip(row, captions, widths(), strict=True):
        shown = Decorated(picture, glow=theme.DARK_GOLD if lit else None)
        canvas.draw(picture if isinstance(picture, Text) else shown, (x + width / 2, y), zoom=zoom)
        canvas.draw(caption, (x + width / 2, y + (tallest * zoom + below) / 2 + 2))
        x += width


def _picture(listing: GameListing, name: str, ruleset: Ruleset) -> Picture:
    if name == "back":
        return CardBack(f"{listing.folder}/back")
    if "/" in name:
        w, h = art_size(name)
        zoom = min(_ART_HEIGHT / h, _WIDEST_ART / w)
        return Art(name, w * zoom, h * zoom)
    return listing.load().specimen(name, ruleset) if name[0].isalpha() else fit(name, _SIGN)
