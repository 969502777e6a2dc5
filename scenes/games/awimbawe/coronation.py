"""The ending: the throne comes forward, the animals gather, and the winner is crowned."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe import words
from scenes.games.awimbawe.figures import Garland, Heir, Monarch
from scenes.games.awimbawe.race import THRONE
from scenes.kit.geometry import STAGE, Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst
from scenes.kit.motion.life import paint_falling
from scenes.kit.motion.pieces import Piece, Pose, placed
from scenes.kit.motion.script import Script
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.props import prop
from scenes.table.stage import Stage

_GUESTS = ("rhinoceros-charging", "cheetah-running", "snake", "eagle-flying", "mouse-cheering")
_OFFSTAGE = 340
_CROWN = Art("awimbawe/royal-crown", 120, 100)


class Coronation:
    """Lays out the tableau of a finished game, and acts the scene that leads to it."""

    def __init__(self, context: TableContext[AwimbaweView]) -> None:
        self._context = context

    def pieces(self, view: AwimbaweView) -> Iterator[Piece]:
        context, winner, places = self._context, view.winners[0], self._context.map
        loser, throne = 1 - winner, places["coronation"]
        yield prop(Art("awimbawe/rays"), throne.inset(-100).moved(0, -60), "rays")
        yield prop(THRONE, throne, "throne")
        yield prop(Art("awimbawe/elephant"), context.spot("elephant", winner), "elephant")
        yield prop(Art("awimbawe/bush", 200, 70), context.spot("thicket", winner), "elephant")
        for guest in _GUESTS:
            box = places[f"guest-{guest}"]
            right = box.center[0] > throne.center[0]
            figure = Art(context.art(guest), mirrored=right)
            yield prop(figure, box, "right guest" if right else "left guest")
        friend = Heir(loser, view.scores[loser] > 0, faces_left=loser != context.home)
        pose = placed(friend, context.spot("runner-up", loser))
        yield Piece(friend, pose, ("heir", loser), kind="heir", marks=(Garland(friend),))
        yield prop(Monarch(winner), places["monarch"], "heir", ("heir", winner))
        x, y = context.cast.anchor(winner, context.spot("seat", winner), Anchor.CROWN)
        yield Piece(_CROWN, Pose((x, y - 14), 0.6, -8), "sitter", kind="keepsake")
        yield prop(_CROWN, places["crown"], "crown")

    def paint_petals(self, canvas: Canvas) -> None:
        flowers = [self._context.figure("flower", side) for side in (16, 22)]
        paint_falling(canvas, flowers, self._context.map["shower"], self._context.ambience.time, 10)

    def perform(self, stage: Stage[AwimbaweView], view: AwimbaweView) -> Script:
        context, winner, tableau = self._context, view.winners[0], list(self.pieces(view))
        (heir,), crown = stage.lying(("heir", winner)), tableau[-1]
        counters = [piece for piece in stage.board.pieces if piece.kind in ("dens", "medals")]
        waiting = replace(heir, pose=placed(heir.picture, context.spot("runner-up", winner)))
        entered: set[str] = set()
        # Pieces that are on the stage, but not yet where the tableau has them.
        on_the_way = {heir.zone: waiting}

        def enter(*kinds: str, seconds: float = timing.FLOURISH, wing: Point | None = None) -> None:
            entered.update(kinds)
            shown = [on_the_way.get(each.zone, each) for each in tableau if each.kind in entered]
            stage.board.arrange([*counters, *shown], seconds=seconds, source=wing)

        stage.say(words.ANIMALS_GATHER)
        stage.sound("slide")
        context.cast.look_at(context.map["coronation"].center)
        enter("throne", "heir")
        yield timing.BEAT
        stage.set_view(view)
        enter("left guest", seconds=1.4, wing=(-_OFFSTAGE, waiting.at[1]))
        enter("right guest", seconds=1.4, wing=(STAGE.right + _OFFSTAGE, waiting.at[1]))
        yield stage.landed
        yield timing.BEAT
        stage.say(words.TAKES_THRONE[winner].format(name=context.names[winner]))
        stage.sound("whoosh")
        on_the_way = {crown.zone: replace(crown, pose=Pose(crown.box.at(0.5, -0.6), 1.1))}
        enter("elephant")
        yield stage.landed
        enter("crown")
        yield stage.landed
        on_the_way = {}
        enter(seconds=1.2 * timing.READ)
        yield stage.landed
        stage.sound("roar")
        context.cast.react(1 - winner, Expression.GRIN)
        bits = [context.figure(name, 34) for name in ("flower", "medal", "crown")]
        stage.add(burst(bits, crown.at, 24, 420, 2 * timing.READ, gravity=320))
        yield from stage.show(view, seconds=2 * timing.MOVE)
        yield 1.5 * timing.READ
