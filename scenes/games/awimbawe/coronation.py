"""The ending: the throne comes forward, the animals gather, and the winner is crowned."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe import words
from scenes.games.awimbawe.figures import Heir, Monarch
from scenes.games.awimbawe.race import THRONE
from scenes.kit.geometry import Box
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst
from scenes.kit.motion.pieces import Piece, Pose, placed
from scenes.kit.motion.script import Script
from scenes.kit.render.pictures import Art, Picture
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.stage import Stage

_GUESTS = ("rhinoceros-charging", "cheetah-running", "snake", "eagle-flying", "mouse-cheering")
_CROWN = Art("awimbawe/royal-crown", 120, 100)


class Coronation:
    """Lays out the tableau of a finished game, and acts the scene that leads to it."""

    def __init__(self, context: TableContext[AwimbaweView]) -> None:
        self._context = context

    def pieces(self, view: AwimbaweView) -> Iterator[Piece]:
        winner, places = view.winners[0], self._context.map
        loser = 1 - winner
        yield _prop(Art("awimbawe/rays"), places["coronation"].inset(-100).moved(0, -60), "rays")
        yield _prop(THRONE, places["coronation"], "throne")
        elephant, thicket = Art("awimbawe/elephant"), Art("awimbawe/bush", 200, 70)
        yield _prop(elephant, self._context.spot("elephant", winner), "elephant")
        yield _prop(thicket, self._context.spot("thicket", winner), "elephant")
        for guest in _GUESTS:
            box = places[f"guest-{guest}"]
            turned = box.center[0] > places["coronation"].center[0] and guest != "snake"
            yield _prop(Art(self._context.art(guest), mirrored=turned), box, "guest")
        friend = Heir(loser, view.scores[loser] > 0, faces_left=loser != self._context.home)
        beside = self._context.spot("runner-up", loser)
        yield Piece(friend, placed(friend, beside), ("heir", loser), kind="heir")
        monarch = Monarch(winner)
        yield Piece(monarch, placed(monarch, places["monarch"]), ("heir", winner), kind="heir")
        head = self._context.cast.anchor(winner, self._context.spot("seat", winner), Anchor.CROWN)
        yield Piece(_CROWN, Pose((head[0], head[1] - 14), 0.6, -8), "sitter", kind="keepsake")
        yield _prop(_CROWN, places["crown"], "crown")

    def perform(self, stage: Stage[AwimbaweView], view: AwimbaweView) -> Script:
        winner, cast, places = view.winners[0], self._context.cast, self._context.map
        tableau = list(self.pieces(view))
        kept = [piece for piece in stage.board.pieces if piece.kind in ("dens", "medals")]
        (heir,), (crown,) = stage.lying(("heir", winner)), tableau[-1:]
        waiting = replace(heir, pose=placed(heir.picture, self._context.spot("runner-up", winner)))

        def cue(seconds: float, *kinds: str, also: tuple[Piece, ...] = ()) -> Script:
            # The winner's own place in the tableau is kept free until it has stopped waiting.
            free = heir.zone if waiting in also else None
            shown = [piece for piece in tableau if piece.kind in kinds and piece.zone != free]
            stage.board.arrange([*kept, *shown, *also], seconds=seconds)
            yield stage.landed

        stage.say(words.ANIMALS_GATHER)
        stage.sound("slide")
        cast.look_at(places["coronation"].center)
        yield from cue(timing.FLOURISH, "throne", "heir", also=(waiting,))
        stage.set_view(view)
        yield from cue(2 * timing.MOVE, "throne", "heir", "guest", also=(waiting,))
        yield timing.FLOURISH
        stage.say(words.TAKES_THRONE[winner].format(name=self._context.names[winner]))
        stage.sound("whoosh")
        gathered = "throne", "heir", "guest", "elephant"
        yield from cue(timing.FLOURISH, *gathered)
        aloft = replace(crown, pose=Pose(places["crown"].at(0.5, -0.7), crown.pose.zoom * 1.3))
        yield from cue(timing.FLOURISH, *gathered, also=(aloft,))
        yield from cue(1.2 * timing.READ, *gathered, "crown")
        stage.sound("roar")
        cast.react(winner, Expression.CHEER)
        petals = [self._context.figure(name, 34) for name in ("flower", "medal", "crown")]
        stage.add(burst(petals, crown.at, 24, 420, 2 * timing.READ, gravity=320))
        yield from stage.show(view, seconds=2 * timing.MOVE)
        yield 1.5 * timing.READ


def _prop(picture: Picture, box: Box, kind: str) -> Piece:
    return Piece(picture, placed(picture, box), kind, kind=kind)
