"""How a view of Jalape-NO! lies on the table."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from game.rules.jalape_no.cards import HAND_SIZE, PEPPER_POINTS, PEPPERS, Card, Colour
from game.rules.jalape_no.view import JalapeNoView, Laid, Phase
from game.text import Words, listed, signed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.cantina import Cantina
from scenes.games.jalape_no.faces import Stub, face, tip
from scenes.games.jalape_no.finale import Finale
from scenes.games.jalape_no.fire import paint_blaze
from scenes.games.jalape_no.places import place
from scenes.games.jalape_no.signs import Signs
from scenes.games.jalape_no.tokens import Bill, Emblem, HandCount, Label, Pile, Price
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece, Pose, Tip, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import CardBack
from scenes.kit.render.text import bold
from scenes.table.avatar import seat_shape
from scenes.table.cast.bust import square_in
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.props import prop
from scenes.table.table import Layout

TALLY = "tally"
"""The kind of the pieces that count: a seat's pile and its bill."""
_PEPPER_ROOM = 31
"""The least width for each of a seat's peppers in a row. With less they lie in two."""
_OVERHANG = 48
"""How far the near hand reaches past the foot of the stage, so that its cards are larger."""
_RACK = "#b9783f"
_EMPTY_PLACE = "#0b3c424d"


class JalapeNoLayout(Layout[JalapeNoView]):
    """The guests round the far side of the table, the trick in its middle, and the near hand."""

    def __init__(
        self, context: TableContext[JalapeNoView], cantina: Cantina, finale: Finale
    ) -> None:
        super().__init__(context)
        self._cantina, self._finale, self._signs = cantina, finale, Signs(context)

    def heading(self, view: JalapeNoView) -> Words:
        if view.winners:
            return words.FINAL_HEADING
        playing = view.phase is Phase.PLAY and (view.trick or all(view.hands))
        trick = max(1, len(view.tricks) + bool(playing))
        return words.HEADING.format(
            round=max(1, view.round), rounds=view.ruleset.rounds, trick=trick
        )

    def pieces(self, view: JalapeNoView) -> Iterator[Piece]:
        if view.winners:
            return
        for seat in range(view.players):
            yield from self._pile(view, seat)
            yield from self._hand(view, seat)
            yield from self._peppers(view, seat)
            yield from self._bill(view, seat)
        for laid in view.trick:
            yield self._played(view, laid)

    def card(self, card: Card | None, pose: Pose, zone: Hashable, fanned: bool = False) -> Piece:
        if card is None:
            return Piece(self.context.back, pose, zone)
        return Piece(
            face(card, len(self.context.names)), pose, zone, card, tip=tip(card), fanned=fanned
        )

    def paint_backdrop(self, canvas: Canvas, view: JalapeNoView) -> None:
        self._cantina.paint_room(canvas)
        if view.winners:
            self._finale.paint(canvas, view)
        else:
            self._cantina.paint_guests(canvas, view)

    def paint(self, canvas: Canvas, view: JalapeNoView) -> None:
        if view.winners:
            return
        context, near = self.context, self.context.near_seat(view)
        for seat, total in enumerate(view.scores):
            name = context.spot("name", seat)
            paint_name(canvas, context, seat, name, str(total), seat == view.actor)
            if seat != near and any(view.hands[seat]):
                canvas.panel(context.spot("open", seat).inset(-4), _RACK, 7, theme.INK)
        if view.phase is Phase.PLAY:
            self._paint_places(canvas, view)
            self._signs.paint(canvas, view)
        if near is not None:
            self._paint_near_bill(canvas, view, near)
            if context.shared:
                self._paint_owner(canvas, near)

    def paint_pieces(
        self, canvas: Canvas, view: JalapeNoView, board: Board, pointed: Piece | None
    ) -> None:
        hot = [laid.card for laid in view.trick if laid.card.is_pepper]
        for sprite in board.sprites:
            if sprite.piece.about in hot and not sprite.travelling:
                paint_blaze(canvas, sprite.piece, self.context.ambience.time)
        board.paint(canvas)

    def reserved(self, view: JalapeNoView, piece: Piece) -> Sequence[Box]:
        signs = (("led", view.led), ("cost", view.led), ("warning", view.may_end_round))
        return [self.context.map[name] for name, shown in signs if shown]

    def _hand(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        hand, zone = view.hands[seat], ("hand", seat)
        box = place(self.context, view, "hand", seat)
        if seat == self.context.near_seat(view):
            poses = fan(box._replace(h=box.h + _OVERHANG), len(hand))
            for card, pose in zip(hand, poses, strict=True):
                piece = self.card(card, pose, zone, fanned=True)
                costly = card and PEPPERS[card.colour] in view.peppers[seat]
                yield replace(piece, marks=(Price(1),)) if costly else piece
        elif None in hand:
            yield from _shut_hand(self.context.back, box, len(hand), zone)
        else:
            cells = self._open_places(seat)
            for card, cell in zip(filter(None, hand), cells, strict=False):
                yield Piece(Stub(card), Pose(cell.center), zone, card, tip=tip(card))

    def _open_places(self, seat: int) -> list[Box]:
        """For a far hand that is open. In a crowd they are two lines, over the seat's head."""
        box = self.context.spot("open", seat)
        lines = box.rows(round(box.h / Stub.size[1]))
        return [cell for line in lines for cell in line.columns(HAND_SIZE // len(lines))]

    def _peppers(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        peppers, box = view.peppers[seat], place(self.context, view, "peppers", seat)
        near = seat == self.context.near_seat(view)
        crowded = len(peppers) * _PEPPER_ROOM > box.w
        if crowded:
            (upper, lower), half = box.rows(2, 2), len(peppers) // 2
            poses = row(upper, len(peppers) - half, 2) + row(lower, half, 2)
        else:
            poses = row(box, len(peppers), 3, align=0.5 if near else 1)
        for pepper, pose in zip(peppers, poses, strict=True):
            mark = Price(PEPPER_POINTS) if near and not crowded else Emblem(pepper.colour, crowded)
            yield replace(self.card(pepper, pose, ("peppers", seat), fanned=near), marks=(mark,))

    def _played(self, view: JalapeNoView, laid: Laid) -> Piece:
        context, (seat, card) = self.context, laid
        fate = words.IS_HIGHEST if view.to_play else words.TAKES_IT
        warning = fate if laid == view.winning else ""
        label = Label(seat, context.names[seat], warning, context.settings.text_scale)
        return replace(
            self.card(card, placed(context.back, context.spot("played", seat)), ("trick", seat)),
            marks=(label, Price(PEPPER_POINTS)) if card.is_pepper else (label,),
            dim=card.colour is not view.led and not card.is_pepper,
        )

    def _pile(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        if counts := Counter(card.colour for card in view.piles[seat]):
            cards = [
                words.TAKEN[each].format(count=counts[each]) for each in Colour if counts[each]
            ]
            holds = words.PILE_HOLDS.format(name=self.context.names[seat], cards=listed(cards))
            pile, box = Pile(seat, self.context.back), self.context.spot("taken", seat)
            yield prop(pile, box, TALLY, ("taken", seat), Tip(words.PILE, holds))

    def _bill(self, view: JalapeNoView, seat: int) -> Iterator[Piece]:
        context, points = self.context, view.points_with_hand(seat)
        if points and seat != context.near_seat(view):
            box, figure = context.spot("bill", seat), signed(points)
            bill = Bill(box.w, box.h, seat, figure, context.settings.text_scale)
            about = Tip(words.BILL, words.BILL_RULE.format(name=context.names[seat], count=points))
            yield prop(bill, box, TALLY, ("bill", seat), about)

    def _paint_near_bill(self, canvas: Canvas, view: JalapeNoView, seat: int) -> None:
        """It tells of the open hand, so it is no piece: that would linger once the hand is shut."""
        if points := view.points_with_hand(seat):
            # The tag that everybody saw a moment ago did not count the hand.
            has_risen = self.context.guarded and points > view.points_on_show[seat]
            label = words.WITH_HAND if has_risen else words.THIS_ROUND
            box, figure = self.context.map["bill"], label.format(points=points)
            canvas.draw(Bill(box.w, box.h, seat, figure, canvas.text_scale), box.center)

    def _paint_places(self, canvas: Canvas, view: JalapeNoView) -> None:
        for seat in range(view.players):
            active, played = seat == view.actor, self.context.spot("played", seat).inset(3)
            canvas.panel(played, _EMPTY_PLACE, 10, theme.CREAM if active else None)
            canvas.art(seat_shape(seat), Box.around(played.center, 30), alpha=1 if active else 0.5)

    def _paint_owner(self, canvas: Canvas, seat: int) -> None:
        """At a shared screen: the face and name of the one whose hand is open beside them."""
        bust, name = square_in(self.context.map["owner"]), self.context.map["owner-name"]
        whose = words.OWNER.format(name=self.context.names[seat])
        self._cantina.paint_poncho(canvas, bust)
        canvas.draw(self.context.cast.still(seat, bust.w), bust.center)
        canvas.panel(name, theme.GOLD, name.h, theme.INK, 2.5)
        canvas.text(whose, name.inset(10, 0), bold(18, theme.INK))


@lru_cache(maxsize=16)
def _shut_hand(back: CardBack, box: Box, count: int, zone: Hashable) -> tuple[Piece, ...]:
    """Kept, since a full table has a hundred such cards, and a move changes one hand at most."""
    *under, top = fan(box, count, overlap=0.7)
    counted = Piece(back, top, zone, marks=(HandCount(count),))
    return (*(Piece(back, pose, zone) for pose in under), counted)
