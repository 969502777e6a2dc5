"""The end of the dinner: the coolest head sits in a tub of ice, and the rest let off steam."""

from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.cantina import Cantina
from scenes.games.jalape_no.places import sits_near
from scenes.kit.geometry import Box, between, clamp, mix
from scenes.kit.motion import timing
from scenes.kit.motion.life import paint_falling
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import title
from scenes.table.cast.bust import Anchor, square_in
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name
from scenes.table.playhead import Playhead

# Seconds from the start, at which each part is over.
_TUB_FILLED, _SEATED, CROWNED, _OVER = 0.15, 0.9, 1.7, 2.2
_WINNER_SIDES, _CROWDED_SIDE = {1: 250, 2: 150}, 116
"""By how many share the win. A longer row must stay below the names of the rest."""
_DEEP_ICE = "#25577f"
_EDGE_CURVE = 0.00025
"""The table's far edge drops by this times the square of the distance from its middle."""


class Finale:
    """Paints a finished game, and once its playhead is started the way there."""

    def __init__(self, context: TableContext[JalapeNoView], cantina: Cantina) -> None:
        self._context = context
        self._cantina = cantina
        self.playhead = Playhead(_OVER)

    def places(self, view: JalapeNoView) -> dict[int, Box]:
        """The winners in the middle of the table, and the rest behind it, the hottest outermost."""
        stage, count = self._context.map["champion"], len(view.winners)
        side = _WINNER_SIDES.get(count, min(_CROWDED_SIDE, stage.w / count / 1.2))
        line = Box.around(stage.center, 1.2 * side * count, stage.h).columns(count)
        tubs = [Box.around((box.center[0], box.bottom - 0.83 * side), side) for box in line]
        ranked = sorted(range(view.players), key=view.scores.__getitem__)[count:]
        rest = {seat: self._context.map[f"place-{rank}"] for rank, seat in enumerate(ranked)}
        return rest | dict(zip(view.winners, tubs, strict=True))

    def paint(self, canvas: Canvas, view: JalapeNoView) -> None:
        context, places = self._context, self.places(view)
        if not self.playhead.reached(_SEATED):
            self._paint_moving(canvas, view, places)
            return
        rest = {seat: box for seat, box in places.items() if seat not in view.winners}
        for seat, box in rest.items():
            self._cantina.paint_guest(canvas, seat, box, Expression.GRIN)
        self._cantina.paint_table_edge(canvas)
        for seat in view.winners:
            frost = places[seat].inset(-0.3 * places[seat].w)
            canvas.art(context.art("frost"), frost, alpha=self.playhead.share(_SEATED, CROWNED))
        for seat, box in rest.items():
            self._cantina.paint_steam(canvas, box)
            self._paint_name(canvas, view, seat, _name_under(box))
        if self.playhead.reached(CROWNED):
            self._paint_cheer(canvas, len(view.winners))
        for seat in view.winners:
            self._paint_winner(canvas, view, seat, places[seat])

    def _paint_cheer(self, canvas: Canvas, winners: int) -> None:
        context, shown = self._context, self.playhead.share(CROWNED, _OVER)
        flakes = [context.figure("snowflake", side) for side in (18, 26)]
        ribbon = context.map["banner"]
        paint_falling(canvas, flakes, context.map["snow"], context.ambience.time, 14)
        if winners == 1:
            for dish in ("nachos", "milk"):
                canvas.art(context.art(dish), context.map[f"prize-{dish}"], alpha=shown)
        canvas.art(context.art("ribbon"), ribbon, alpha=shown)
        band = ribbon.inset(56, 10).moved(0, -6)
        canvas.text(words.COOLEST.format(count=winners), band, title(32, _DEEP_ICE), shown)

    def _paint_moving(self, canvas: Canvas, view: JalapeNoView, places: dict[int, Box]) -> None:
        """The winners ride to the middle in their tubs, and the rest shuffle their chairs aside."""
        context, t = self._context, timing.ease_in_out(self.playhead.share(0, _SEATED))
        rest = [seat for seat in places if seat not in view.winners]
        for seat in rest:
            self._paint_shuffling(canvas, seat, places[seat], t)
        self._cantina.paint_table_edge(canvas)
        for dish in ("nachos", "candle"):
            if dish in context.map.boxes:
                canvas.art(context.art(dish), context.map[dish], alpha=1 - t)
        for seat in rest:
            self._paint_name(canvas, view, seat, _name_under(places[seat]), t)
        for seat in view.winners:
            end = places[seat]
            box = _towards(square_in(context.spot("seat", seat)), end, t)
            bust, zoom = context.cast.still(seat, end.w, Expression.GASP), box.w / end.w
            tub = Art(context.art("ice-tub"), _tub(end).w, _tub(end).h)
            canvas.draw(bust, box.center, zoom=zoom, sharp=1)
            filled = self.playhead.share(0, _TUB_FILLED)
            canvas.draw(tub, _tub(box).center, zoom=zoom, alpha=filled, sharp=1)
            self._paint_name(canvas, view, seat, _name_on_tub(end), t)

    def _paint_shuffling(self, canvas: Canvas, seat: int, end: Box, t: float) -> None:
        """Along the table's edge. The near guest cannot cross the table, and goes round unseen."""
        context, start = self._context, square_in(self._context.spot("seat", seat))
        bust = context.cast.still(seat, square_in(end).w, Expression.GRIN)
        if sits_near(context, seat):
            leaving = start.moved(0, t * 2 * start.h)
            self._cantina.paint_poncho(canvas, leaving, alpha=1 - t)
            canvas.draw(bust, leaving.center, zoom=start.w / bust.w, alpha=1 - t, sharp=1)
            box, alpha = square_in(end), t
        else:
            rise = _EDGE_CURVE * (end.center[0] - start.center[0]) ** 2 * t * (1 - t)
            box, alpha = _towards(start, square_in(end), t).moved(0, -rise), 1
        for picture in (Art(context.art("chair"), end.w, end.h), bust):
            canvas.draw(picture, box.center, zoom=box.w / bust.w, alpha=alpha, sharp=1)

    def _paint_name(
        self, canvas: Canvas, view: JalapeNoView, seat: int, end: Box, t: float = 1
    ) -> None:
        """`t` of the way from where it stood during the game."""
        at = between(self._context.spot("name", seat).center, end.center, t)
        box = Box.around(at, end.w, end.h)
        paint_name(canvas, self._context, seat, box, str(view.scores[seat]))

    def _paint_winner(self, canvas: Canvas, view: JalapeNoView, seat: int, box: Box) -> None:
        context, fallen = self._context, self.playhead.share(_SEATED, CROWNED)
        shown = clamp(fallen * 4)
        context.cast.paint(canvas, seat, box, Expression.CHEER if fallen == 1 else Expression.GASP)
        canvas.art(context.art("ice-tub"), _tub(box))
        self._paint_name(canvas, view, seat, _name_on_tub(box))
        x, y = context.cast.anchor(seat, box, Anchor.CROWN)
        height = 0.08 * box.h + 120 * (1 - timing.ease_in(fallen))
        canvas.draw(context.figure("ice-crown", 0.46 * box.w), (x, y - height), alpha=shown)


def _towards(start: Box, end: Box, t: float) -> Box:
    return Box.around(between(start.center, end.center, t), mix(start.w, end.w, t))


def _tub(bust: Box) -> Box:
    return Box.around(bust.at(0.5, 1.08), 1.2 * bust.w, 0.52 * bust.w)


def _name_on_tub(bust: Box) -> Box:
    return Box.around(_tub(bust).at(0.5, 0.7), min(190, 1.1 * bust.w), 36)


def _name_under(bust: Box) -> Box:
    return Box.around(bust.at(0.5, 1.1), min(176, bust.w), 34)
