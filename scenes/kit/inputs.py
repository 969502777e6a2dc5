"""Input as scenes receive it: in stage units, and free of pygame's event types."""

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
