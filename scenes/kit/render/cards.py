"""The look that all cards share: a portrait on a backdrop, and what matters down the left edge."""

from dataclasses import dataclass
from typing import NamedTuple

from game.text import Words
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas, Drawing, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import Picture
from scenes.kit.render.runs import length
from scenes.kit.render.text import body, title
from scenes.kit.theme import CREAM, FAINT, HOLLOW, INK, TAN, WHITE, Colour

CARD = Box(0, 0, 100, 140)
_CORNER = 9
_EDGE_X = 17
_CAPTION = Box(3, 116, 94, 18)


class Sign(NamedTuple):
    """One entry down a card's left edge: an icon, a few characters, or those on the icon."""

    icon: str = ""
    text: Words = ""
    size: float = 22
    step: float = 22
    """How much of the edge it takes. Less than `size` makes neighbours overlap."""
    plate: Colour | None = None


class CardShaped(Drawing):
    """A drawing with the size and corners of a card."""

    size = CARD.w, CARD.h
    corner = _CORNER


@dataclass(frozen=True)
class Vignette(SizedDrawing):
    """A portrait standing on the bottom edge of a rounded backdrop of art or plain colour."""

    radius: float
    backdrop: str
    portrait: str = ""
    nudge: float = 0

    @property
    def corner(self) -> float:
        return self.radius

    def paint(self, canvas: OffscreenCanvas) -> None:
        if self.backdrop.startswith("#"):
            canvas.panel(canvas.box, self.backdrop, 0)
        else:
            canvas.cover_with(self.backdrop)
        if self.portrait:
            side = min(self.w, self.h)
            center = self.w / 2 + self.nudge, self.h - side / 2 + 1
            canvas.art(self.portrait, Box.around(center, side))
        canvas.round_corners(self.radius)


@dataclass(frozen=True)
class CardFace(CardShaped):
    """The front of a card: a portrait, a name, and signs down the left edge."""

    backdrop: str
    portrait: str
    name: Words
    badge: str = ""
    badge_colour: Colour = INK
    edge: tuple[Sign, ...] = ()
    caption: Words = ""
    """One line under the name. The full rule belongs in the piece's tip."""
    badge_ink: Colour = WHITE
    emblem: str = ""
    """An icon beside the badge, where a fan leaves it in view."""

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(CARD, CREAM, _CORNER, TAN, 0.6)
        foot, window = CARD.inset(4.5).cut_bottom(38 if self.caption else 20)
        nudge = 5 if self.edge else 0
        scene = Vignette(window.w, window.h, 6, self.backdrop, self.portrait, nudge)
        canvas.draw(scene, window.center)
        canvas.panel(Box(window.x, window.bottom - 1, window.w, 1.6), INK, 0.8)
        name = foot.moved(0, 2).cut_top(17 if self.caption else 20)[0]
        longest = max(length(str(self.name)), 11)
        canvas.text(self.name, name, title(14.5 * 11 / longest, INK))
        canvas.text(self.caption, _CAPTION, body(12, INK))
        self._paint_edge(canvas)

    def _paint_edge(self, canvas: OffscreenCanvas) -> None:
        y = 6.0
        if self.emblem:
            canvas.art(self.emblem, Box.around((_EDGE_X + 30, _EDGE_X), 27))
        if self.badge:
            disc = Box.around((_EDGE_X, _EDGE_X), 31)
            canvas.panel(disc, self.badge_colour, 16, CREAM, 2.2)
            canvas.text(self.badge, disc, title(20 if len(self.badge) < 2 else 17, self.badge_ink))
            y = disc.bottom + 1
        for sign in self.edge:
            box = Box.around((_EDGE_X, y + sign.size / 2), sign.size)
            if sign.plate:
                canvas.panel(box.inset(-1), sign.plate, sign.size)
            if sign.icon:
                canvas.art(sign.icon, box.inset(1.5) if sign.plate else box)
            canvas.text(sign.text, box.inset(-6), title(sign.size * 0.66, WHITE, outline=INK))
            y += sign.step


@dataclass(frozen=True)
class CardBack(CardShaped):
    """Knows nothing of the card that it hides."""

    art: str

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(CARD, CREAM, _CORNER, TAN, 0.6)
        window = CARD.inset(3.5)
        canvas.draw(Vignette(window.w, window.h, 6.5, self.art), CARD.center)


def zoom_to_fit(picture: Picture, box: Box) -> float:
    w, h = picture.size
    return min(box.w / w, box.h / h)


def paint_empty_place(canvas: Canvas, box: Box, radius: float = 10) -> None:
    """Shows where a card or a pile belongs."""
    canvas.panel(box, HOLLOW, radius, FAINT)
