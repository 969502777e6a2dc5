"""Input as scenes receive it: in stage units, and free of pygame's event types."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from string import ascii_lowercase, digits

import pygame
from msgspec import Struct

from scenes.kit.geometry import Point
from scenes.kit.ui.actions import Action

_KEYPAD = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    **{getattr(pygame, f"K_KP{digit}"): ord(digit) for digit in digits},
}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): ord(digit) for digit in digits}
_US_LETTERS = {getattr(pygame, f"KSCAN_{each.upper()}"): ord(each) for each in ascii_lowercase}
_OTHER_ALPHABETS = range(0x370, sys.maxunicode)
"""Greek is the first after Latin."""


class Moved(Struct, frozen=True):
    at: Point


class Pressed(Struct, frozen=True):
    at: Point


class Released(Struct, frozen=True):
    at: Point


class RightClicked(Struct, frozen=True):
    at: Point


class Scrolled(Struct, frozen=True):
    down: int


class Key(Struct, frozen=True):
    """A key by itself, or with Shift."""

    code: int
    shift: bool = False

    @property
    def types(self) -> bool:
        """Whether it has a character, as a letter or Space has and F1 has not."""
        return self.code <= sys.maxunicode


@dataclass(frozen=True)
class Chord:
    """A key with Ctrl, Cmd or Alt. It is no `Key`, so nothing can take it for the plain one."""

    code: int
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on a Mac."""
    alt: bool = False
    types: bool = field(default=False, compare=False)
    """Whether this is a way to type a character, as with AltGr."""


class PadButton(StrEnum):
    """What can be pressed on a gamepad, by its name in the settings file."""

    A = "a"
    B = "b"
    X = "x"
    Y = "y"
    LB = "lb"
    RB = "rb"
    LT = "lt"
    RT = "rt"
    SELECT = "select"
    START = "start"
    LEFT_STICK = "left stick"
    RIGHT_STICK = "right stick"
    # The D-pad and the left stick.
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    STICK_UP = "right stick up"
    STICK_DOWN = "right stick down"
    STICK_LEFT = "right stick left"
    STICK_RIGHT = "right stick right"


class Device(Enum):
    """What a person plays with."""

    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()
    SHAPES_PAD = auto()
    """One with a cross, a circle, a square and a triangle in place of letters."""

    @property
    def is_pad(self) -> bool:
        return self in (Device.PAD, Device.SHAPES_PAD)


class KeyReleased(Struct, frozen=True):
    code: int


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far. It ends with `Typed`, or with no text."""

    text: str


class Interrupted(Struct, frozen=True):
    """The window lost the focus or changed its size, or another scene came on top."""


Input = Moved | Pressed | Released | RightClicked | Scrolled | Action | Interrupted
Typing = Key | Chord | Typed | Composing
"""A text box gets these as they are. Otherwise a key becomes the action that it is bound to."""


def translate(
    event: pygame.Event, on_stage: Callable[[Point], Point]
) -> Input | Typing | KeyReleased | None:
    """None for an event that scenes do not hear of."""
    match event.type:
        case pygame.MOUSEMOTION:
            return Moved(on_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pressed(on_stage(event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Released(on_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return RightClicked(on_stage(event.pos))
        case pygame.MOUSEWHEEL:
            return Scrolled(-event.y)
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.TEXTEDITING:
            return Composing(event.text)
        case pygame.KEYDOWN:
            return _key_or_chord(_code(event), event.mod)
        case pygame.KEYUP:
            return KeyReleased(_code(event))
    return None


def _code(event: pygame.Event) -> int:
    """One code for a key, whatever the layout, and on the keypad or not.

    A Latin letter is what the layout says. Digits, and the letters of other alphabets, go by their
    place on a US keyboard, which such keyboards print on the keys too.
    """
    key: int = event.key
    place = event.dict.get("scancode", pygame.KSCAN_UNKNOWN)
    if key in _OTHER_ALPHABETS and place in _US_LETTERS:
        return _US_LETTERS[place]
    return _DIGIT_ROW.get(place, _KEYPAD.get(key, key))


def _key_or_chord(code: int, modifiers: int) -> Key | Chord:
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    command = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    alt = bool(modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    if not (command or alt):
        return Key(code, shift)
    # Windows takes Ctrl+Alt for AltGr, and a Mac types with either Option key.
    alt_gr = bool(modifiers & (pygame.KMOD_RALT | pygame.KMOD_MODE | pygame.KMOD_CTRL))
    return Chord(code, shift, command, alt, types=alt and (alt_gr or sys.platform == "darwin"))
