"""How the feast is acted."""

from dataclasses import replace

from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch import effects, words
from scenes.games.jungle_brunch.clearing import blanket_box
from scenes.games.jungle_brunch.feast import PARTY, Feast
from scenes.games.jungle_brunch.life import LEAF, PETAL
from scenes.games.jungle_brunch.sitters import Sitters
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.stage import Stage

_WALK = 1.1
_SERVING = 0.5
_DANCE_BEATS, _JUMP = 6, 26


def hold_feast(
    context: TableContext[JungleBrunchView],
    stage: Stage[JungleBrunchView],
    sitters: Sitters,
    view: JungleBrunchView,
) -> Script:
    """All come to the table, the hampers are emptied from the lightest up, and one is crowned."""
    feast, cast = Feast(context, view), context.cast
    hampers = {seat: stage.lying(("food", seat)) for seat in feast.ranking}
    baskets = {seat: stage.lying(("hamper", seat)) for seat in feast.ranking}
    laid = list(feast.setting())

    def carried() -> list[Piece]:
        return [each for seat in hampers for each in (*hampers[seat], *baskets[seat])]

    def scene() -> list[Piece]:
        return [*laid, *carried()]

    stage.say(words.FEAST_BEGINS)
    stage.board.arrange(carried())
    yield stage.landed
    stage.sound("whoosh")
    context.cast.look_at(context.map["feast"].center)
    with sitters.away():
        stage.add(effects.roll_up("blanket", blanket_box(context.map), _WALK / 2))
        if not stage.view.diners:
            for seat in feast.ranking:
                stage.add(effects.roll_up("leaf-mat", context.spot("mat", seat), _WALK / 2))
        stage.set_view(view)
        for seat in feast.ranking:
            stage.add(effects.hop_over(context, seat, view.scores[seat], feast.chair(seat), _WALK))
            (x, y), (to_x, to_y) = context.spot("food", seat).center, feast.platter(seat)
            for load in (hampers, baskets):
                load[seat] = [_moved(each, to_x - x, to_y - y) for each in load[seat]]
        stage.board.arrange(scene(), seconds=_WALK / 2)
        yield _WALK
    for seat in view.winners:  # Hides their cheer until they are crowned.
        cast.react(seat, Expression.GRIN, view.players * timing.READ + _WALK)
    yield stage.landed
    for seat in reversed(feast.ranking):
        name, points = context.names[seat], view.scores[seat]
        stage.say(words.FEAST_HELPING.format(name=name, count=points))
        cast.look_at(feast.platter(seat))
        del hampers[seat]
        laid += feast.helping(seat)
        stage.sound("munch")
        stage.board.arrange(scene(), seconds=_SERVING)
        yield timing.READ
    stage.say("")
    stage.sound("grow")
    yield from stage.show(view, seconds=timing.FLOURISH, source=context.map["garland"].at(0.5, -1))
    for wreath in feast.wreaths():
        stage.add(burst([PETAL, LEAF], wreath.at, 22, 280, 2 * timing.FLOURISH, gravity=220))
    for beat in range(_DANCE_BEATS):
        if not stage.board.reduced_motion:
            pieces = enumerate(feast.pieces(), beat)
            stage.board.arrange(
                _moved(piece, 0, -_JUMP) if piece.kind == PARTY and number % 2 else piece
                for number, piece in pieces
            )
        yield timing.BEAT
    yield from stage.show(view)


def _moved(piece: Piece, dx: float, dy: float) -> Piece:
    return replace(piece, pose=piece.pose._replace(at=(piece.at[0] + dx, piece.at[1] + dy)))
