"""The cards that a seat has won, which lie sorted in its near corner."""

from collections.abc import Iterator
from math import ceil

from game.rules.awimbawe.cards import DECK
from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import WorthLabel, face, tip
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, placed
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import CARD
from scenes.kit.render.text import bold
from scenes.table.context import TableContext

_WIDEST = 76
"""Any larger, and a won card would be taken for one of the hand."""
_GAP = 1
_HAND_PITCH, _HAND_MARGIN = 108, 50
_LABEL_HEIGHT = 28


def won_cards(
    context: TableContext[AwimbaweView], view: AwimbaweView, seat: int
) -> Iterator[Piece]:
    cards = sorted(view.taken[seat], key=DECK.index)
    for card, place in zip(cards, _places(context, view, seat), strict=True):
        pose = placed(context.back, place)
        yield Piece(
            face(card), pose, ("taken", seat), card, tip=tip(card), marks=(WorthLabel(card),)
        )


def paint_label(
    canvas: Canvas, context: TableContext[AwimbaweView], view: AwimbaweView, seat: int
) -> None:
    """Under the cards, until they need that room."""
    box, places = context.spot("taken", seat), _places(context, view, seat)
    if places and places[-1].bottom + _LABEL_HEIGHT <= box.bottom:
        label = box._replace(y=places[-1].bottom + 3, h=_LABEL_HEIGHT)
        style = bold(15, theme.INK, "left" if seat == context.home else "right")
        canvas.pill(words.WON, label, style, theme.SAND)


def _places(context: TableContext[AwimbaweView], view: AwimbaweView, seat: int) -> list[Box]:
    """In as many lines as let the cards be largest. They keep to the outer edge."""
    box, count = context.spot("taken", seat), len(view.taken[seat])
    room = box.w + _left_by_hand(context, view)

    def width(lines: int) -> float:
        by_height = (box.h / lines - _GAP) * CARD.w / CARD.h
        return min(_WIDEST, by_height, room / max(1, ceil(count / lines)) - _GAP)

    lines = max((1, 2, 3), key=width)
    w, across = width(lines), ceil(count / lines)
    h = w * CARD.h / CARD.w
    x = box.x if seat == context.home else box.right - across * (w + _GAP) + _GAP
    return [
        Box(x + index % across * (w + _GAP), box.y + index // across * (h + _GAP), w, h)
        for index in range(count)
    ]


def _left_by_hand(context: TableContext[AwimbaweView], view: AwimbaweView) -> float:
    """The room beside a hand that has shrunk. A curtain or a second hand leaves none."""
    if context.shared or any(held.card for held in view.hands[1 - context.home]):
        return 0
    hand = _HAND_PITCH * len(view.hands[context.home]) + _HAND_MARGIN
    return max(0, context.map["hand"].w - hand) / 2
