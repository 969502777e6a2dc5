"""The computers' talk at a game that is being played."""

from collections.abc import Callable, Sequence
from typing import Any

from scenes.kit.geometry import STAGE, Box, clamp
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.table.cast.bubble import Bubble, bubbles, covered
from scenes.table.cast.cues import Occasion
from scenes.table.cast.talk import Line, Talk
from scenes.table.table import Table

_FADE = 0.15
_TRIFLE = 0.1
"""Places that hide less than this much more count as equal, so the preferred one wins."""
_BAR = STAGE.cut_top(54)[0]
_BAND = STAGE.cut_bottom(230)[0]
"""Where the result comes to stand at the end of a game."""


class Speech:
    """Cues the greeting and the last word, and paints each line where it hides no card."""

    def __init__(self, table: Table[Any], talk: Talk) -> None:
        self.talk = talk
        self._table = table
        self._bubble: Bubble | None = None
        self._placed_for: object = None
        self._clear_of: list[Piece] = []
        seats = table.context.seats
        self._computers = [seat for seat, sitter in enumerate(seats) if sitter.level]
        talk.hush()
        table.context.cast.give_voice(talk)

    def greet(self, rematch: bool) -> None:
        if self._computers:
            seat = self._computers[-1 if rematch else 0]
            self._table.context.cast.say(seat, Occasion.REMATCH if rematch else Occasion.HELLO)

    def conclude(self) -> None:
        """A computer that has won has the last word, or else one that has lost."""
        view = self._table.stage.view
        if winners := [seat for seat in self._computers if seat in view.winners]:
            self._table.context.cast.say(winners[0], Occasion.WIN)
        elif self._computers:
            seat = self._computers[sum(view.scores) % len(self._computers)]
            self._table.context.cast.say(seat, Occasion.LOSS)

    def update(self, seconds: float, speed: str) -> None:
        """At instant speed a line would outlast the moment that it speaks of."""
        if speed == "instant" or not self._table.context.settings.table_talk:
            self.talk.hush()
        self.talk.update(seconds)

    def paint(self, canvas: Canvas, buttons: Callable[[], Sequence[Box]]) -> None:
        """Over the pieces, but for a card that flies by, which is painted again on top."""
        line, age = self.talk.line, self.talk.age
        if line is None:
            return
        board = self._table.stage.board
        case = line, str(line.words), canvas.text_scale, self._table.context.cast.squares
        if case != self._placed_for or board.pieces != self._clear_of:
            cards = [piece.box for piece in board.pieces if piece.kind == "card"]
            if case != self._placed_for or not self._bubble or covered(self._bubble, cards):
                self._bubble = self._place(canvas, line, cards, buttons())
            self._placed_for, self._clear_of = case, board.pieces
        if bubble := self._bubble:
            bubble.paint(canvas, clamp(min(age, line.seconds - age) / _FADE))
            board.paint_within(canvas, bubble.reach)

    def _place(
        self, canvas: Canvas, line: Line, cards: Sequence[Box], buttons: Sequence[Box]
    ) -> Bubble | None:
        context, busts = self._table.context, self._table.context.cast.squares
        if line.seat not in busts:
            return None
        wanted = context.map.boxes.get(f"speech-{(line.seat - context.home) % len(context.seats)}")
        faces = [bust.inset(bust.w * 0.15, 0) for bust in busts.values()]
        pieces = [piece.box for piece in self._table.stage.board.pieces if not piece.scenery]
        taken = [*pieces, *buttons, *context.name_boxes, *faces, context.map["prompt"], _BAR]
        if self._table.stage.view.winners:
            taken.append(_BAND)
        ways = bubbles(canvas, line.words, busts[line.seat], wanted)
        hidden: dict[Bubble, float] = {}
        for way in (each for each in ways if not covered(each, cards)):
            hidden[way] = covered(way, taken) // _TRIFLE
            if not hidden[way]:  # None can be better, and each further way costs time.
                return way
        return min(hidden, key=hidden.__getitem__, default=None)
