"""A person or a character as something to look at and to choose."""

from dataclasses import dataclass

from game.play.characters import CAST, FACES
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.text import body, bold
from scenes.kit.ui.widgets import Button
from scenes.table.cast.bust import Bust, square_in
from scenes.table.cast.cues import Expression

_PASTELS = ("#ffd9a8", "#bfe3f5", "#cdeab7", "#f8c9d4", "#dcd0f5", "#fdeaa0", "#bdeadf")
_LEVEL_COLOURS = {"easy": "#cdeab7", "medium": "#bfe3f5", "hard": "#ffcf9e", "expert": "#dcc4f2"}


def colour_of(face: str) -> theme.Colour:
    """Characters of one level share theirs."""
    if face in CAST:
        return _LEVEL_COLOURS[CAST[face].level]
    return _PASTELS[FACES.index(face) % len(_PASTELS)] if face in FACES else theme.TAN


def paint_sitter(
    canvas: Canvas, face: str, box: Box, expression: Expression = Expression.CALM
) -> None:
    """Somebody with no face of their own, such as a guest, is a silhouette."""
    square = square_in(box)
    if face in CAST or face in FACES:
        canvas.draw(Bust(square.w, square.h, face, expression), square.center)
    else:
        canvas.art("home/guest", square)


@dataclass(frozen=True)
class Snapshot(SizedDrawing):
    """A face on its own colour, with rounded corners."""

    face: str
    expression: Expression = Expression.CALM

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, colour_of(self.face), 0)
        # A narrow picture crops the shoulders, which keeps the face large.
        side = min(self.h, self.w * 1.2)
        room = Box.around(canvas.box.center, side, self.h).moved(0, 1)
        paint_sitter(canvas, self.face, room, self.expression)
        canvas.round_corners(min(16, self.w * 0.18))


@dataclass(frozen=True, kw_only=True)
class FaceCard(Button):
    """A button with a picture, which is its icon or else a face, and a name beside or below it."""

    face: str = ""

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        room, wide = face.inset(5), face.w > 1.5 * face.h
        if self.compact:
            picture, lettering = room, None
        elif wide:
            picture, lettering = room.cut_left(min(room.h, room.w * 0.47), 6)
        else:
            lettering, picture = room.cut_bottom(52 if self.note else 34, 2)
        if self.icon:
            canvas.panel(picture, theme.CREAM, 10, theme.TAN)
            side = min(picture.w, picture.h) * 0.5
            canvas.art(self.icon, Box.around(picture.center, side), theme.GREEN)
        else:
            canvas.draw(Snapshot(picture.w, picture.h, self.face), picture.center, alpha=alpha)
        if lettering:
            name, note = bold(self.size, ink), body(15, ink)
            if wide:
                name, note = name._replace(align="left"), note._replace(align="left")
            if self.note:
                below, lettering = lettering.cut_bottom(22)
                canvas.text(self.note, below, note)
            canvas.text(self.label, lettering, name)
