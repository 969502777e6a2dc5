"""One piece on its way to where it belongs."""

from dataclasses import replace
from functools import partial
from math import dist
from typing import NamedTuple

from pygame import Vector2

from scenes.kit.geometry import Box, Point, between, clamp, mix
from scenes.kit.motion import timing
from scenes.kit.motion.pieces import Decorated, Piece, Pose
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Halo, Picture
from scenes.kit.theme import SHADOW, Colour

_HELD_ZOOM = 1.1
_GREATEST_LEAN = 16
_SHAPED_BY = 0.7
"""Size and angle arrive early, so that the slow end of a move is drawn with the resting bitmap."""
_TAKE_OFF = 0.15
"""How far into its leap a figure takes the leaping look."""
_UNSEEN = 0.02
"""Seconds before a new piece shows. A table that opens with a deal need not wait for its card."""
_RELABEL = 0.05
"""Seconds for which a piece keeps its old marks, while it is rendered with the new."""
_COARSE_SCALE, _OVERSAMPLED = 1.3, 1.5


class Highlight(NamedTuple):
    """How a piece answers the pointer, the focus or a hint."""

    glow: Colour | None = None
    dim: bool = False
    nudge: Point = (0, 0)


class Sprite:
    """Draws one piece, and moves it from where it is to where it belongs."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.pose = piece.pose
        self.highlight = Highlight()
        self.held_at: Point | None = None
        self.leaving = False
        self._nudge: Point = (0, 0)
        self._start = piece.pose
        self._former: Piece | None = None
        """How it looks in the first half of its flight, while its new look is being rendered."""
        self._old_marks = piece.marks
        self._relabelling = 0.0
        self._elapsed = self._duration = 0.0
        self._progress = 1.0
        self._expected = True
        self._arc = 0.0
        self._fades_in = False

    @property
    def travelling(self) -> bool:
        return self._elapsed < self._duration

    @property
    def arrived(self) -> bool:
        """Whether it lies and looks as its piece does."""
        return not self.travelling and self._relabelling <= 0

    @property
    def delay(self) -> float:
        """Seconds until it sets off."""
        return max(0, -self._elapsed)

    @property
    def unseen(self) -> bool:
        """Yet to be dealt."""
        return self._fades_in and self._elapsed <= _UNSEEN

    @property
    def busy(self) -> bool:
        return (
            self._elapsed < self._duration
            or self._relabelling > 0
            or self.held_at is not None
            or self._nudge != self.highlight.nudge
        )

    @property
    def box(self) -> Box:
        """Where it is now, unturned."""
        if self.pose == self.piece.pose:
            return self.piece.box
        w, h = self.piece.picture.size
        return Box.around(self.pose.at, w * self.pose.zoom, h * self.pose.zoom)

    @property
    def airborne(self) -> bool:
        """Lifted over the others. It comes down early enough to slide under a card."""
        return self._arc > 0 and 0 < self._progress < 0.5

    def send(self, piece: Piece, seconds: float, delay: float = 0, arc: bool = False) -> None:
        """Moves, turns and flips to `piece` from wherever it is now, replacing any earlier move."""
        showing = self._showing
        if showing.picture != piece.picture:
            self._former = replace(showing, marks=())
        else:
            self._former = showing if showing.zone != piece.zone else None
        self._start = self.pose
        self.become(piece)
        self._elapsed, self._duration = -delay, seconds
        self._progress, self._expected = 0 if seconds else 1, False
        self._arc = min(50, dist(self.pose.at, piece.at) * 0.12) if arc else 0
        self._fades_in = False

    def enter(self, start: Pose, back: Picture | None, seconds: float, delay: float) -> None:
        self.pose = start
        self.send(self.piece, seconds, delay, arc=True)
        if back and back != self.piece.picture:
            self._former = replace(self.piece, picture=back, marks=())
        self._fades_in = True

    def leave(self, end: Pose, seconds: float, arc: bool) -> None:
        self.send(replace(self.piece, pose=end), seconds, arc=arc)
        self.leaving, self.held_at = True, None

    def become(self, piece: Piece) -> None:
        """Takes on a piece without breaking off a move, or starting one."""
        if piece.picture != self.piece.picture:
            self._relabelling = 0
        elif piece.marks != self.piece.marks:
            self._old_marks, self._relabelling = self._showing.marks, _RELABEL
            self._expected = False
        self.piece = piece

    def light(self, highlight: Highlight) -> None:
        self.highlight = highlight

    def hold(self, at: Point) -> None:
        self.held_at = at

    def let_go(self) -> None:
        self.held_at = None
        self.send(self.piece, timing.MOVE)

    def update(self, seconds: float, real_seconds: float) -> None:
        self._relabelling -= max(seconds, real_seconds)
        if self._nudge != self.highlight.nudge:
            self._nudge = _follow(self._nudge, self.highlight.nudge, real_seconds)
        if self.held_at is not None:
            self._trail(self.held_at, real_seconds)
        elif self.travelling:
            self._elapsed += seconds
            if self._elapsed > 0:
                self._fly()

    def covers(self, point: Point) -> bool:
        """At rest or nudged, so that a card does not slip from under a still pointer."""
        box = self.piece.box
        if dist(point, self.piece.pose.at) > box.w + box.h:
            return False
        local = (Vector2(point) - box.center).rotate(-self.piece.pose.angle) + box.center
        return box.holds((local.x, local.y)) or box.holds((local.x, local.y - self._nudge[1]))

    def paint(self, canvas: Canvas) -> None:
        if not self._expected:
            self._expected = True
            canvas.expect(self._decorated(self.piece), self._sharp(canvas))
        if self.unseen:
            return
        (x, y), zoom, angle = self.pose
        at = x + self._nudge[0], y + self._nudge[1]
        busy = self.busy
        if busy:
            at = canvas.snapped(at)
        # In flight its place is left out, so that most frames only move the last one's pixels.
        motion = (self._showing, self._alpha, self._squash, self._held) if busy else at
        state = self.piece, zoom, angle, self.highlight[:2], motion
        canvas.reuse(self, state, partial(self._paint, canvas, at), at)

    @property
    def _held(self) -> bool:
        return self.held_at is not None

    @property
    def _alpha(self) -> float:
        t = self._progress
        return min(1, t * 6 if self._fades_in else (1 - t) * 4 if self.leaving else 1)

    @property
    def _showing(self) -> Piece:
        change = _TAKE_OFF if self.piece.in_action else 0.5
        if self._former and self._progress < change:
            return self._former
        return replace(self.piece, marks=self._old_marks) if self._relabelling > 0 else self.piece

    @property
    def _squash(self) -> float:
        old, new = self._former, self.piece
        if not old or old.picture == new.picture or old.in_action or new.in_action:
            return 1
        return abs(1 - 2 * timing.ease_in_out(self._progress))

    def _paint(self, canvas: Canvas, at: Point) -> None:
        picture, (_, zoom, angle) = self._showing.picture, self.pose
        if self._held and picture.corner is not None:
            shadow = Halo(*picture.size, SHADOW, picture.corner, 16)
            canvas.draw(shadow, (at[0] + 12, at[1] + 20), zoom=self.piece.pose.zoom, alpha=0.7)
        canvas.draw(
            self._decorated(self._showing),
            at,
            zoom=zoom,
            # In a hand, whole degrees let one turned bitmap serve several frames.
            angle=round(angle) if self._held else angle,
            squash=self._squash,
            alpha=self._alpha,
            sharp=self._sharp(canvas),
        )

    def _decorated(self, piece: Piece) -> Decorated:
        glow, dim, _ = self.highlight
        return Decorated(piece.picture, piece.marks, glow or piece.glow, dim or piece.dim)

    def _sharp(self, canvas: Canvas) -> float:
        """The zoom to render at. Turning blurs, so a small window renders turned cards larger."""
        _, zoom, angle = self._start if self.leaving else self.piece.pose
        return zoom * _OVERSAMPLED if angle and canvas.scale < _COARSE_SCALE else zoom

    def _fly(self) -> None:
        if not self.travelling:
            self._progress, self.pose, self._former = 1, self.piece.pose, None
            return
        self._progress = self._elapsed / self._duration
        start, end, t = self._start, self.piece.pose, timing.ease_out(self._progress)
        x, y = between(start.at, end.at, t)
        at = x, y - self._arc * timing.hump(t)
        shaped = timing.ease_out(clamp(self._progress / _SHAPED_BY))
        # Whole degrees from the nearer end, so that a hand that closes up is turned only once.
        nearer = start.angle if shaped < 0.5 else end.angle
        angle = nearer + round(mix(start.angle, end.angle, shaped) - nearer)
        self.pose = Pose(at, mix(start.zoom, end.zoom, shaped), angle)

    def _trail(self, pointer: Point, seconds: float) -> None:
        at, zoom, angle = self.pose
        lean = clamp((pointer[0] - at[0]) * 0.35, -_GREATEST_LEAN, _GREATEST_LEAN)
        self.pose = Pose(
            _follow(at, pointer, seconds * 1.4),
            timing.follow(zoom, self.piece.pose.zoom * _HELD_ZOOM, seconds, 0.005),
            timing.follow(angle, lean, seconds, 0.2),
        )


def _follow(point: Point, goal: Point, seconds: float) -> Point:
    x, y = (timing.follow(*pair, seconds, 0.3) for pair in zip(point, goal, strict=True))
    return x, y
