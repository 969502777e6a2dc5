"""The room behind the table, and those who sit in it."""

from functools import partial

from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no.places import sits_near
from scenes.kit.geometry import Box
from scenes.kit.motion.life import paint_fireflies, paint_smoke, sway
from scenes.kit.motion.timing import hump
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext

_PAPERS = ("#d9487c", "#2fa39a", "#f4c542", "#7a55b8", "#58a846", "#fdf0d5", "#3f7fd0")
_FLAGS = ("flag-heart", "flag-flower")
_SPREAD = (("tacos", 140), ("guacamole", 110), ("tacos", 140))
_SWAGS = range(-1, 3)
"""The map places swag 0. The others hang beside it, out to the edges of a wide window."""
_FLAGS_A_SWAG = 9
_ROOM_FRAMES = 4
"""Frames a second for the room. The flags move by a pixel or two, which needs no more."""


class Cantina:
    """Paints the bunting, the lanterns, the chairs and the guests."""

    def __init__(self, context: TableContext[JalapeNoView]) -> None:
        self._context = context

    def paint_room(self, canvas: Canvas) -> None:
        time = round(self._context.ambience.time * _ROOM_FRAMES) / _ROOM_FRAMES
        canvas.reuse(self, time, partial(self._paint_room, canvas, time))

    def paint_guests(self, canvas: Canvas, view: JalapeNoView) -> None:
        """Those behind the table, then its edge, which hides their waists, then the near one."""
        context = self._context
        near = [seat for seat in range(view.players) if sits_near(context, seat)]
        for seat in range(view.players):
            if seat not in near:
                self.paint_guest(canvas, seat, context.spot("seat", seat))
        self.paint_table_edge(canvas)
        if "candle" in context.map.boxes:
            self._paint_supper(canvas)
        if context.shared and not context.people:
            self._paint_spread(canvas)
        for seat in near:
            self.paint_poncho(canvas, context.spot("seat", seat))
            context.cast.paint(canvas, seat, context.spot("seat", seat))
        for seat, peppers in enumerate(view.peppers):
            if len(peppers) > 1:
                steam = partial(self.paint_steam, canvas, context.spot("seat", seat))
                canvas.reuse((self, seat), context.ambience.time, steam)

    def paint_guest(
        self, canvas: Canvas, seat: int, box: Box, mood: Expression = Expression.CALM
    ) -> None:
        canvas.art(self._context.art("chair"), box)
        self._context.cast.paint(canvas, seat, box, mood)

    def paint_table_edge(self, canvas: Canvas) -> None:
        canvas.art(self._context.art("table-edge"), self._context.map["table-edge"])

    def paint_poncho(self, canvas: Canvas, bust: Box, alpha: float = 1) -> None:
        """Below the near bust, where a tall window would show that it ends at the chest."""
        poncho = Box(bust.x, bust.bottom - 3, bust.w, 130)
        canvas.art(self._context.art("poncho"), poncho, alpha=alpha)

    def paint_steam(self, canvas: Canvas, bust: Box) -> None:
        """From the ears of somebody who has had too much."""
        for side in (0.12, 0.8):
            at = bust.at(side, 0.4)
            paint_smoke(canvas, at, 2 * self._context.ambience.time + side, bust.h / 2, "#ffffff")

    def _paint_supper(self, canvas: Canvas) -> None:
        """Only a small party leaves room for it."""
        context, candle = self._context, self._context.map["candle"]
        canvas.art(context.art("nachos"), context.map["nachos"])
        self._paint_glow(canvas, Box.around(candle.at(0.5, 0.3), 110), 0.5, context.ambience.time)
        canvas.art(context.art("candle"), candle)
        paint_smoke(canvas, candle.at(0.5, 0.1), context.ambience.time, 50)

    def _paint_spread(self, canvas: Canvas) -> None:
        """With everybody on a phone no hand opens at the near side, so dinner stands there."""
        places = self._context.map["hand"].columns(len(_SPREAD))
        for (dish, side), place in zip(_SPREAD, places, strict=True):
            canvas.art(self._context.art(dish), Box.around(place.center, side))

    def _paint_glow(self, canvas: Canvas, box: Box, brightness: float, time: float) -> None:
        phase = box.x / 100
        flicker = sway(time, 1.7, phase) + sway(time, 2.9, 2 * phase)
        canvas.art(self._context.art("glow"), box, alpha=round(brightness + 0.08 * flicker, 1))

    def _paint_room(self, canvas: Canvas, time: float) -> None:
        context = self._context
        paint_fireflies(canvas, context.map["window"], time, 4)
        for number in _SWAGS:
            swag = context.map["bunting"].moved(number * context.map["bunting"].w, 0)
            canvas.art(context.art("string"), swag)
            for index in range(_FLAGS_A_SWAG):
                flag, along = number * _FLAGS_A_SWAG + index, (index + 0.5) / _FLAGS_A_SWAG
                cut = context.art(_FLAGS[flag % len(_FLAGS)])
                x, y = swag.at(along, 0.75 * hump(along))
                at = x + round(2 * sway(time, 4.5, -flag / 12)), y + 21
                paper = Art(cut, 40, 44, _PAPERS[flag % len(_PAPERS)])
                canvas.draw(paper, at, angle=14 * (1 - 2 * along))
        for lantern in (context.map["lantern-1"], context.map["lantern-2"]):
            self._paint_glow(canvas, Box.around(lantern.at(0.5, 0.73), 150), 0.8, time)
            canvas.art(context.art("lantern"), lantern)
