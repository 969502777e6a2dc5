"""Input as scenes receive it: in stage units, and free of pygame's event types."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from scenes.kit.geometry import Point


@dataclass(frozen=True)
class Moved:
    at: Point


@dataclass(frozen=True)
class Pressed:
    at: Point


@dataclass(frozen=True)
class Released:
    at: Point


@dataclass(frozen=True)
class RightClicked:
    at: Point


@dataclass(frozen=True)
class Scrolled:
    down: int


@dataclass(frozen=True)
class Key:
    code: int
    shift: bool = False
    command: bool = False
    """Ctrl, or Cmd on a Mac."""

    @property
    def confirms(self) -> bool:
        return self.code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Interrupted:
    """The window lost the focus or changed its size, or another scene came on top."""


Input = Moved | Pressed | Released | RightClicked | Scrolled | Key | Typed | Interrupted


def translate(event: pygame.Event, on_stage: Callable[[Point], Point]) -> Input | None:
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
        case pygame.KEYDOWN:
            command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            return Key(event.key, bool(event.mod & pygame.KMOD_SHIFT), command)
    return None
