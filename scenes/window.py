"""Opens the window, and sends its pixels to the display."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

from assets import asset
from scenes.kit.pictures import rasterise
from scenes.words import menus as words

_SMALLEST = (960, 540)
_SdlRect = ctypes.c_int * 4


def open_window(wanted: tuple[int, int]) -> pygame.Window:
    desktop = pygame.display.get_desktop_sizes()[0]
    sides = zip(_SMALLEST, wanted, desktop, strict=True)
    w, h = (max(least, min(side, most)) for least, side, most in sides)
    window = pygame.Window(words.TITLE, (w, h), resizable=True, allow_high_dpi=True)
    window.minimum_size = _SMALLEST
    window.set_icon(rasterise(asset("art/common/emblem.svg").read_bytes(), (64, 64)))
    return window


def show(window: pygame.Window, areas: Sequence[Rect]) -> None:
    """Puts at least these areas of the window's surface on show.

    `flip` sends every pixel, which is a third of a busy frame's work. SDL can send a part, but
    pygame offers that only for `display.set_mode`, whose windows blur on high-density displays.
    """
    if not (sys.platform == "linux" and _send(window, areas)):
        window.flip()


def _send(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    sdl, rects = _sdl(), (_SdlRect * len(areas))(*(_SdlRect(*area) for area in areas))
    handle = sdl.SDL_GetWindowFromID(window.id)
    return not sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(rects))


@cache
def _sdl() -> ctypes.CDLL:
    """pygame's own copy of SDL, found through a module that links to it."""
    sdl = ctypes.CDLL(pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.POINTER(ctypes.c_char)
    return sdl
