"""The end of the dinner: the coolest head sits in a tub of ice, and the rest let off steam."""

from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.cantina import Cantina
from scenes.kit.geometry import Box, between, clamp, mix
from scenes.kit.motion import timing
from scenes.kit.motion.life import paint_falling
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import title
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name

# Seconds from the start, at which each part is over.
SEATED, CROWNED, _OVER = 0.9, 1.7, 2.2
_LONE_WINNER, _TIED_WINNER = 250, 150
_DEEP_ICE = "#25577f"


class Finale:
    """Paints a finished game. It is complete, unless it has been started and is still playing."""

    def __init__(self, context: TableContext[JalapeNoView], cantina: Cantina) -> None:
        self._context = context
        self._cantina = cantina
        self._age = _OVER

    @property
    def busy(self) -> bool:
        return self._age < _OVER

    def start(self) -> None:
        self._age = _OVER if self._context.settings.reduced_motion else 0

    def update(self, seconds: float) -> None:
        self._age = min(_OVER, self._age + seconds)

    def places(self, view: JalapeNoView) -> dict[int, Box]:
        """The winners in the middle of the table, and the rest behind it, the hottest outermost."""
        stage, count = self._context.map["champion"], len(view.winners)
        side = _LONE_WINNER if count == 1 else min(_TIED_WINNER, stage.w / count / 1.2)
        line = Box.around(stage.center, 1.2 * side * count, stage.h).columns(count)
        tubs = [Box.around((box.center[0], box.bottom - 0.83 * side), side) for box in line]
        ranked = sorted(range(view.players), key=view.scores.__getitem__)[count:]
        rest = {seat: self._context.map[f"place-{rank}"] for rank, seat in enumerate(ranked)}
        return rest | dict(zip(view.winners, tubs, strict=True))

    def paint(self, canvas: Canvas, view: JalapeNoView) -> None:
        context, places = self._context, self.places(view)
        if self._age < SEATED:
            self._paint_moving(canvas, places)
            return
        rest = {seat: box for seat, box in places.items() if seat not in view.winners}
        for seat, box in rest.items():
            self._cantina.paint_guest(canvas, seat, box, Expression.GRIN)
        self._cantina.paint_table_edge(canvas)
        for seat in view.winners:
            frost = places[seat].inset(-0.3 * places[seat].w)
            canvas.art(context.art("frost"), frost, alpha=self._share(SEATED, CROWNED))
        for seat, box in rest.items():
            self._cantina.paint_steam(canvas, box)
            name = Box.around(box.at(0.5, 1.1), min(176, box.w), 34)
            paint_name(canvas, context, seat, name, str(view.scores[seat]))
        if self._age >= CROWNED:
            self._paint_cheer(canvas, len(view.winners))
        for seat in view.winners:
            self._paint_winner(canvas, view, seat, places[seat])

    def _paint_cheer(self, canvas: Canvas, winners: int) -> None:
        context, shown = self._context, self._share(CROWNED, _OVER)
        flakes, ribbon = (
            [context.figure("snowflake", side) for side in (18, 26)],
            context.map["banner"],
        )
        paint_falling(canvas, flakes, context.map["snow"], context.ambience.time, 14)
        if winners == 1:
            for dish in ("nachos", "milk"):
                canvas.art(context.art(dish), context.map[f"prize-{dish}"], alpha=shown)
        canvas.art(context.art("ribbon"), ribbon, alpha=shown)
        band = ribbon.inset(56, 10).moved(0, -6)
        canvas.text(words.COOLEST.format(count=winners), band, title(32, _DEEP_ICE), shown)

    def _paint_moving(self, canvas: Canvas, places: dict[int, Box]) -> None:
        t = timing.ease_in_out(self._share(0, SEATED))
        for seat, end in places.items():
            start = self._context.spot("seat", seat)
            x, y = between(start.center, end.center, t)
            bust, zoom = self._context.cast.still(seat, end.w), mix(start.w / end.w, 1, t)
            canvas.draw(bust, (x, y - 40 * timing.hump(t)), zoom=zoom, sharp=1)

    def _paint_winner(self, canvas: Canvas, view: JalapeNoView, seat: int, box: Box) -> None:
        context, fallen = self._context, self._share(SEATED, CROWNED)
        shown = clamp(fallen * 4)
        context.cast.paint(canvas, seat, box, Expression.CHEER if fallen == 1 else Expression.GASP)
        tub = Box.around(box.at(0.5, 1.08), 1.2 * box.w, 0.52 * box.w)
        canvas.art(context.art("ice-tub"), tub, alpha=shown)
        name = Box.around(tub.at(0.5, 0.7), min(190, 1.1 * box.w), 36)
        paint_name(canvas, context, seat, name, str(view.scores[seat]))
        x, y = context.cast.anchor(seat, box, Anchor.CROWN)
        height = 0.08 * box.h + 120 * (1 - timing.ease_in(fallen))
        canvas.draw(context.figure("ice-crown", 0.46 * box.w), (x, y - height), alpha=shown)

    def _share(self, start: float, end: float) -> float:
        return clamp((self._age - start) / (end - start))
