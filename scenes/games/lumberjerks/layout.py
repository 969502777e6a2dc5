"""How a view of LumberJerks lies on the table."""

from collections.abc import Hashable, Iterator, Sequence

from game.rules.lumberjerks.cards import HIPPY, RUBBER_AXE, SUPER_AXE, TREE, Card
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Words
from scenes.games.lumberjerks import life, readout, tree, words
from scenes.games.lumberjerks.camp import Camp
from scenes.games.lumberjerks.faces import FlatFace, TreeVisitor, face, tip
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Decorated, Piece, Pose, fan, placed, row
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold, title
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.table import Layout

HEAP = 3
"""How many of the discards are on show."""
_ALOFT = ("aimed", "spotlight")
_FIGURE_PITCH = 0.75
"""The least share of a figure's height that the next one leaves in view."""
_BEFORE_PLAY = (Phase.DEAL, Phase.FIRST)
_BEFORE_A_ROLL = (*_BEFORE_PLAY, Phase.START, Phase.ROLL)
_SHADE = "#2c4a2250"
_WOOD = ("trunk", "bough", "notch")


class LumberJerksLayout(Layout[LumberJerksView]):
    """A tree for each seat in playing order, behind the piles, the die's stump and the hand."""

    def __init__(self, context: TableContext[LumberJerksView], camp: Camp) -> None:
        super().__init__(context)
        self._camp = camp

    def heading(self, view: LumberJerksView) -> Words:
        return words.HEADING.format(count=TREE)

    def pieces(self, view: LumberJerksView) -> Iterator[Piece]:
        for seat in range(view.players):
            if seat not in view.winners:
                yield from tree.pieces(self.context.spot("tree", seat), seat, view.scores[seat])
        for seat in range(view.players):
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
            box = self.context.spot("tree", view.aim.target).inset(24)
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

    def lone_button(self) -> Box:
        return self.context.map["choices"].rows(2, 6)[0]

    def paint_backdrop(self, canvas: Canvas, view: LumberJerksView) -> None:
        life.paint(canvas, self.context.map, self.context.ambience.time)
        for home in ("cabin", "tent"):
            canvas.art(self.context.art(home), self.context.map[home])
        for winner in view.winners:
            self._camp.ending.paint_rays(canvas, winner)

    def paint_key(self, view: LumberJerksView) -> object:
        return view, self._camp.roller, self._camp.roll_off, self._camp.sum

    def paint(self, canvas: Canvas, view: LumberJerksView) -> None:
        for seat in range(view.players):
            self._paint_camp(canvas, view, seat)
        self._paint_piles(canvas, view)
        canvas.art(self.context.art("slab"), self.context.map["slab"])
        if self._camp.roller is not None and not self.context.starter_chosen:
            readout.paint_line(canvas, self.context.map["readout"], words.ROLL_OFF)
        else:
            readout.paint(canvas, self.context.map["readout"], view, self._camp.sum)
        near = self.context.near_seat(view)
        if near is not None and (self.context.shared or not self.context.people):
            holder = self.context.map["holder"]
            name = Box(holder.center[0], holder.y + 2, 250, holder.h - 4)
            paint_name(canvas, self.context, near, name.moved(holder.w / 2 + 4, 0))
            canvas.draw(self.context.avatar(near, holder.w), holder.center)

    def paint_pieces(
        self, canvas: Canvas, view: LumberJerksView, board: Board, pointed: Piece | None
    ) -> None:
        """The lumberjacks stand before their trees, but behind any card that is off the table."""
        die = self._camp.die
        board.paint(canvas, _is_wood)
        for winner in view.winners:
            self._camp.ending.paint_tree(canvas, winner)
        self._paint_jacks(canvas, view)
        board.paint(canvas, lambda sprite: not (_is_wood(sprite) or _is_aloft(sprite)))
        for winner in view.winners:
            self._camp.ending.paint_winner(canvas, winner, self._camp.jacks[winner])
        phase = view.theft.resume if view.theft else view.phase
        die.paint(canvas, numbered=die.thrown or phase not in _BEFORE_A_ROLL)
        board.paint(canvas, _is_aloft)

    def reserved(self, view: LumberJerksView, piece: Piece) -> Sequence[Box]:
        return [self._camp.die.box, self.context.map["readout"]] if piece.fanned else ()

    def _figures(self, view: LumberJerksView, seat: int) -> Iterator[Piece]:
        """A hippy sits at the foot of the tree, and wildlife in its branches until it falls."""
        if view.hippies[seat]:
            yield _visitor(view, HIPPY, self.context.spot("hippy", seat), ("hippy", seat))
        if seat not in view.winners:
            for card, perch in zip(view.wildlife[seat], self._perches(view, seat), strict=True):
                yield _visitor(view, card, perch, ("wildlife", seat))

    def _perches(self, view: LumberJerksView, seat: int) -> list[Box]:
        """Upwards from the lowest branches that are left. Many animals sit closer, and smaller."""
        box, count = self.context.spot("wildlife", seat), len(view.wildlife[seat])
        side = min(box.w, box.h / (1 + _FIGURE_PITCH * max(0, count - 1)))
        pitch = min(side, (box.h - side) / max(1, count - 1))
        _, lowest = tree.bough_at(self.context.spot("tree", seat), view.scores[seat] + 1)
        y = clamp(lowest - side * 0.7, box.y + pitch * (count - 1), box.bottom - side)
        return [Box(box.x, y - pitch * index, side, side) for index in range(count)]

    def _paint_jacks(self, canvas: Canvas, view: LumberJerksView) -> None:
        axe = RUBBER_AXE if view.rubber_axe else SUPER_AXE if view.super_axe else None
        mood = Expression.CALM
        if view.winners:
            mood = Expression.GRIN if self._camp.ending.felled else Expression.GASP
        for seat, jack in enumerate(self._camp.jacks):
            if seat not in view.winners:
                jack.paint(canvas, mood, axe if seat == view.chopper else None, jack.feet)

    def _paint_camp(self, canvas: Canvas, view: LumberJerksView, seat: int) -> None:
        # The chopper is lit, not the actor, who may be a secret.
        lit = (self._camp.roller if view.phase in _BEFORE_PLAY else view.chopper,)
        active = seat in (view.winners or lit)
        fir, plate = self.context.spot("tree", seat), self.context.spot("plate", seat)
        x, y = self._camp.jacks[seat].feet
        if active:
            canvas.art(self.context.art("sunspot"), Box.around((x + 40, y - 8), 300, 80))
        if seat not in view.winners:
            canvas.halo(Box.around((x, y - 3), 84, 10), _SHADE, 5, 6)
        canvas.draw(tree.STUMP, tree.stump_at(fir), zoom=tree.zoom_in(fir))
        paint_name(canvas, self.context, seat, plate, str(view.scores[seat]), active)
        if seat in self._camp.roll_off:
            rolled = self.context.spot("penalty", seat).center
            canvas.draw(FlatFace(self._camp.roll_off[seat], True), rolled, zoom=1.7)
        if len(view.wildlife[seat]) > 1 and seat not in view.winners:
            total = words.MINUS.format(amount=view.ruleset.penalty(view.wildlife[seat]))
            canvas.panel(tag := self.context.spot("penalty", seat), theme.RED, 15, theme.CREAM, 1.5)
            canvas.text(total, tag, title(21))

    def _paint_piles(self, canvas: Canvas, view: LumberJerksView) -> None:
        deck, discards = self.context.map["deck"], self.context.map["discards"]
        piles = ((deck, words.DECK, view.deck_size), (discards, words.DISCARDS, len(view.discards)))
        for box, label, cards in piles:
            paint_empty_place(canvas, box)
            below = Box(box.x - 6, box.bottom + 3, box.w + 12, 28)
            canvas.pill(
                label.format(cards=cards), below, bold(15, theme.INK), theme.CREAM, theme.INK
            )
        at, zoom, _ = placed(self.context.back, deck)
        layers = 3 if view.phase is Phase.DEAL else min(3, view.deck_size)
        for layer in range(layers):
            canvas.draw(Decorated(self.context.back), (at[0] - layer, at[1] - 2 * layer), zoom=zoom)


def _visitor(view: LumberJerksView, card: Card, box: Box, zone: Hashable) -> Piece:
    figure, rule = TreeVisitor(card, view.ruleset.penalty_of.get(card, 0)), tip(card, view.ruleset)
    return Piece(figure, placed(figure, box), zone, card, kind=f"{card}-figure", tip=rule)


def _is_wood(sprite: Sprite) -> bool:
    return sprite.piece.kind in _WOOD


def _is_aloft(sprite: Sprite) -> bool:
    return sprite.piece.zone in _ALOFT or (sprite.travelling and not _is_wood(sprite))
