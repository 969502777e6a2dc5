"""The ending: the tree comes down, and its lumberjack is crowned on the stump."""

from pygame import Vector2

from game.rules.lumberjerks.cards import TREE
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import effects, tree, words
from scenes.games.lumberjerks.lumberjack import Lumberjack
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, between, clamp
from scenes.kit.motion import timing
from scenes.kit.motion.effects import shout
from scenes.kit.motion.script import Script
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import title
from scenes.table.cast.cues import Expression, Occasion
from scenes.table.context import TableContext
from scenes.table.playhead import Playhead
from scenes.table.stage import Stage

_TOTTERS, _FALLS, _LIES, _LEAPS, _CROWNED = 0.6, 1.3, 2.0, 2.6, 3.6
"""The second at which each part is over."""

_BIGGEST = 1.12
"""How much the winner grows."""
_LEAP, _SLIP = 70, Vector2(46, 18)
"""How high the winner jumps, and how far the trunk slides off its stump."""
_AXE_REACH = 116
_CLEAR_OF_BAR = 360
"""How far "Timber!" keeps from the sides, where the heading and the buttons are."""
_CROWN = Art("lumberjerks/crown", 76, 58)
_RAYS = Art("lumberjerks/rays", 400, 400)


def _way_to_fall(fir: Box) -> int:
    """1 for the right, and -1 if there is no room there."""
    return 1 if fir.center[0] + fir.h < STAGE.right else -1


class Ending:
    """Paints a finished game's tableau, and acts the scene that leads to it."""

    def __init__(self, context: TableContext[LumberJerksView]) -> None:
        self._context = context
        self.playhead = Playhead(_CROWNED)

    @property
    def felled(self) -> bool:
        return self.playhead.reached(_FALLS)

    def perform(self, stage: Stage[LumberJerksView], winner: int, view: LumberJerksView) -> Script:
        fir = self._context.spot("tree", winner)
        (x, y), way = tree.cut_at(fir), _way_to_fall(fir)
        staying = [piece for piece in stage.board.pieces if piece.kind != "card"]
        stage.board.arrange(staying, sink=self._context.map["deck"].center)
        yield stage.landed
        self.playhead.start(stage.board.reduced_motion)
        stage.lay(view)
        self._context.cast.look_at(fir.center)
        self._context.cast.say(winner, Occasion.TREE_FELLED)
        sky = effects.on_stage(fir.at(0.5, 0.02), _CLEAR_OF_BAR)
        stage.add(shout(words.TIMBER, sky, 84, seconds=2))
        yield _TOTTERS
        stage.sound("timber")
        yield _FALLS - _TOTTERS
        for along in (0.3, 0.6, 0.9):
            stage.add(effects.leaves((x + way * fir.h * along, y), 9, 130))
        yield _LEAPS - _FALLS
        stage.sound("thud")
        stage.add(effects.chips((x, y), 14, 170))
        yield _CROWNED - _LEAPS
        stage.sound("critical")
        stage.add(effects.leaves(fir.at(0.5, 0.2), 16, 200))
        yield timing.READ

    def paint_rays(self, canvas: Canvas, winner: int) -> None:
        at = self._context.spot("tree", winner).at(0.5, 0.42)
        canvas.draw(_RAYS, at, alpha=self.playhead.share(_LEAPS, _CROWNED))

    def paint_tree(self, canvas: Canvas, winner: int) -> None:
        box, fallen = (
            self._context.spot("tree", winner),
            self.playhead.share(_TOTTERS, _FALLS) ** 2.4,
        )
        way, cut = _way_to_fall(box), Vector2(tree.cut_at(box))
        totter, bounce = (
            timing.hump(self.playhead.share(*part))
            for part in ((0, _TOTTERS), (_FALLS, _FALLS + 0.3))
        )
        angle = way * (90 * fallen - 4 * totter - 6 * bounce)
        slip = Vector2(way * _SLIP.x, _SLIP.y) * fallen
        x, y = cut + slip + (Vector2(box.center) - cut).rotate(angle)
        canvas.draw(tree.Fir(TREE), (x, y), zoom=tree.zoom_in(box), angle=angle)

    def paint_winner(self, canvas: Canvas, winner: int, jack: Lumberjack) -> None:
        leap, crowned = self.playhead.share(_LIES, _LEAPS), self.playhead.share(_LEAPS, _CROWNED)
        fir = self._context.spot("tree", winner)
        stump_x, stump_y = tree.cut_at(fir)
        x, y = between(jack.feet, (min(stump_x, STAGE.right - _AXE_REACH), stump_y + 6), leap)
        feet, zoom = (x, y - _LEAP * timing.hump(leap)), _BIGGEST if leap == 1 else 1
        jack.paint(canvas, Expression.CHEER if self.felled else Expression.GASP, None, feet, zoom)
        x, y = jack.scalp(feet, zoom)
        above = 0.1 * _CROWN.h + 120 * (1 - timing.ease_out(crowned))
        canvas.draw(_CROWN, (x, y - above), angle=-7, alpha=clamp(4 * crowned))
        if not self.playhead.running:
            ribbon = Box(stump_x - 150, fir.y - 4, 300, 42).kept_within(STAGE.inset(4))
            canvas.art("lumberjerks/ribbon", ribbon)
            canvas.text(words.BIGGEST, ribbon.inset(30, 6).moved(0, -3), title(20, theme.WHITE))
