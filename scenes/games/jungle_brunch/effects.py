"""The effects that are Jungle Brunch's own."""

from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch.faces import art
from scenes.kit.geometry import Box, between, clamp, mix
from scenes.kit.motion import timing
from scenes.kit.motion.effects import Effect
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.table.cast.bust import square_in
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.plates import paint_name

_HOPS, _HOP_HEIGHT = 4, 14


def hop_over(
    context: TableContext[JungleBrunchView], seat: int, score: int, chair: Box, seconds: float
) -> Effect:
    """A sitter hops to the feast on their log, and takes their name along."""
    start, end = square_in(context.spot("seat", seat)), square_in(chair)
    log, name, place_card = (context.spot(each, seat) for each in ("log", "name", "place-card"))
    bust = context.cast.still(seat, end.w, Expression.GRIN)

    def paint(canvas: Canvas, t: float) -> None:
        way, lift = timing.ease_in_out(t), _HOP_HEIGHT * timing.hump(t * _HOPS % 1)
        x, y = between(start.at(0.5, 1), end.at(0.5, 1), way)
        side = mix(start.w, end.w, way)
        canvas.draw(bust, (x, y - lift - side / 2), zoom=side / end.w, sharp=1)
        shift = x - start.center[0], y - lift - start.bottom
        canvas.art(art("log"), log.moved(*shift), alpha=clamp(2.5 - 3 * t))
        at = between(name.moved(*shift).center, place_card.center, clamp(4 * t - 3))
        paint_name(canvas, context, seat, Box.around(at, name.w, name.h), str(score))

    return Effect(seconds, paint)


def roll_up(name: str, box: Box, seconds: float) -> Effect:
    """A blanket or a leaf is rolled up towards its left end."""

    def paint(canvas: Canvas, t: float) -> None:
        left = max(0.02, 1 - timing.ease_in_out(t))
        at = box.at(left / 2, 0.5)
        canvas.draw(Art(art(name), box.w, box.h), at, squash=left, alpha=clamp(4 * (1 - t)))

    return Effect(seconds, paint)
