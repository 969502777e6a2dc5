"""What lies on a table now, and the moves that every game's motion is made of."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from math import dist
from typing import Generic

from game.text import Words
from scenes.kit.geometry import Point
from scenes.kit.motion import timing
from scenes.kit.motion.board import Board
from scenes.kit.motion.effects import Effect
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.canvas import Canvas
from scenes.table.context import TableContext, ViewT


class Stage(Generic[ViewT]):
    """Holds the view on show, its pieces on their way, and the effects that are playing."""

    def __init__(
        self, context: TableContext[ViewT], pieces: Callable[[ViewT], Iterable[Piece]], view: ViewT
    ) -> None:
        self.board = Board(lambda: context.settings.reduced_motion)
        self._context = context
        self._pieces = pieces
        self._effects: list[Effect] = []
        self._remark: Words = ""
        self.lay(view)

    @property
    def view(self) -> ViewT:
        """It changes when the cards land, so that cause comes before effect."""
        return self._view

    @property
    def remark(self) -> Words:
        return self._remark

    @property
    def busy(self) -> bool:
        return bool(self._effects) or self.board.busy

    def lay(self, view: ViewT) -> None:
        """Puts the view and its pieces on show at once."""
        self._view = view
        self.board.reset(self._pieces(view))

    def arrange(self, view: ViewT, seconds: float = timing.MOVE) -> None:
        """Puts the view on show at once, and sends its pieces on their way."""
        self._view = view
        self.board.arrange(self._pieces(view), seconds=seconds)

    def set_view(self, view: ViewT) -> None:
        """Changes what is painted, and leaves the pieces where they are."""
        self._view = view

    def conceal(self, view: ViewT) -> None:
        """Goes to a view that knows less. What it hides is face down before anything moves."""
        public = defaultdict(list)
        for each in self._pieces(view):
            public[each.zone, each.picture].append(each.marks)

        def concealed(sprite: Sprite) -> Piece:
            piece = sprite.piece
            alike = public[piece.zone, piece.picture]
            if piece.kind == "card" and not alike:
                return self._face_down(piece)
            marks = piece.marks if piece.marks in alike else ()
            return replace(piece, pose=sprite.pose, marks=marks)

        self.board.reset(map(concealed, self.board.sprites))
        self.arrange(view)

    def lay_down(self, view: ViewT, *held_up: Piece) -> None:
        """Sends the cards played in `view` to their places. Unseen ones wait there face down.

        `held_up` are played cards that have no place in `view`.
        """
        before, after = list(self._pieces(self._view)), [*self._pieces(view), *held_up]
        had, has = (Counter(p.zone for p in each if p.kind == "card") for each in (before, after))
        left, reached = had - has, has - had
        seen = {piece.picture for piece in before}
        moved = [
            replace(piece, marks=()) if piece.picture in seen else self._face_down(piece)
            for piece in after
            if piece.zone in reached
        ]
        for piece in moved:
            alike = [
                sprite
                for sprite in self.board.sprites
                if sprite.piece.zone in left and sprite.piece.picture == piece.picture
            ]
            if alike and piece.face_down:  # Its way there would tell where in the hand it was.
                self.board.remove(min(alike, key=lambda each: dist(each.pose.at, piece.at)))
                self.board.add(piece)
        rest = [p if p.picture in seen else self._face_down(p) for p in after if p.zone in left]
        still = [piece for piece in before if piece.zone not in left + reached]
        self.board.arrange([*still, *rest, *moved])

    def show(
        self,
        view: ViewT,
        *,
        seconds: float = timing.MOVE,
        source: Point | None = None,
        sink: Point | None = None,
    ) -> Script:
        """Moves the pieces to where `view` has them, and then shows it. See `Board.arrange`."""
        back = self._context.back if source else None
        self.board.arrange(self._pieces(view), seconds=seconds, source=source, back=back, sink=sink)
        yield self.landed
        self._view = view

    def deal(self, view: ViewT, source: Point) -> Script:
        """Gathers any cards on the table at `source`, and deals those of `view` from there."""
        self.board.arrange((p for p in self.board.pieces if p.kind != "card"), sink=source)
        yield self.landed
        yield timing.TRANSITION  # A new table has faded in by then.
        self._view = view
        self.board.arrange(self._pieces(view), seconds=0.4, source=source, back=self._context.back)
        pause = 3 * timing.STAGGER
        for _ in range(1 + int(self.board.dealing_time / pause)):
            self.sound("deal")
            yield pause
        yield self.landed

    def landed(self) -> bool:
        """A script yields this to wait until every piece has arrived."""
        return not self.board.travelling

    def lying(self, zone: Hashable) -> list[Piece]:
        return [piece for piece in self.board.pieces if piece.zone == zone]

    def say(self, remark: Words) -> None:
        """Shows this in place of the event's own line, which would give the scene away."""
        self._remark = remark

    def sound(self, name: str) -> None:
        self._context.sounds.play(name)

    def add(self, effect: Effect) -> None:
        if not (effect.decorative and self.board.reduced_motion):
            self._effects.append(effect)

    def update(self, seconds: float, real_seconds: float) -> None:
        self.board.update(seconds, real_seconds)
        self._effects = [effect for effect in self._effects if effect.run(seconds)]

    def paint_effects(self, canvas: Canvas) -> None:
        for effect in self._effects:
            effect.paint(canvas, effect.elapsed / effect.seconds)

    def _face_down(self, piece: Piece) -> Piece:
        return Piece(self._context.back, piece.pose, piece.zone)
