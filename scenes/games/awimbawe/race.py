"""The race for the throne, as things on its rock."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.awimbawe.cards import DECK, FATAL_HYENAS, HYENA, crowns, hyenas
from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import heir_tip
from scenes.games.awimbawe.figures import Dens, Heir, Medals, Pack
from scenes.kit import theme
from scenes.kit.geometry import Box, Point, clamp, mix
from scenes.kit.motion.pieces import Piece, Pose, Tip
from scenes.kit.render.canvas import Canvas, OffscreenCanvas, SizedDrawing
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import title
from scenes.table.context import TableContext
from scenes.table.props import prop

MAJORITY = crowns(DECK) // 2 + 1
THRONE = Art("awimbawe/throne", 200, 200)
_HEIR_ZOOM = 0.84
_HALF_LENGTH = 3
"""Half an heir's length, in steps. It keeps this far from either end of the stairs."""


def threatened(view: AwimbaweView, seat: int) -> bool:
    """Whether the seat's next hyena would lose it the round, and could still come."""
    own, rivals = hyenas(view.taken[seat]), hyenas(view.taken[1 - seat])
    return own == FATAL_HYENAS - 1 and not rivals


class _Goal(SizedDrawing):
    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(canvas.box, theme.CREAM, self.h / 2, theme.INK, 2.5)
        crown, figure = canvas.box.inset(10, 2).cut_left(28)
        canvas.art("awimbawe/crown", crown)
        canvas.text(str(MAJORITY), figure, title(24, theme.INK))


class Race:
    """Each heir climbs a step for each crown, over the dens of the hyenas that it has taken."""

    def __init__(self, context: TableContext[AwimbaweView]) -> None:
        self._context = context

    def runners(self, view: AwimbaweView) -> Iterator[Piece]:
        """The empty throne, the crowns that it takes, and the heirs on their way to it."""
        rule = Tip(words.THRONE, words.THRONE_RULE.format(count=view.ruleset.wins))
        yield prop(THRONE, self._context.map["throne"], "throne", tip=rule)
        box, goal = self._context.map["goal"], words.GOAL_RULE.format(crowns=MAJORITY)
        yield prop(_Goal(box.w, box.h), box, "goal", tip=Tip(words.CROWNS, goal))
        for seat, taken in enumerate(view.taken):
            share = clamp(crowns(taken) / MAJORITY)
            x, y = self._step(seat, mix(_HALF_LENGTH, MAJORITY - _HALF_LENGTH, share))
            heir = Heir(seat, view.scores[seat] > 0, faces_left=seat != self._context.home)
            at = x, y - 5 - heir.size[1] * _HEIR_ZOOM / 2
            yield Piece(heir, Pose(at, _HEIR_ZOOM), ("heir", seat), kind="heir", tip=heir_tip(seat))

    def counters(self, view: AwimbaweView, seat: int) -> Iterator[Piece]:
        """The seat's hyenas, and the rounds that it has won."""
        box, count = self._context.spot("dens", seat), hyenas(view.taken[seat])
        tip = Tip(words.HYENAS_OF.format(hyenas=count, fatal=FATAL_HYENAS), words.RULES[HYENA])
        dens = prop(Dens(box.w, box.h), box, "dens", ("dens", seat), tip)
        yield replace(dens, marks=(Pack(box.w, box.h, count, threatened(view, seat)),))
        box, won, needed = self._context.spot("medals", seat), view.scores[seat], view.ruleset.wins
        rule = words.THRONE_RULE.format(count=needed)
        tip = Tip(words.ROUNDS_OF.format(rounds=won, needed=needed), rule)
        yield prop(Medals(box.w, box.h, won, needed), box, "medals", ("medals", seat), tip)

    def paint(self, canvas: Canvas, view: AwimbaweView) -> None:
        canvas.art("awimbawe/rock", self._context.map["rock"])
        for seat, taken in enumerate(view.taken):
            for step in range(1, MAJORITY + 1):
                art = "awimbawe/crown" if step <= crowns(taken) else "awimbawe/crown-place"
                canvas.art(art, Box.around(self._step(seat, step), 15))

    def _step(self, seat: int, step: float) -> Point:
        """The stairs are the diagonal of their box that rises towards the throne."""
        share = step / MAJORITY
        across = share if seat == self._context.home else 1 - share
        return self._context.spot("stairs", seat).at(across, 1 - share)
