"""How the logging camp is painted."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.lumberjerks.cards import RUBBER_AXE, SUPER_AXE, TREE
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.text import Words, signed
from scenes.games.lumberjerks import life, readout, tree, words
from scenes.games.lumberjerks.camp import Camp
from scenes.games.lumberjerks.faces import FlatFace
from scenes.games.lumberjerks.pieces import lay_out
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Decorated, Piece, placed
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.text import bold, title
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.table import Layout

_ALOFT = ("aimed", "spotlight")
_BEFORE_PLAY = (Phase.DEAL, Phase.FIRST)
_BEFORE_A_ROLL = (*_BEFORE_PLAY, Phase.START, Phase.ROLL)
_SHADE = "#2c4a2250"


class LumberJerksLayout(Layout[LumberJerksView]):
    """A tree for each seat in playing order, behind the piles, the die's stump and the hand."""

    def __init__(self, context: TableContext[LumberJerksView], camp: Camp, board: Board) -> None:
        super().__init__(context)
        self._camp = camp
        self._board = board

    def heading(self, view: LumberJerksView) -> Words:
        return words.TIMBER if view.winners else words.HEADING.format(count=TREE)

    def pieces(self, view: LumberJerksView) -> Iterator[Piece]:
        return lay_out(self.context, view)

    def lone_button(self) -> Box:
        return self.context.map["choices"].rows(2, 6)[0]

    def paint_backdrop(self, canvas: Canvas, view: LumberJerksView) -> None:
        """The trees are pieces, but they stand behind the lumberjacks."""
        ending, lit = self._camp.ending, self._lit(view)
        time = self.context.ambience.time
        canvas.reuse((self, life), time, partial(life.paint, canvas, self.context.map, time))
        canvas.reuse(self._camp, (lit, view.winners), partial(self._paint_ground, canvas, view))
        for winner in view.winners:
            ending.paint_rays(canvas, winner)
        self._board.paint(canvas, _is_scenery)
        self._paint_jacks(canvas, view)
        for winner in view.winners:
            ending.paint_tree(canvas, winner)
            ending.paint_winner(canvas, winner, self._camp.jacks[winner])

    def paint_key(self, view: LumberJerksView) -> object:
        return view, self._camp.roll_off.roller, self._camp.roll_off.rolls, self._camp.sum

    def paint(self, canvas: Canvas, view: LumberJerksView) -> None:
        for seat in range(view.players):
            self._paint_standing(canvas, view, seat)
        canvas.art(self.context.art("slab"), self.context.map["slab"])
        if view.winners:
            return
        self._paint_piles(canvas, view)
        if self._camp.roll_off.roller is not None and not self.context.starter_chosen:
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
        die, phase = self._camp.die, view.theft.resume if view.theft else view.phase
        board.paint(canvas, _is_under_the_die)
        die.paint(canvas, numbered=die.thrown or phase not in _BEFORE_A_ROLL)
        board.paint(canvas, _is_aloft)

    def reserved(self, view: LumberJerksView, piece: Piece) -> Sequence[Box]:
        return [self._camp.die.box, self.context.map["readout"]] if piece.fanned else ()

    def _lit(self, view: LumberJerksView) -> int | None:
        """The chopper, and not the actor, who may be a secret."""
        if view.winners:
            return view.winners[0]
        return self._camp.roll_off.roller if view.phase in _BEFORE_PLAY else view.chopper

    def _paint_ground(self, canvas: Canvas, view: LumberJerksView) -> None:
        for home in ("cabin", "tent"):
            canvas.art(self.context.art(home), self.context.map[home])
        for seat, jack in enumerate(self._camp.jacks):
            (x, y), fir = jack.feet, self.context.spot("tree", seat)
            if seat == self._lit(view):
                canvas.art(self.context.art("sunspot"), Box.around((x + 40, y - 8), 300, 80))
            if seat not in view.winners:
                canvas.halo(Box.around((x, y - 3), 84, 10), _SHADE, 5, 6)
            canvas.draw(tree.STUMP, tree.stump_at(fir), zoom=tree.zoom_in(fir))

    def _paint_jacks(self, canvas: Canvas, view: LumberJerksView) -> None:
        axe = RUBBER_AXE if view.rubber_axe else SUPER_AXE if view.super_axe else None
        mood = Expression.CALM
        if view.winners:
            mood = Expression.GRIN if self._camp.ending.felled else Expression.GASP
        for seat, jack in enumerate(self._camp.jacks):
            if seat not in view.winners:
                jack.paint(canvas, mood, axe if seat == view.chopper else None, jack.feet)

    def _paint_standing(self, canvas: Canvas, view: LumberJerksView, seat: int) -> None:
        name, tag = self.context.spot("name", seat), self.context.spot("penalty", seat)
        paint_name(
            canvas, self.context, seat, name, str(view.scores[seat]), seat == self._lit(view)
        )
        if seat in self._camp.roll_off.rolls:
            canvas.draw(FlatFace(self._camp.roll_off.rolls[seat], True), tag.center, zoom=1.7)
        if len(view.wildlife[seat]) > 1 and seat not in view.winners:
            total = signed(-view.ruleset.penalty(view.wildlife[seat]))
            canvas.panel(tag, theme.RED, 15, theme.CREAM, 1.5)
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


def _is_aloft(sprite: Sprite) -> bool:
    return sprite.piece.zone in _ALOFT or (sprite.travelling and not sprite.piece.scenery)


def _is_scenery(sprite: Sprite) -> bool:
    return sprite.piece.scenery


def _is_under_the_die(sprite: Sprite) -> bool:
    return not (_is_scenery(sprite) or _is_aloft(sprite))
