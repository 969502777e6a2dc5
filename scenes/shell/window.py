"""Opens the window, keeps track of its size, and sends its pixels to the display."""

import ctypes
import os
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

from assets import art_file
from game.storage.settings import Settings
from scenes.kit.render.pictures import rasterise
from scenes.shell import words

_SMALLEST = (960, 540)
_FRAME = (8, 40)
"""Room on each side for borders and a title bar, whose sizes are unknown until the window shows."""
_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Sizes are in points, as on a Mac.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SUPPORT_EXTENDED_TEXT": "1",  # Or a composition is cut at 31 bytes.
    "SDL_IME_SHOW_UI": "1",  # Windows' own list of candidates.
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SdlRect = ctypes.c_int * 4


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def start_display() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    # With no display, SDL falls back on a driver that shows nothing.
    driver, asked_for = pygame.display.get_driver(), os.environ.get("SDL_VIDEODRIVER", "")
    if driver in _UNSEEN_DRIVERS and driver not in asked_for.lower():
        raise NoDisplayError


def open_window(wanted: tuple[int, int]) -> pygame.Window:
    room = _usable_area().inflate(-2 * _FRAME[0], -2 * _FRAME[1])
    smallest = Rect((0, 0), _SMALLEST).clip((0, 0), room.size)
    place = Rect((0, 0), wanted).union(smallest).clip((0, 0), room.size)
    place.center = room.center
    window = pygame.Window(
        words.TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = smallest.size
    # On a Mac this is the Dock's icon. If none is set, pygame's own takes its place.
    side = 512 if sys.platform == "darwin" else 64
    window.set_icon(rasterise(art_file("common/emblem").read_bytes(), (side, side)))
    pygame.key.stop_text_input()
    return window


class WindowState:
    """Whether the window is maximised or fills the screen, and its size when it does neither."""

    def __init__(self, window: pygame.Window, maximised: bool) -> None:
        self.full_screen = False
        self._window = window
        self._size = self._first_size = window.size
        self._maximised = self._first_maximised = self._said_maximised = maximised
        self._maximised_size = (0, 0)
        if maximised:
            window.maximize()

    def set_full_screen(self, wanted: bool) -> None:
        """Changes nothing if the system refuses, as macOS does when a switch is interrupted."""
        try:
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:
            return
        self.full_screen = wanted
        if self._maximised and not wanted:  # X11 forgets it.
            self._window.maximize()

    def follow(self, events: Sequence[pygame.Event]) -> None:
        """Takes a whole frame's events, since a new size may be reported before its cause."""
        if self.full_screen:
            return
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._said_maximised = event.type == pygame.WINDOWMAXIMIZED
            elif event.type == pygame.WINDOWSIZECHANGED and self._said_maximised:
                self._maximised_size = max((event.x, event.y), self._maximised_size)
        size = self._window.size
        # SDL also says "restored" of a maximised window that comes back from being minimised.
        self._maximised = self._said_maximised or size == self._maximised_size
        if not self._maximised:
            self._size = size

    def remember(self, settings: Settings) -> bool:
        """Notes what the player changed, but not a size that a small screen forced. True if any."""
        resized = self._size != self._first_size
        if resized:
            settings.window = self._size
        settings.maximised = self._maximised
        return resized or self._maximised != self._first_maximised


def show(window: pygame.Window, areas: Sequence[Rect]) -> None:
    """Puts at least these areas of the window's surface on show.

    `flip` sends every pixel, which is a third of a busy frame's work. SDL can send a part, but
    pygame offers that only for `display.set_mode`, whose windows blur on high-density displays.
    """
    if not (sys.platform == "linux" and _send(window, areas)):
        window.flip()


def _usable_area() -> Rect:
    """The main display without its task bar, menu bar or Dock. pygame has no call for it."""
    area = _SdlRect(0, 0, *pygame.display.get_desktop_sizes()[0])
    sdl_library().SDL_GetDisplayUsableBounds(0, area)
    return Rect(*area)


def _send(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    sdl, rects = sdl_library(), (_SdlRect * len(areas))(*(_SdlRect(*area) for area in areas))
    handle = sdl.SDL_GetWindowFromID(window.id)
    return not sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(rects))


@cache
def sdl_library() -> ctypes.CDLL:
    """pygame's own copy of SDL: by name on Windows, elsewhere through a module that links to it."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.POINTER(ctypes.c_char)
    return sdl
