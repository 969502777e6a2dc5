"""A note from Expert, which lies on the table where it hides least."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import Any, NamedTuple

from pygame import Rect

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Pressed
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.table.avatar import portrait
from scenes.table.offers import Choice, Offer
from scenes.table.table import Table

_SHAPES = ((440, 150), (350, 176), (270, 216), (780, 92), (212, 244))
"""The preferred one first. A crowded table has room only for a strip or a column."""
_ROOM = STAGE.cut_top(56)[1].inset(4)
_GRID = 16
_CARD, _BUTTON, _SIGN, _SEAT = 60, 100, 5, 1
"""How much it matters to cover a unit of each."""
_TARGET = 100_000
"""The same for the whole of a place that a card can go to, however large it is."""
_PER_SHAPE, _PER_UNIT_AWAY = 900, 2
"""In covered area: what each later shape costs, and lying far from the prompt."""
_BUTTON_HEIGHT, _FACE = 36, 48


class Reply(NamedTuple):
    """A button of the note."""

    label: Words
    action: Callable[[], object]
    shortcuts: tuple[Action, ...] = ()


def expert_portrait(side: float) -> Picture:
    return portrait("tuck", side, theme.TAN)


class Note:
    """Shows a sentence, a smaller line under it, and up to two buttons."""

    def __init__(self, table: Table[Any], offers: Sequence[Offer], buttons: Sequence[Box]) -> None:
        """It keeps clear of the pieces, the `offers` and the `buttons` as they are now."""
        self._table, self._buttons = table, buttons
        self._lay(offers)

    def make_way(self, offers: Sequence[Offer]) -> None:
        """Moves if a half-made move has brought a button out under it."""
        choices = (each for each in offers if isinstance(each, Choice))
        if offers is not self._offers and any(self.box.overlap(each.box) for each in choices):
            self._lay(offers)

    def buttons(self, replies: Sequence[Reply]) -> list[Button]:
        return [
            Button(box, action, label=label, look=Look.DARK, size=16, shortcuts=keys)
            for (label, action, keys), box in zip(replies, self._places, strict=False)
        ]

    def swallows(self, event: Input, buttons: Sequence[Control]) -> bool:
        """Whether it is a press on the paper, which must not reach a piece beneath."""
        if not (isinstance(event, Pressed) and self.box.holds(event.at)):
            return False
        return not any(button.box.holds(event.at) for button in buttons)

    def paint(self, canvas: Canvas, sentence: Words, small_line: Words = "") -> None:
        canvas.halo(self.box)
        canvas.panel(self.box, theme.CREAM, 14, theme.ADVICE, 4)
        page = self._page
        if not self._is_column:
            face, page = page.cut_left(_FACE, 8)
            canvas.draw(expert_portrait(_FACE), face.center)
        if small_line:
            below, page = page.cut_bottom(20 if page.w > 500 else 54 if page.w < 220 else 36)
            canvas.text(small_line, below, body(15, theme.SOFT_INK, "left"))
        canvas.text(sentence, page, bold(18, theme.INK, "left"))

    def _lay(self, offers: Sequence[Offer]) -> None:
        self._offers: Sequence[Offer] = offers
        self.box = _emptiest_place(list(_clutter(self._table, offers, self._buttons)), self._table)
        inner = self.box.inset(10, 8)
        is_strip, self._is_column = inner.w > 4 * inner.h, inner.h > inner.w
        if is_strip:
            side, self._page = inner.cut_right(170, 8)
            self._places = side.rows(2, 4)
        elif self._is_column:
            foot, self._page = inner.cut_bottom(2 * _BUTTON_HEIGHT + 4, 4)
            self._places = foot.rows(2, 4)
        else:
            foot, self._page = inner.cut_bottom(_BUTTON_HEIGHT, 4)
            self._places = foot.columns(2, 6)


def _clutter(
    table: Table[Any], offers: Sequence[Offer], buttons: Sequence[Box]
) -> Iterator[tuple[Box, float]]:
    context, view, pieces = table.context, table.stage.view, table.stage.board.pieces
    yield from ((piece.box.inset(-4), _weight(piece)) for piece in pieces)
    for offer in offers:
        if isinstance(offer, Choice):
            yield offer.box, _BUTTON
        else:  # A card rises when it is pointed at.
            yield offer.piece.box.moved(0, -20), _CARD
    targets = {offer.target for offer in offers if not isinstance(offer, Choice) and offer.target}
    yield from ((box, _TARGET / (box.w * box.h)) for box in targets)
    yield from ((box, _SIGN) for box in context.name_boxes)
    yield from ((box, _BUTTON) for box in buttons)
    yield from ((box, _SEAT) for box in (*context.seat_boxes, *context.cast.squares.values()))
    reserved = {box for piece in pieces for box in table.layout.reserved(view, piece)}
    yield from ((box, 2 * _SEAT) for box in reserved)
    yield context.map["prompt"], _CARD


def _weight(piece: Piece) -> float:
    """An open card without a tip has been put away, such as food in a basket."""
    if piece.kind != "card" or piece.scenery:
        return _SIGN
    return _CARD / 4 if piece.face_down else _CARD if piece.tip else _SEAT


def _emptiest_place(clutter: Sequence[tuple[Box, float]], table: Table[Any]) -> Box:
    rects, prompt = [Rect(box) for box, _ in clutter], table.context.map["prompt"].center

    def cost(place: tuple[int, Rect]) -> float:
        rank, rect = place
        total = _PER_SHAPE * rank + _PER_UNIT_AWAY * dist(rect.center, prompt)
        for index in rect.collidelistall(rects):
            w, h = rect.clip(rects[index]).size
            total += w * h * clutter[index][1]
        return total

    places = (
        (rank, Rect(x, y, w, h))
        for rank, (w, h) in enumerate(_SHAPES)
        for x in _stops(_ROOM.x, _ROOM.right - w)
        for y in _stops(_ROOM.y, _ROOM.bottom - h)
    )
    return Box(*min(places, key=cost)[1])


def _stops(first: float, last: float) -> list[float]:
    return [*range(int(first), int(last), _GRID), last]
