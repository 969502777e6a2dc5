"""The feast that ends a game: everybody at one table, behind all that their animals brought."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from game.rules.jungle_brunch.cards import Kind, Species
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch.faces import art
from scenes.games.jungle_brunch.figures import figure_of
from scenes.games.jungle_brunch.hamper import Morsel, pile_tip
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.props import prop

PARTY = "party"
"""The kind of piece that an animal is at the feast."""
_SWAGS = 4
_WINNER_GROWS = 22
"""On each side. Those who share a win have no room to."""
_MORSEL_ZOOM = 0.52
_FRONT_ROW, _ACROSS, _UP = 6, 25, 15
_WREATH_WIDTH = 0.5
"""Of the bust that wears it."""


class Feast:
    """Lays out a finished game. The guests keep their order, so that no two ways cross."""

    def __init__(self, context: TableContext[JungleBrunchView], view: JungleBrunchView) -> None:
        self._context, self._view = context, view
        self.ranking = sorted(
            range(view.players), key=lambda seat: (seat not in view.winners, -view.scores[seat])
        )

    def chair(self, seat: int) -> Box:
        box = self._context.spot("guest", seat)
        grown = _WINNER_GROWS if self._view.winners == (seat,) else 0
        return box.inset(-grown).moved(0, -grown)

    def platter(self, seat: int) -> Point:
        return self._context.spot("platter", seat).at(0.5, 0)

    def pieces(self) -> Iterator[Piece]:
        yield from self.setting()
        for seat in reversed(self.ranking):
            yield from self.helping(seat)
        yield from self.wreaths()

    def setting(self) -> Iterator[Piece]:
        """The garlands, the table with all that stands on it, and the animals who watch."""
        layout = self._context.map
        for index, box in enumerate(layout["garland"].columns(_SWAGS)):
            yield _prop("garland", box, index)
        yield _prop("feast-table", layout["feast"])
        for seat in self.ranking:
            yield _prop("platter", self._context.spot("platter", seat), seat)
        bowls = [box for name, box in layout.boxes.items() if name.startswith("bowl-")]
        for index, (box, kind) in enumerate(zip(bowls, cycle(Kind))):
            yield _prop(f"{kind}-abundance", box, index)
        for index, species in enumerate(Species):
            box = layout[f"party-{index}"]
            figure = figure_of(species, box.w)
            yield Piece(figure, Pose(box.cut_bottom(figure.h)[0].center), species, kind=PARTY)

    def helping(self, seat: int) -> Iterator[Piece]:
        """All that the seat ate, heaped on its platter."""
        pile = self._view.food[seat]
        tip = pile_tip(self._context.names[seat], pile)
        heap = zip(pile, _heap(self._context.spot("platter", seat), len(pile)), strict=True)
        for food, at in reversed(list(heap)):
            yield Piece(Morsel(food), Pose(at, _MORSEL_ZOOM), ("food", seat), food.card, tip=tip)

    def wreaths(self) -> Iterator[Piece]:
        for seat in self._view.winners:
            chair = self.chair(seat)
            x, y = self._context.cast.anchor(seat, chair, Anchor.CROWN)
            w = chair.w * _WREATH_WIDTH
            yield _prop("wreath", Box.around((x, y - 0.08 * w), w, 0.56 * w), seat)

    def paint_guests(self, canvas: Canvas) -> None:
        for seat in reversed(self.ranking):
            mood = Expression.CHEER if seat in self._view.winners else Expression.GRIN
            self._context.cast.paint(canvas, seat, self.chair(seat), mood)

    def paint_names(self, canvas: Canvas) -> None:
        for seat, score in enumerate(self._view.scores):
            box, won = self._context.spot("place-card", seat), seat in self._view.winners
            paint_name(canvas, self._context, seat, box, str(score), won)


def _prop(name: str, box: Box, number: int = 0) -> Piece:
    return prop(Art(art(name), box.w, box.h), box, name, (name, number))


def _heap(platter: Box, morsels: int) -> Iterator[Point]:
    """A pyramid, each row filled from its middle."""
    x, y = platter.at(0.5, 0.2)
    widths = ((level, max(2, _FRONT_ROW - level)) for level in count())
    places = (
        (x + offset * _ACROSS, y - level * _UP)
        for level, width in widths
        for offset in sorted((index - (width - 1) / 2 for index in range(width)), key=abs)
    )
    return islice(places, morsels)
