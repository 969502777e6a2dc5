"""How a view of Awimbawé lies on the table."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import accumulate
from math import ceil

from game.rules.awimbawe.cards import (
    FATAL_HYENAS,
    PILES,
    TRICKS,
    hyenas,
)
from game.rules.awimbawe.view import AwimbaweView, Held, Phase
from game.text import Words
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import COIL, Buried, Heir, WorthLabel, face, heir_tip, tip, worth
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece, Pose, Tip, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold, title
from scenes.table.plates import paint_plate
from scenes.table.table import Layout

_SEATS = (0, 1)
_PEEK = {True: 13, False: 34}
"""How far a covered card shows above the next: a face-up one far enough to read its rank."""
_DEEPEST_PEEK = 46
_WON_IN_LINE = 10


class AwimbaweLayout(Layout[AwimbaweView]):
    """Two sides that face each other, each with four piles, a hand and the cards it has won."""

    def heading(self, view: AwimbaweView) -> Words:
        trick = min(TRICKS, len(view.played) // 2 + 1)
        return words.HEADING.format(round=max(1, view.round), trick=trick, tricks=TRICKS)

    def pieces(self, view: AwimbaweView) -> Iterator[Piece]:
        for seat in _SEATS:
            heir = Heir(seat, view.scores[seat] > 0)
            about = heir_tip(seat)
            yield Piece(
                heir,
                placed(heir, self.context.spot("heir", seat)),
                ("heir", seat),
                kind="heir",
                tip=about,
            )
            yield from self._taken(view, seat)
            for pile in range(PILES):
                yield from self._pile(view, seat, pile)
            hand = view.hands[seat]
            poses = fan(
                self.context.spot("hand", seat), len(hand), downward=seat != self.context.home
            )
            for held, pose in zip(hand, poses, strict=True):
                yield self._card(held, pose, ("hand", seat), fanned=held.card is not None)
        for laid in view.trick:
            tilt = 3 if laid.seat == self.context.home else -4
            pose = placed(self.context.back, self.context.spot("played", laid.seat), tilt)
            yield self._card(Held(laid.card), pose, ("trick", laid.seat))
        if (leader := _leader(view)) is not None:
            paw, about = Art(self.context.art("lead")), Tip(words.LEAD, words.LEAD_RULE)
            yield Piece(
                paw, placed(paw, self.context.spot("lead", leader)), "lead", kind="paw", tip=about
            )

    def paint(self, canvas: Canvas, view: AwimbaweView) -> None:
        canvas.art(self.context.art("arena"), self.context.map["trick"])
        for seat in _SEATS:
            self._paint_standing(canvas, view, seat)
            for pile in range(PILES):
                box = self.context.spot(f"pile{pile}", seat)
                paint_empty_place(canvas, box)
                canvas.text(words.PILE.format(number=pile + 1), box, bold(19, "#d9c3ad"))

    def paint_pieces(
        self, canvas: Canvas, view: AwimbaweView, board: Board, pointed: Piece | None
    ) -> None:
        """Numbers the piles while a power is aimed at them, since hints and the log do."""
        board.paint(canvas)
        if view.phase in (Phase.RHINOCEROS, Phase.SNAKE) and view.trick:
            for pile, cards in enumerate(view.piles[rival := 1 - view.trick[-1].seat]):
                if cards:
                    tab = Box.around(
                        self.context.spot(f"pile{pile}", rival).at(0.5, 1), 60, 22
                    ).moved(0, 11)
                    canvas.pill(
                        words.PILE.format(number=pile + 1), tab.inset(-8, 0), bold(15), theme.INK
                    )

    def curtain(self, seat: int) -> Box:
        return self.context.spot("curtain", seat)

    def _paint_standing(self, canvas: Canvas, view: AwimbaweView, seat: int) -> None:
        room = paint_plate(canvas, self.context, seat, view.actor == seat)
        first, second, third = room.cut_left(self.context.spot("heir", seat).w, 14)[1].rows(3)
        icon, rest = first.cut_left(34, 6)
        canvas.art(self.context.art("crown"), icon)
        canvas.text(worth(*view.taken[seat]), rest, title(28, align="left"))
        count = hyenas(view.taken[seat])
        if count >= FATAL_HYENAS - 1:
            canvas.panel(second.inset(-3, 0), theme.RED, 12)
        for index, box in enumerate(second.columns(FATAL_HYENAS, 4)):
            tint, alpha = (None, 1.0) if index < count else ("#b0b0b0", 0.4)
            canvas.art(self.context.art("hyena-token"), box.inset(1), tint, alpha)
        if count == FATAL_HYENAS - 1:
            canvas.text(words.HYENA_WARNING, third.inset(-4, 0), bold(16, theme.GOLD))
        else:
            won = words.ROUNDS_OF.format(rounds=view.scores[seat], needed=view.ruleset.wins)
            canvas.text(won, third, bold(16, align="left"))

    def _taken(self, view: AwimbaweView, seat: int) -> Iterator[Piece]:
        """A line beside the seat's plate, and a second for the cards that it has no room for."""
        taken = view.taken[seat]
        length = max(_WON_IN_LINE, ceil(len(taken) / 2))
        for name, cards in (("taken", taken[:length]), ("more-taken", taken[length:])):
            poses = row(self.context.spot(name, seat), len(cards), 2, 0)
            for card, pose in zip(cards, poses, strict=True):
                piece = self._card(Held(card), pose, ("taken", seat))
                yield replace(piece, marks=(WorthLabel(card),))

    def _pile(self, view: AwimbaweView, seat: int, pile: int) -> Iterator[Piece]:
        cards, box = view.piles[seat][pile], self.context.spot(f"pile{pile}", seat)
        peeks = [_PEEK[held.card is None] for held in cards[:-1]]
        squeeze = min(1, _DEEPEST_PEEK / max(1, sum(peeks)))
        for held, below in zip(cards, accumulate(peeks, initial=0), strict=False):
            pose = placed(self.context.back, box.moved(0, (below - sum(peeks)) * squeeze))
            piece = self._card(held, pose, ("pile", seat, pile))
            if held.card and below < sum(peeks):
                piece = replace(piece, marks=(Buried(held.card.suit), *piece.marks))
            yield piece

    def _card(self, held: Held, pose: Pose, zone: Hashable, fanned: bool = False) -> Piece:
        card = held.card
        return Piece(
            face(card) if card else self.context.back,
            pose,
            zone,
            about=card,
            tip=tip(card, held.blocked) if card else None,
            marks=(COIL,) if held.blocked else (),
            dim=held.face_down and card is not None,
            fanned=fanned,
        )


def _leader(view: AwimbaweView) -> int | None:
    """Who is to lead, or by a cheetah's choice will lead next."""
    if view.next_leader is not None:
        return view.next_leader
    return view.actor if view.phase is Phase.PLAY and not view.trick else None
