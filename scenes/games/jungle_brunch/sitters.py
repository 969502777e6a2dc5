"""The players, on their logs round the clearing."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art
from scenes.games.jungle_brunch.feast import Feast
from scenes.kit import theme
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold
from scenes.table.context import TableContext
from scenes.table.plates import paint_name


class Sitters:
    """Paints each seat's character, with its log and its name."""

    def __init__(self, context: TableContext[JungleBrunchView]) -> None:
        self._context = context
        self._away = False

    @contextmanager
    def away(self) -> Iterator[None]:
        """While they walk to the feast, an effect paints them."""
        self._away = True
        try:
            yield
        finally:
            self._away = False

    def paint_cast(self, canvas: Canvas, view: JungleBrunchView) -> None:
        context = self._context
        if not view.winners:
            for seat in range(view.players):
                context.cast.paint(canvas, seat, context.spot("seat", seat))
        elif not self._away:
            Feast(context, view).paint_guests(canvas)

    def paint_place_cards(self, canvas: Canvas, view: JungleBrunchView) -> None:
        """At the feast, once there is a table for them to hang on."""
        if not self._away:
            Feast(self._context, view).paint_names(canvas)

    def paint_places(self, canvas: Canvas, view: JungleBrunchView) -> None:
        context = self._context
        for seat, score in enumerate(view.scores):
            canvas.art(art("log"), context.spot("log", seat))
            box = context.spot("name", seat)
            paint_name(canvas, context, seat, box, str(score), view.actor == seat)
        if context.shared and (holder := context.near_seat(view)) is not None:
            self._paint_holder(canvas, holder)

    def _paint_holder(self, canvas: Canvas, seat: int) -> None:
        """At a shared screen, says whose hand is open."""
        label, _ = self._context.map["holder"].cut_bottom(42)
        side = self._context.spot("seat", seat).h
        bust = label.center[0], label.y + 12 - side / 2
        canvas.draw(self._context.cast.still(seat, side), bust)
        whose = words.WHOSE_HAND.format(name=self._context.names[seat])
        canvas.pill(whose, label, bold(20, theme.INK), theme.GOLD, theme.INK)
