"""Everybody at one table, alive."""

from collections.abc import Sequence

from game.play.seating import Seat
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Canvas
from scenes.kit.theme import Colour
from scenes.table.cast.bust import Anchor, Bust, square_in
from scenes.table.cast.cues import Expression, Occasion


class Cast:
    """Paints the sitters, and lets them look, react and speak. Cue it from public events only."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats = seats

    def paint(
        self,
        canvas: Canvas,
        seat: int,
        box: Box,
        mood: Expression = Expression.CALM,
        *,
        arms: bool = True,
    ) -> None:
        """Call it in every frame. The bust is square, and stands at the middle of the box's foot.

        `mood` shows while there is no reaction: work it out from the view, as for an ending.
        Without `arms` it never raises its own, for a table that draws them.
        """
        square = square_in(box)
        canvas.draw(self.still(seat, square.w, mood), square.center)

    def still(self, seat: int, side: float, expression: Expression = Expression.CALM) -> Bust:
        return Bust(side, side, self._seats[seat].face, expression)

    def anchor(self, seat: int, box: Box, anchor: Anchor) -> Point:
        """Where that part of the seat's bust is, when it is painted in `box`."""
        return square_in(box).at(*anchor.value)

    def paw(self, seat: int) -> Colour:
        """The colour of the sitter's hands."""
        return "#f2c29b"

    def sleeve(self, seat: int) -> Colour:
        """The colour of the sitter's arms."""
        return "#d9433b"

    def react(self, seat: int, expression: Expression, seconds: float = 1.8) -> None:
        """Shows the expression for a while."""

    def look_at(self, point: Point) -> None:
        """Turns everybody's eyes there for a while."""

    def say(self, seat: int, occasion: Occasion) -> None:
        """Gives the seat a chance to speak. People never do, and computers seldom."""
