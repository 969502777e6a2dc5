"""A speech bubble, and a place for it that is clear of the cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Surface, Vector2

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import PictureSource, SizedPicture, pixels, rasterise
from scenes.kit.render.text import Text, bold

_STYLE = bold(19, theme.INK)
_WIDTHS = (200, 140, 330)
"""Of the words. A bubble is made narrow and tall, or wide and flat, if only that fits."""
_TAIL, _RADIUS = 20, 16
_RIM = _TAIL + 4


@dataclass(frozen=True)
class Balloon(SizedPicture):
    """The outline of a bubble, with a tail that points at a place measured from its middle."""

    towards: Point

    def render(self, scale: float, pictures: PictureSource) -> Surface:
        box = Box.around((0, 0), self.w, self.h)
        x, y, w, h = body = box.inset(_RIM)
        root = Vector2(Box.around(self.towards, 0).kept_within(body.inset(_RADIUS)).center)
        way = Vector2(1, 0).rotate((self.towards - root).as_polar()[1])
        corners = (
            root + way.rotate(90) * 12,
            root + way * (_RADIUS + _TAIL),
            root - way.rotate(90) * 12,
        )
        shapes = (
            f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{_RADIUS}"/>'
            f'<polygon points="{" ".join(f"{each.x},{each.y}" for each in corners)}"/>'
        )
        svg = (
            f'<svg viewBox="{" ".join(map(str, box))}" width="{self.w}" height="{self.h}">'
            f'<g stroke="{theme.INK}" stroke-width="5" stroke-linejoin="round">{shapes}</g>'
            f'<g fill="{theme.WHITE}">{shapes}</g></svg>'
        )
        return rasterise(svg.encode(), pixels(self.size, scale))


@dataclass(frozen=True)
class Bubble:
    """Words in a box, spoken from a mouth."""

    text: Text
    box: Box
    mouth: Point

    @property
    def reach(self) -> Box:
        """With room for the tail."""
        return self.box.inset(-_RIM)

    def paint(self, canvas: Canvas, alpha: float) -> None:
        (x, y), outer = self.box.center, self.reach
        towards = round(self.mouth[0] - x), round(self.mouth[1] - y)
        canvas.draw(Balloon(outer.w, outer.h, towards), (x, y), alpha=alpha)
        canvas.draw(self.text, (x, y), alpha=alpha)


def bubbles(canvas: Canvas, words: Words, bust: Box, wanted: Box | None) -> Iterator[Bubble]:
    """The ways to show the words by a bust, the best first. `wanted` is the map's place for it."""
    mouth = bust.at(0.5, 0.55)
    for width in ((wanted.w - 24,) if wanted else ()) + _WIDTHS:
        text = canvas.fitted(words, Box(0, 0, width * canvas.text_scale, STAGE.h), _STYLE)
        w, h = round(text.w + 26), round(text.size[1] + 16)
        places = [Box.around(mouth, w, h).kept_within(wanted)] if wanted else []
        for down in (0.4, 0.15, 0.7):
            for side in (1, -1) if mouth[0] < STAGE.center[0] else (-1, 1):
                x, y = bust.at(0.5 + side * 0.45, down)
                places.append(Box.around((x + side * (w / 2 + _TAIL), y), w, h))
        for shift in (0, 0.3, -0.3):
            places.append(Box.around((mouth[0] + shift * w, bust.y - h / 2 - _TAIL / 2), w, h))
        places.append(Box.around((mouth[0], bust.bottom + h / 2 + _TAIL), w, h))
        yield from (Bubble(text, place.kept_within(STAGE.inset(6)), mouth) for place in places)


def covered(bubble: Bubble, boxes: Sequence[Box]) -> float:
    """The sum of the shares that it hides of each box. No box counts as more than three bubbles."""
    own = bubble.box
    return sum(
        own.overlap(box) / min(box.w * box.h, 3 * own.w * own.h) for box in boxes if box.w * box.h
    )
