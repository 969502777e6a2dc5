"""How a view of Jalape-NO! lies on the table."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.rules.jalape_no import cards
from game.rules.jalape_no.cards import HAND_SIZE, PEPPER_POINTS, PEPPERS, Card, Colour
from game.rules.jalape_no.view import JalapeNoView, Laid, Phase
from game.text import Words
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import (
    Emblem,
    HandCount,
    Price,
    Stub,
    Tally,
    face,
    shape,
    tally_tip,
    tip,
)
from scenes.games.jalape_no.mat import Label, Mat
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Pose, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.text import body, bold, title
from scenes.table.plates import paint_plate
from scenes.table.table import Layout

TALLY = "tally"
"""The kind of the pieces that count taken cards."""
_BOARD = "#3b2418"
"""Lies under a seat's plates, so that no scenery shows through them."""
_TRAY = "#23150f"
"""What a plate looks like on that board."""
_QUIET = "#b39a80"
_PEPPER_ROOM = 30
"""The least width for each of a rival's peppers in a row. With less they lie in two."""


class _Standing(NamedTuple):
    """All that a seat's plates show."""

    active: bool
    has_cards: bool
    has_peppers: bool
    hand: Box
    peppers: Box
    points: int
    total: int


class JalapeNoLayout(Layout[JalapeNoView]):
    """The trick on a mat, a plate for each seat, and the near hand with its peppers beside it."""

    def heading(self, view: JalapeNoView) -> Words:
        playing = view.phase is Phase.PLAY and (view.trick or all(view.hands))
        trick = max(1, len(view.tricks) + bool(playing))
        return words.HEADING.format(
            round=max(1, view.round), rounds=view.ruleset.rounds, trick=trick
        )

    def pieces(self, view: JalapeNoView) -> Iterator[Piece]:
        for seat in range(view.players):
            yield from self._tallies(view, seat)
            yield from self._hand(view, seat)
            yield from self._peppers(view, seat)
        for laid in view.trick:
            yield self._played(view, laid)

    def card(self, card: Card | None, pose: Pose, zone: Hashable, fanned: bool = False) -> Piece:
        if card is None:
            return Piece(self.context.back, pose, zone)
        return Piece(
            face(card, len(self.context.names)), pose, zone, card, tip=tip(card), fanned=fanned
        )

    def paint(self, canvas: Canvas, view: JalapeNoView) -> None:
        self._paint_mat(canvas, view)
        near = self.context.near_seat(view)
        if near is not None:
            canvas.panel(self.context.map["peppers"].inset(-8), _TRAY, 16, theme.FAINT, 1)
        # Each on its own, since a move changes two of as many as nine.
        for seat, points in enumerate(view.points_on_show):
            has = bool(view.hands[seat]), bool(view.peppers[seat])
            boxes = self.place(view, "hand", seat), self.place(view, "peppers", seat)
            standing = _Standing(view.actor == seat, *has, *boxes, points, view.scores[seat])
            paint = partial(self._paint_standing, canvas, seat, standing)
            canvas.reuse(seat, standing, paint)
        if not self.context.shared:
            self._paint_remark(canvas, view)

    def reserved(self, view: JalapeNoView, piece: Piece) -> Sequence[Box]:
        signs = (("led", view.led), ("warning", view.may_end_round))
        return [self.context.map[name] for name, shown in signs if shown]

    def place(self, view: JalapeNoView, name: str, seat: int) -> Box:
        """Where the seat's hand or peppers lie: at the near side, or on its plate."""
        near = seat == self.context.near_seat(view)
        return self.context.map[name] if near else self.context.spot(name, seat)

    def _hand(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        hand, box, zone = view.hands[seat], self.place(view, "hand", seat), ("hand", seat)
        if seat == self.context.near_seat(view):
            for card, pose in zip(hand, fan(box, len(hand)), strict=True):
                piece = self.card(card, pose, zone, fanned=True)
                costly = card and PEPPERS[card.colour] in view.peppers[seat]
                yield replace(piece, marks=(Price(1),)) if costly else piece
        elif None in hand:
            *under, top = fan(box, len(hand), overlap=0.7)
            yield from (Piece(self.context.back, pose, zone) for pose in under)
            yield Piece(self.context.back, top, zone, marks=(HandCount(len(hand)),))
        else:
            lines = box.rows(1 if box.w > 2 * box.h else 2)
            cells = [cell for line in lines for cell in line.columns(HAND_SIZE // len(lines))]
            for card, cell in zip(filter(None, hand), cells, strict=False):
                yield Piece(Stub(card), Pose(cell.center), zone, card, tip=tip(card))

    def _peppers(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        peppers, box = view.peppers[seat], self.place(view, "peppers", seat)
        near = seat == self.context.near_seat(view)
        crowded = len(peppers) * _PEPPER_ROOM > box.w
        if crowded:
            (upper, lower), half = box.rows(2, 2), len(peppers) // 2
            poses = row(upper, len(peppers) - half) + row(lower, half)
        else:
            poses = row(box, len(peppers), 4)
        for pepper, pose in zip(peppers, poses, strict=True):
            mark = Price(PEPPER_POINTS) if near else Emblem(pepper.colour, crowded)
            yield replace(self.card(pepper, pose, ("peppers", seat), fanned=near), marks=(mark,))

    def _played(self, view: JalapeNoView, laid: Laid) -> Piece:
        (seat, card), highest = laid, laid == view.winning
        return replace(
            self.card(
                card, placed(self.context.back, self.context.spot("played", seat)), ("trick", seat)
            ),
            marks=(Label(self.context.avatar(seat, 32), self.context.names[seat], highest),),
            glow=theme.GOLD if highest else None,
            dim=card.colour is not view.led and not card.is_pepper,
        )

    def _tallies(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        for colour, box in self._tally_boxes(seat):
            ranks = sorted(card.rank for card in view.piles[seat] if card.colour is colour)
            costly = PEPPERS[colour] in view.peppers[seat]
            if ranks:
                tally = Tally(seat, colour, len(ranks), costly, box.w)
                about = tally_tip(colour, ranks, costly)
                yield Piece(tally, Pose(box.center), ("taken", seat, colour), kind=TALLY, tip=about)

    def _tally_boxes(self, seat: int) -> Iterator[tuple[Colour, Box]]:
        colours = cards.COLOURS[len(self.context.names)]
        return zip(colours, self.context.spot("taken", seat).columns(len(colours), 1), strict=True)

    def _paint_mat(self, canvas: Canvas, view: JalapeNoView) -> None:
        mat = self.context.map["trick"]
        canvas.draw(Mat(mat.w, mat.h), mat.center)
        for seat in range(view.players):
            place, active = self.context.spot("played", seat).inset(2), seat == view.actor
            paint_empty_place(canvas, place, lit=active)
            canvas.draw(self.context.avatar(seat, 52), place.center, alpha=1 if active else 0.55)
        if view.led:
            name, sign = self.context.map["led"].cut_bottom(28, 2)
            disc = Box.around(sign.center, sign.h)
            canvas.panel(disc, theme.CREAM, disc.h, theme.INK, 3)
            canvas.art(shape(view.led), disc.inset(12))
            canvas.text(words.LED[view.led], name, bold(19))
        if view.may_end_round:
            sure, box = view.ends_round, self.context.map["warning"]
            fill, ink = (theme.RED, theme.WHITE) if sure else (theme.SAND, theme.INK)
            sign, sentence = box.inset(6).cut_top(30)
            canvas.panel(box, fill, 14, theme.CREAM)
            canvas.art("icons/warning", sign, ink)
            canvas.text(
                words.LAST_TRICK if sure else words.MAYBE_LAST_TRICK, sentence, bold(18, ink)
            )

    def _paint_standing(self, canvas: Canvas, seat: int, standing: _Standing) -> None:
        plate, bill = self.context.spot("seat", seat), self.context.spot("bill", seat)
        canvas.panel(plate._replace(w=bill.right - plate.x), _BOARD, 16)
        paint_plate(canvas, self.context, seat, standing.active, head=32)
        for colour, box in self._tally_boxes(seat):
            canvas.art(shape(colour), Box.around(box.center, 18), alpha=0.3)
        if not standing.has_cards:
            canvas.text(words.NO_CARDS, standing.hand, body(15, _QUIET))
        if not standing.has_peppers:
            canvas.text(words.NO_PEPPERS, standing.peppers, body(15, _QUIET))
        points = standing.points
        now, total = bill.cut_top(bill.h * 0.56, 2)
        canvas.panel(now, theme.RED if points else theme.PLATE, 15, theme.FAINT, 1)
        canvas.panel(total, theme.SAND, 15)
        cost = words.COST.format(points=points) if points else str(points)
        _paint_figure(canvas, now, words.THIS_ROUND, cost, theme.CREAM)
        _paint_figure(canvas, total, words.TOTAL, str(standing.total), theme.INK)

    def _paint_remark(self, canvas: Canvas, view: JalapeNoView) -> None:
        seat = self.context.home
        held = view.points_with_hand(seat) - view.points_on_show[seat]
        remark = words.IN_HAND_COSTLY if held else words.IN_HAND
        remark = remark.format(cards=len(view.hands[seat]), points=held)
        goal, rest = self.context.map["remark"].cut_top(22)
        canvas.text(words.GOAL, goal, bold(18, align="left"))
        canvas.text(remark, rest, body(16, theme.SAND, "left"))


def _paint_figure(canvas: Canvas, box: Box, label: Words, figure: str, ink: theme.Colour) -> None:
    caption = canvas.fitted(label, box._replace(w=box.w - 8, h=box.h - 32), body(15, ink))
    above, below = Box.around(box.center, box.w, caption.size[1] + 30).cut_top(caption.size[1])
    canvas.draw(caption, above.center)
    canvas.text(figure, below.inset(2, 0), title(25, ink))
