"""How a view of Awimbawé lies on the table."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import accumulate

from game.rules.awimbawe.cards import PILES, TRICKS
from game.rules.awimbawe.view import AwimbaweView, Held, Phase
from game.text import Words
from scenes.games.awimbawe import haul, words
from scenes.games.awimbawe.coronation import Coronation
from scenes.games.awimbawe.faces import Buried, Coil, face, tip, worth
from scenes.games.awimbawe.figures import HEIRS
from scenes.games.awimbawe.race import Race, threatened
from scenes.games.awimbawe.savannah import paint_life
from scenes.kit import theme
from scenes.kit.geometry import Box, between
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece, Pose, Tip, fan, placed
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.props import prop
from scenes.table.table import Layout

_SEATS = (0, 1)
_PEEK = {True: 13, False: 34}
"""How far a covered card shows above the next: a face-up one far enough to read its rank."""
_DEEPEST_PEEK = 46
_HEADROOM = 34
"""Between a pile and the name above it. A deeper pile slides down."""


class AwimbaweLayout(Layout[AwimbaweView]):
    """Two sides, left and right of the throne, each with its sitter, piles and won cards."""

    def __init__(self, context: TableContext[AwimbaweView]) -> None:
        super().__init__(context)
        self._race, self._coronation = Race(context), Coronation(context)

    def heading(self, view: AwimbaweView) -> Words:
        if view.winners:
            return words.CORONATION
        trick = min(TRICKS, len(view.played) // 2 + 1)
        return words.HEADING.format(round=max(1, view.round), trick=trick, tricks=TRICKS)

    def pieces(self, view: AwimbaweView) -> Iterator[Piece]:
        for seat in _SEATS:
            yield from self._race.counters(view, seat)
        if view.winners:
            yield from self._coronation.pieces(view)
            return
        yield from self._race.runners(view)
        for seat in _SEATS:
            for pile in range(PILES):
                yield from self._pile(view, seat, pile)
            yield from self._hand(view, seat)
            yield from haul.won_cards(self.context, view, seat)
        for laid in view.trick:
            tilt = -3 if laid.seat == self.context.home else 3
            pose = placed(self.context.back, self.context.spot("played", laid.seat), tilt)
            yield self._card(Held(laid.card), pose, ("trick", laid.seat))
        if (leader := _leader(view)) is not None:
            paw, about = Art(self.context.art("lead")), Tip(words.LEAD, words.LEAD_RULE)
            yield prop(paw, self.context.spot("lead", leader), "paw", "lead", about)

    def paint_backdrop(self, canvas: Canvas, view: AwimbaweView) -> None:
        paint_life(canvas, self.context.map, self.context.ambience.time)
        for seat in _SEATS:
            mood = Expression.CHEER if seat in view.winners else Expression.CALM
            self.context.cast.paint(canvas, seat, self.context.spot("seat", seat), mood)

    def paint(self, canvas: Canvas, view: AwimbaweView) -> None:
        context = self.context
        self._race.paint(canvas, view)
        for seat in _SEATS:
            self._paint_name(canvas, view, seat)
        if view.winners:
            canvas.art(context.art("petals"), context.map["petals"])
            return
        canvas.art(context.art("arena"), context.map["trick"])
        for seat in _SEATS:
            self._paint_places(canvas, view, seat)
            if threatened(view, seat):
                self._paint_warning(canvas, context.spot("warning", seat))

    def paint_pieces(
        self, canvas: Canvas, view: AwimbaweView, board: Board, pointed: Piece | None
    ) -> None:
        board.paint(canvas)
        if view.winners:
            self._coronation.paint_petals(canvas)
        if view.phase in (Phase.RHINOCEROS, Phase.SNAKE) and view.trick:
            self._paint_tabs(canvas, view, 1 - view.trick[-1].seat)
        if self.context.shared and len(shown := _open_hands(view)) == 1:
            owner = words.HAND_OF.format(name=self.context.names[shown[0]])
            canvas.pill(
                owner, self.context.map["owner"], bold(16, theme.INK), theme.GOLD, theme.INK
            )

    def _paint_name(self, canvas: Canvas, view: AwimbaweView, seat: int) -> None:
        """With the round's crowns, or once the game is over with the rounds that decided it."""
        context, name = self.context, self.context.spot("name", seat)
        score = str(view.scores[seat]) if view.winners else worth(*view.taken[seat])
        sign = Box.around((name.right - name.h / 2, name.y - 6), 26)
        canvas.art(context.art("bush"), context.spot("bush", seat))
        paint_name(canvas, context, seat, name, score, view.actor == seat)
        canvas.art(context.art("medal" if view.winners else "crown"), sign)

    def _paint_places(self, canvas: Canvas, view: AwimbaweView, seat: int) -> None:
        context = self.context
        canvas.art(context.art(f"blanket-{HEIRS[seat]}"), context.spot("blanket", seat))
        for pile in range(PILES):
            box = context.spot(f"pile{pile}", seat).inset(2)
            canvas.panel(box, theme.HOLLOW, 10, theme.FAINT)
        haul.paint_label(canvas, context, view, seat)

    def _paint_warning(self, canvas: Canvas, box: Box) -> None:
        hyena, line = box.cut_left(box.h, -6)
        style = bold(17, theme.WHITE, "left")
        canvas.pill(words.HYENA_WARNING, line, style, theme.RED, theme.CREAM)
        canvas.art(self.context.art("hyena-token"), hyena)

    def _paint_tabs(self, canvas: Canvas, view: AwimbaweView, seat: int) -> None:
        """Hints and the log name piles by number. The tabs lie over everything, a coil too."""
        for pile, cards in enumerate(view.piles[seat]):
            if cards or view.phase is Phase.RHINOCEROS:
                lying = [piece.box for piece in self._pile(view, seat, pile)]
                top = lying[-1] if lying else self.context.spot(f"pile{pile}", seat)
                tab = top.cut_bottom(30)[0].moved(0, 4)
                _paint_tab(canvas, tab, words.PILE.format(number=pile + 1))
        if view.phase is Phase.SNAKE and (hand := list(self._hand(view, seat))):
            middle = between(hand[0].at, hand[-1].at, 0.5)
            _paint_tab(canvas, Box.around(middle, 96, 30), words.HAND)

    def _hand(self, view: AwimbaweView, seat: int) -> Iterator[Piece]:
        """A hidden hand is held by its sitter. An open one lies large at the near side."""
        hand, shown = view.hands[seat], _open_hands(view)
        box = self.context.spot("open-hand" if seat in shown else "held", seat)
        alone = shown == [seat] and (self.context.shared or seat == self.context.home)
        near = self.context.map["hand"]
        poses = fan(near, len(hand), overlap=0.04) if alone else fan(box, len(hand))
        for held, pose in zip(hand, poses, strict=True):
            yield self._card(held, pose, ("hand", seat), fanned=held.card is not None)

    def _pile(self, view: AwimbaweView, seat: int, pile: int) -> Iterator[Piece]:
        cards, box = view.piles[seat][pile], self.context.spot(f"pile{pile}", seat)
        peeks = [_PEEK[held.card is None] for held in cards[:-1]]
        squeeze = min(1, _DEEPEST_PEEK / max(1, sum(peeks)))
        box = box.moved(0, max(0, sum(peeks) * squeeze - _HEADROOM))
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
            marks=(Coil(),) if held.blocked else (),
            dim=held.face_down and card is not None,
            fanned=fanned,
        )


def _paint_tab(canvas: Canvas, tab: Box, label: Words) -> None:
    canvas.panel(tab, theme.GOLD, 10, theme.INK)
    canvas.text(label, tab.inset(4, 0), bold(17, theme.INK))


def _leader(view: AwimbaweView) -> int | None:
    """Who is to lead, or by a cheetah's choice will lead next."""
    if view.next_leader is not None:
        return view.next_leader
    to_come = view.phase is Phase.PLAY and len(view.played) < 2 * TRICKS
    return view.actor if to_come and not view.trick else None


def _open_hands(view: AwimbaweView) -> list[int]:
    return [seat for seat, hand in enumerate(view.hands) if any(held.card for held in hand)]
