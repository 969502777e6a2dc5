"""Turns drags, clicks and keys on the pieces into the offers that they mean."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

from game.rules import Step
from game.text import Words, sentences
from scenes.kit import theme
from scenes.kit.audio.sounds import Sounds
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.sprite import Highlight, Sprite
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Art
from scenes.kit.render.runs import length
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, Released
from scenes.kit.ui.widgets import Control, ControlState, Role
from scenes.table import words
from scenes.table.offers import Act, Choice, Gesture, Offer, next_piece, pieces_of

_DRAG_DISTANCE = 24
"""A press that slips no further than this is still a click."""
POINTED_LIFT = 20
_READY_LIFT, _PARTING = 5, 16
_UNLIT = Highlight()


@dataclass(frozen=True, kw_only=True)
class Hotspot(Control):
    """Lets the keyboard reach a piece."""

    role = Role.PIECE
    piece: Piece

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        if state.focused:
            at = (
                self.box.center[0],
                self.box.y + (14 - POINTED_LIFT if self.piece.fanned else self.box.h / 4 - 22),
            )
            canvas.draw(Art("icons/play", 34, 34, theme.INK), at, angle=90)
            canvas.draw(Art("icons/play", 25, 25, theme.FOCUS), at, angle=90)


class _Target(Control):
    """Lets the keyboard reach a place where the chosen piece can go."""

    role = Role.PLACE


class PieceInput:
    """Knows which piece is picked up, lights the ones that can be, and says why a try fails."""

    def __init__(self, board: Board, sounds: Sounds, act: Callable[[Act], None]) -> None:
        self.pointer: Point | None = None
        self.advised: list[Piece] = []
        """While there are any, only these light up."""
        self.notice: Words = ""
        """Why the last attempt came to nothing."""
        self.refusals = 0
        """Counts the notices, so that a repeated one can be read aloud again."""
        self.chosen: Sprite | None = None
        """Picked up, by a drag or a click, and waiting for its target."""
        self._board = board
        self._sounds = sounds
        self._act = act
        self._offers: list[Offer] = []
        self._gestures: dict[Sprite, list[Gesture]] = {}
        self._press: tuple[Sprite | None, Point] | None = None
        self._warned: Offer | None = None
        self._advice: Step | None = None
        self._notice_age = 0.0

    @property
    def dragging(self) -> bool:
        return self.chosen is not None and self.chosen.held_at is not None

    @property
    def allowed(self) -> list[Act]:
        return [offer.act for offer in self._offers if not offer.refusal]

    def forget_pointer(self) -> None:
        self.pointer = None

    def offer(self, offers: list[Offer]) -> None:
        if offers is self._offers:
            return
        self.put_down()
        self._offers, self._gestures, self._warned, self.notice = offers, {}, None, ""
        for offer in offers:
            if isinstance(offer, Gesture) and (sprite := self._board.sprite_of(offer.piece)):
                self._gestures.setdefault(sprite, []).append(offer)

    def hotspots(self) -> list[Control]:
        """For the keyboard: the targets of a chosen piece, or else the pieces."""
        if self.chosen:
            return [
                _Target(each.target, partial(self.attempt, each), label=each.label, default=True)
                for each in self._legal(self.chosen)
                if each.target
            ]
        return [
            Hotspot(
                sprite.piece.box,
                partial(self._click, sprite),
                label=sprite.piece.tip.name if sprite.piece.tip else _name(gestures),
                piece=sprite.piece,
                default=bool(self._legal(sprite)),
            )
            for sprite, gestures in self._gestures.items()
        ]

    def place_of(self, step: Step) -> Box | None:
        """The box of the control that makes the step, or that is the next part of making it."""
        if self.chosen:
            return next(
                (each.target for each in self._legal(self.chosen) if each.act == step), None
            )
        buttons = [o.box for o in self._offers if isinstance(o, Choice) and o.act == step]
        if not any(each.act == step for each in self._offers):
            # Another move of its kind may have been put together, and wait to be confirmed.
            buttons = [
                o.box for o in self._offers if isinstance(o, Choice) and type(o.act) is type(step)
            ]
        piece = next_piece(step, self._offers)
        return buttons[0] if buttons else piece.box if piece else None

    def handle(self, event: Input) -> None:
        match event:
            case Pressed(at):
                if self.dragging:  # The release was lost, outside the window.
                    self.put_down()
                self.pointer, self._press = at, (self._board.sprite_at(at), at)
            case Moved(at):
                self.pointer = at
                self._drag(at)
            case Released(at) if self._press:
                (sprite, _), self._press = self._press, None
                self._release(sprite, at)
            case Interrupted():
                self.pointer = None
                self.put_down()

    def put_down(self) -> bool:
        """Takes back a half-made gesture. False if there was none."""
        sprite, self.chosen, self._press = self.chosen, None, None
        if sprite and sprite.held_at is not None:
            sprite.let_go()
        return sprite is not None

    def attempt(self, offer: Offer) -> None:
        self.put_down()
        if offer.refusal:
            self.refuse(offer.refusal)
        elif isinstance(offer, Gesture) and offer.warning and offer != self._warned:
            self.refuse(sentences([offer.warning, words.ONCE_MORE]))
            self._warned = offer
        else:
            self._act(offer.act)

    def refuse(self, why: Words) -> None:
        self.notice, self._notice_age = why, 0
        self.refusals += 1
        self._sounds.play("refusal")

    def update(
        self, seconds: float, pointed: Sprite | None, by_keyboard: bool, advice: Step | None
    ) -> None:
        self._advice, self.advised = advice, pieces_of(advice, self._offers) if advice else []
        self._notice_age += seconds
        if self._notice_age > timing.reading_seconds(length(str(self.notice))):
            self.notice = ""
        for sprite in self._board.sprites:
            if not (sprite in self._gestures or sprite.piece.fanned or sprite is pointed or advice):
                sprite.light(_UNLIT)  # Most of a crowded table.
                continue
            legal = sprite in self._gestures and bool(self._legal(sprite))
            focused = by_keyboard and sprite is pointed
            advised = sprite.piece in self.advised
            lit = sprite is self.chosen or (legal and not self.chosen and not self.advised)
            glow = theme.ADVICE if advised else theme.GOLD if lit else None
            glow = theme.FOCUS if focused and not advised else glow
            nudge = self._nudge(sprite, sprite if advised else self.chosen or pointed, legal)
            sprite.light(Highlight(glow, sprite in self._gestures and not legal, nudge))

    def paint_targets(self, canvas: Canvas) -> None:
        aimed = self._aimed(self.pointer) if self.pointer else None
        for gesture in self._legal(self.chosen):
            if gesture.target:
                fill, width = ("#ffc83d55", 5) if gesture is aimed else ("#ffc83d22", 3)
                canvas.panel(gesture.target, fill, 16, theme.GOLD, width)
        for offer in self._offers:
            box = offer.box.inset(-6) if isinstance(offer, Choice) else offer.target
            if box and offer.act == self._advice:
                canvas.panel(box, None, 18, theme.ADVICE, 4)

    def _legal(self, sprite: Sprite | None) -> list[Gesture]:
        gestures = self._gestures.get(sprite, ()) if sprite else ()
        return [gesture for gesture in gestures if not gesture.refusal]

    def _aimed(self, at: Point) -> Gesture | None:
        """The chosen piece's gesture whose target is under the pointer, a legal one if possible."""
        gestures = self._gestures.get(self.chosen, ()) if self.chosen else ()
        hits = [each for each in gestures if each.target and each.target.holds(at)]
        return min(
            hits, key=lambda each: (bool(each.refusal), _away(each.target, at)), default=None
        )

    def _drag(self, at: Point) -> None:
        if not self._press or (sprite := self._press[0]) not in self._gestures or not sprite:
            return
        start = self._press[1]
        movable = any(gesture.target for gesture in self._gestures[sprite])
        if sprite.held_at is None and not (movable and dist(start, at) > _DRAG_DISTANCE):
            return
        if sprite.held_at is None:
            self._sounds.play("slide")
            self.notice = ""
        x, y = sprite.piece.at
        self.chosen = sprite
        sprite.hold((x + at[0] - start[0], y + at[1] - start[1]))

    def _release(self, pressed: Sprite | None, at: Point) -> None:
        chosen = self.chosen
        if chosen and chosen.held_at is not None:
            self._drop(chosen, self._aimed(at) or self._aimed(chosen.held_at), at)
        elif chosen and pressed is not chosen and (gesture := self._aimed(at)):
            self.attempt(gesture)
        else:
            self.put_down()
            if pressed and pressed is not chosen and pressed in self._gestures:
                self._click(pressed)

    def _drop(self, sprite: Sprite, gesture: Gesture | None, at: Point) -> None:
        self.put_down()
        if gesture:
            self.attempt(gesture)
        elif not self._legal(sprite):
            self.refuse(self._gestures[sprite][0].refusal or words.BAD_DROP)
        elif not sprite.piece.box.holds(at):  # Putting a piece back is no mistake.
            self.refuse(words.BAD_DROP)

    def _click(self, sprite: Sprite) -> None:
        legal = self._legal(sprite)
        if len(legal) > 1:
            self.chosen, self.notice = sprite, ""
            self._sounds.play("slide")
        else:
            self.attempt((legal or self._gestures[sprite])[0])

    def _nudge(self, sprite: Sprite, pointed: Sprite | None, legal: bool) -> Point:
        piece = sprite.piece
        if sprite.held_at is not None:
            return 0, 0
        if sprite is pointed and (legal or piece.fanned):
            return 0, -(POINTED_LIFT if piece.fanned else 8)
        lift = -_READY_LIFT if legal and piece.fanned else 0
        if pointed and piece.fanned and piece.zone == pointed.piece.zone and not self.dragging:
            return (_PARTING if piece.at[0] > pointed.piece.at[0] else -_PARTING / 3), lift
        return 0, lift


def _away(target: Box | None, at: Point) -> float:
    return dist(target.center, at) if target else 0


def _name(gestures: list[Gesture]) -> Words:
    """For a face-down card. One that cannot be chosen has only the reason to go by."""
    return next((each.label for each in gestures if each.label), gestures[0].refusal or "")
