"""How a view of LumberJerks lies on the table."""

from collections.abc import Hashable, Iterator, Sequence

from game.rules.lumberjerks.cards import HIPPY, RUBBER_AXE, SUPER_AXE, TREE, Card
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Words
from scenes.games.lumberjerks import readout, words
from scenes.games.lumberjerks.camp import Camp
from scenes.games.lumberjerks.faces import FlatFace, TreeCard, TreeVisitor, face, tip
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Decorated, Piece, Pose, fan, placed, row
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold, title
from scenes.table.context import TableContext
from scenes.table.plates import paint_plate
from scenes.table.table import Layout

HEAP = 3
"""How many of the discards are on show."""
_CAMP, _LIT_CAMP = "#36261a", "#7f6140"
_ALOFT = ("aimed", "spotlight")
_FIGURE_PITCH = 0.75
"""The least share of a figure's height that the next one leaves in view."""
_BEFORE_PLAY = (Phase.DEAL, Phase.FIRST)


class LumberJerksLayout(Layout[LumberJerksView]):
    """A camp for each seat in playing order, over the piles, the die's tray and the near hand."""

    def __init__(self, context: TableContext[LumberJerksView], camp: Camp) -> None:
        super().__init__(context)
        self._camp = camp

    def heading(self, view: LumberJerksView) -> Words:
        return words.HEADING.format(count=TREE)

    def pieces(self, view: LumberJerksView) -> Iterator[Piece]:
        for seat in range(view.players):
            yield from self._tree(view, seat)
            yield from self._figures(view, seat)
        for index, card in list(enumerate(view.discards))[-HEAP:]:
            pose = placed(self.context.back, self.context.map["discards"], (index * 7) % 11 - 5)
            yield self.card(card, pose, "discards")
        axes = [SUPER_AXE] * view.super_axe + [RUBBER_AXE] * view.rubber_axe
        for index, axe in enumerate(axes):
            art, box = Art(self.context.art(axe)), self.context.map["axes"]
            pose = placed(art, box.moved(0, index * box.h))
            yield Piece(art, pose, "axes", axe, kind="axe", tip=tip(axe, self.context.ruleset))
        for seat, hand in enumerate(view.hands):
            near = seat == self.context.near_seat(view)
            poses = (
                fan(self.context.map["hand"], len(hand), -0.06)
                if near
                else row(self.context.spot("cards", seat), len(hand), 3)
            )
            for held, pose in zip(hand, poses, strict=True):
                yield self.card(held, pose, ("hand", seat), fanned=near and held is not None)
        if view.aim:
            box = self.context.spot("tree", view.aim.target).inset(4)
            yield self.card(view.aim.card, placed(self.context.back, box, -7), "aimed")

    def card(self, card: Card | None, pose: Pose, zone: Hashable, fanned: bool = False) -> Piece:
        if card is None:
            return Piece(self.context.back, pose, zone)
        return Piece(
            face(card, self.context.ruleset),
            pose,
            zone,
            card,
            tip=tip(card, self.context.ruleset),
            fanned=fanned,
        )

    def tree_card(self, seat: int, level: int) -> Box:
        return self.context.spot("tree", seat).rows(TREE)[TREE - level]

    def paint_key(self, view: LumberJerksView) -> object:
        return view, self._camp.roller, self._camp.roll_off, self._camp.sum

    def paint(self, canvas: Canvas, view: LumberJerksView) -> None:
        for seat in range(view.players):
            self._paint_camp(canvas, view, seat)
        self._paint_piles(canvas, view)
        canvas.art(self.context.art("slab"), self.context.map["tray"])
        if self._camp.roller is not None and not self.context.starter_chosen:
            readout.paint_line(canvas, self.context.map["readout"], words.ROLL_OFF)
        else:
            readout.paint(canvas, self.context.map["readout"], view, self._camp.sum)
        near = self.context.near_seat(view)
        if near is not None and (self.context.shared or not self.context.people):
            holder = self.context.map["holder"]
            canvas.draw(self.context.avatar(near, holder.w), holder.center)

    def paint_pieces(
        self, canvas: Canvas, view: LumberJerksView, board: Board, pointed: Piece | None
    ) -> None:
        """The lumberjacks stand before their trees, but behind any card that is off the table."""
        board.paint(canvas, lambda sprite: not _is_aloft(sprite))
        for jack in self._camp.jacks:
            jack.paint(canvas)
        self._camp.die.paint(canvas)
        board.paint(canvas, _is_aloft)

    def reserved(self, view: LumberJerksView, piece: Piece) -> Sequence[Box]:
        return [self._camp.die.box, self.context.map["readout"]] if piece.fanned else ()

    def _tree(self, view: LumberJerksView, seat: int) -> Iterator[Piece]:
        for level in range(TREE, 0, -1):
            if seat in view.winners:
                side = TreeCard(level, "felled")
            else:
                side = TreeCard(level, "chopped" if level <= view.scores[seat] else "tree")
            pose = placed(side, self.tree_card(seat, level))
            yield Piece(side, pose, ("tree", seat, level), kind="tree")

    def _figures(self, view: LumberJerksView, seat: int) -> list[Piece]:
        """From the foot of the tree upwards. Many stand smaller, and to left and right in turn."""
        cards = [HIPPY] * view.hippies[seat] + list(view.wildlife[seat])
        box = self.context.spot("wildlife", seat)
        side = min(box.w, box.h / (1 + _FIGURE_PITCH * max(0, len(cards) - 1)))
        foot = Box(box.x, box.bottom - side, side, side)
        pitch = min(side, (box.h - side) / max(1, len(cards) - 1))
        return [
            Piece(
                TreeVisitor(card, view.ruleset.penalty_of.get(card, 0)),
                placed(
                    TreeVisitor(card, view.ruleset.penalty_of.get(card, 0)),
                    foot.moved(index % 2 * (box.w - side), -pitch * index),
                ),
                ("hippy" if card is HIPPY else "wildlife", seat),
                card,
                kind=f"{card}-figure",
                tip=tip(card, self.context.ruleset),
            )
            for index, card in enumerate(cards)
        ]

    def _paint_camp(self, canvas: Canvas, view: LumberJerksView, seat: int) -> None:
        # The chopper is lit, not the actor, who may be a secret.
        active = seat == (self._camp.roller if view.phase in _BEFORE_PLAY else view.chopper)
        canvas.panel(self.context.spot("camp", seat), _LIT_CAMP if active else _CAMP, 16)
        paint_plate(canvas, self.context, seat, active, 34)
        score = self.context.spot("score", seat)
        close = view.scores[seat] >= TREE - 2
        canvas.panel(score, theme.RED if close else theme.PLATE, 14, theme.FAINT, 1)
        if seat in self._camp.roll_off:
            canvas.draw(FlatFace(self._camp.roll_off[seat], True), score.center, zoom=1.45)
        else:
            chopped = words.SCORE.format(chopped=view.scores[seat], tree=TREE)
            canvas.text(chopped, score.inset(4, 0), title(21))
        if len(view.wildlife[seat]) > 1:
            total = words.MINUS.format(amount=view.ruleset.penalty(view.wildlife[seat]))
            canvas.panel(tag := self.context.spot("penalty", seat), theme.RED, 15, theme.CREAM, 1.5)
            canvas.text(total, tag, title(21))

    def _paint_piles(self, canvas: Canvas, view: LumberJerksView) -> None:
        deck, discards = self.context.map["deck"], self.context.map["discards"]
        piles = ((deck, words.DECK, view.deck_size), (discards, words.DISCARDS, len(view.discards)))
        for box, label, cards in piles:
            paint_empty_place(canvas, box)
            below = Box(box.x - 6, box.bottom + 6, box.w + 12, 26)
            canvas.pill(label.format(cards=cards), below, bold(15), theme.PLATE)
        at, zoom, _ = placed(self.context.back, deck)
        layers = 3 if view.phase is Phase.DEAL else min(3, view.deck_size)
        for layer in range(layers):
            canvas.draw(Decorated(self.context.back), (at[0] - layer, at[1] - 2 * layer), zoom=zoom)


def _is_aloft(sprite: Sprite) -> bool:
    return sprite.piece.zone in _ALOFT or (sprite.travelling and sprite.piece.kind != "tree")
