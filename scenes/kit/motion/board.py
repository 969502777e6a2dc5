"""The pieces on a table. Told how they should lie, it works out what moves where."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import dist

from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.pieces import Piece, Pose
from scenes.kit.motion.sprite import Sprite
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Picture

_LONGEST_DEAL = 1.8

# How a sprite is recognised in a new arrangement, the surest sign first. A face-down card has no
# identity, so which of several leaves a hand is decided by distance, and gives nothing away.
_Likeness = Callable[[Piece], Hashable]
_LIKENESSES: tuple[tuple[_Likeness, _Likeness], ...] = (
    (lambda old: (old.zone, old.picture, old.pose), lambda new: (new.zone, new.picture, new.pose)),
    (lambda old: (old.zone, old.picture), lambda new: (new.zone, new.picture)),
    (lambda old: old.face_down or old.picture, lambda new: new.picture),
    (lambda old: (old.zone, old.kind), lambda new: (new.zone, new.kind)),
    (lambda old: old.face_down and old.kind, lambda new: new.kind),
    (lambda old: old.kind, lambda new: new.face_down and new.kind),
)


class Board:
    """Keeps a sprite for each piece, and animates the difference between two arrangements."""

    def __init__(self, reduced_motion: Callable[[], bool] = bool) -> None:
        self.sprites: list[Sprite] = []
        """From the bottom up."""
        self._reduced_motion = reduced_motion
        self._leaving: list[Sprite] = []

    @property
    def reduced_motion(self) -> bool:
        """No arcs, and no dealing one by one."""
        return self._reduced_motion()

    @property
    def pieces(self) -> list[Piece]:
        return [sprite.piece for sprite in self.sprites]

    @property
    def travelling(self) -> bool:
        return bool(self._leaving) or not all(sprite.arrived for sprite in self.sprites)

    @property
    def dealing_time(self) -> float:
        """Seconds until the last piece sets off."""
        return max((sprite.delay for sprite in self.sprites), default=0)

    @property
    def busy(self) -> bool:
        return bool(self._leaving) or any(sprite.busy for sprite in self.sprites)

    def reset(self, pieces: Iterable[Piece]) -> None:
        """Lays the pieces out at once."""
        self.sprites, self._leaving = [Sprite(piece) for piece in pieces], []

    def arrange(
        self,
        pieces: Iterable[Piece],
        *,
        seconds: float = timing.MOVE,
        source: Point | None = None,
        back: Picture | None = None,
        sink: Point | None = None,
    ) -> None:
        """Sends every sprite to its place among `pieces`, which are listed from the bottom up.

        New pieces are dealt from `source`, showing `back` until they turn over, or else pop up
        in place. Sprites that are no longer wanted go to `sink`, or shrink away.
        """
        wanted = list(pieces)
        found = self._recognise(wanted)
        kept = set(found.values())
        for sprite in self.sprites:
            if sprite not in kept:
                self._dismiss(sprite, sink, seconds)
        newcomers = len(wanted) - len(found)
        stagger = (
            0 if self.reduced_motion else min(timing.STAGGER, _LONGEST_DEAL / max(1, newcomers))
        )
        self.sprites, delay = [], 0.0
        for index, piece in enumerate(wanted):
            sprite = found.get(index) or Sprite(piece)
            if index not in found:
                start = piece.pose._replace(at=source) if source else Pose(piece.at, 0.05)
                sprite.enter(start, back if piece.kind == "card" else None, seconds, delay)
                delay += stagger
            elif (sprite.piece.pose, sprite.piece.picture) != (piece.pose, piece.picture):
                sprite.send(
                    piece, seconds, arc=sprite.piece.zone != piece.zone and not self.reduced_motion
                )
            else:
                sprite.become(piece)
            self.sprites.append(sprite)

    def glide_from(self, earlier: "Board") -> None:
        """Has the pieces come from where they lie on another board."""
        pieces, self.sprites = self.pieces, earlier.sprites
        self.arrange(pieces)

    def add(self, piece: Piece) -> None:
        """Puts it on top at once."""
        self.sprites.append(Sprite(piece))

    def remove(self, sprite: Sprite) -> None:
        """Takes it away unseen."""
        self.sprites.remove(sprite)

    def sprite_at(self, point: Point) -> Sprite | None:
        return next((sprite for sprite in reversed(self.sprites) if sprite.covers(point)), None)

    def sprite_of(self, piece: Piece) -> Sprite | None:
        return next((sprite for sprite in self.sprites if sprite.piece == piece), None)

    def update(self, seconds: float, real_seconds: float) -> None:
        for sprite in (*self.sprites, *self._leaving):
            if sprite.busy:
                sprite.update(seconds, real_seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.travelling]

    def paint(self, canvas: Canvas, only: Callable[[Sprite], bool] | None = None) -> None:
        """Pass the same `only` in every frame, since what it painted last is found by it."""
        sprites = list(filter(only, (*self.sprites, *self._leaving)))
        moving = any(sprite.busy for sprite in sprites)
        state = object() if moving else [(sprite.piece, sprite.highlight) for sprite in sprites]
        canvas.reuse((self, only), state, partial(_paint_sprites, canvas, sprites))

    def paint_within(self, canvas: Canvas, area: Box) -> None:
        """Paints the cards that reach into the area once more, over what has been put there."""
        seen = (sprite for sprite in self.sprites + self._leaving if not sprite.unseen)
        cards = (sprite for sprite in seen if sprite.piece.kind == "card")
        _paint_sprites(canvas, (card for card in cards if area.overlap(card.box)))

    def paint_held(self, canvas: Canvas) -> None:
        """Apart from the rest, so that a dragged card passes over everything."""
        for sprite in self.sprites:
            if sprite.held_at is not None:
                sprite.paint(canvas)

    def _recognise(self, wanted: list[Piece]) -> dict[int, Sprite]:
        """The sprite that becomes each wanted piece, by the piece's index."""
        found: dict[int, Sprite] = {}
        free = dict.fromkeys(self.sprites)
        for of_old, of_new in _LIKENESSES:
            alike: dict[Hashable, list[Sprite]] = {}
            for sprite in free:
                alike.setdefault(of_old(sprite.piece), []).append(sprite)
            alike.pop(False, None)
            pairs = [
                (dist(sprite.pose.at, piece.at), index, sprite)
                for index, piece in enumerate(wanted)
                if index not in found
                for sprite in alike.get(of_new(piece), ())
            ]
            for _, index, sprite in sorted(pairs, key=lambda pair: pair[:2]):
                if index not in found and sprite in free:
                    found[index] = sprite
                    del free[sprite]
        return found

    def _dismiss(self, sprite: Sprite, sink: Point | None, seconds: float) -> None:
        end = Pose(sink, sprite.pose.zoom * 0.6) if sink else Pose(sprite.pose.at, 0.05)
        sprite.leave(end, seconds, arc=not self.reduced_motion)
        self._leaving.append(sprite)


def _paint_sprites(canvas: Canvas, sprites: Iterable[Sprite]) -> None:
    for sprite in sorted(sprites, key=lambda each: each.airborne):
        if sprite.held_at is None:
            sprite.paint(canvas)
