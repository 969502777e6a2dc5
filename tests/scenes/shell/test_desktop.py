"""How the window gets on with the desktop around it."""

import os
import shutil
import subprocess
import sys
from unittest.mock import Mock, patch

import pygame
import pytest
from pygame import Rect

from build.driver import Driver
from scenes.shell import words
from scenes.shell.window import open_window
from tests.saves import saved
from tests.scenes.shell.desktop import SCREEN, TOOLS, Desktop, until


@pytest.fixture
def desktop(home):
    if not all(map(shutil.which, TOOLS)):
        pytest.skip(f"needs {', '.join(TOOLS)}")
    with Desktop(home) as desktop:
        yield desktop


def test_the_size_and_maximised_outlast_quitting_in_full_screen(desktop):
    def mute_key_is_answered():
        muted = desktop.settings.get("muted", False)
        desktop.run("xdotool", "key", "--delay", "600", "q")
        return desktop.settings.get("muted", False) != muted

    desktop.launch()
    desktop.wmctrl("-e", "0,-1,-1,1000,600")
    until(lambda: desktop.size == (1000, 600))
    # The answer to a key shows that the app has seen all that came before it.
    for expected in (True, False):
        desktop.run("xdotool", "key", "F11")
        until(lambda expected=expected: desktop.settings.get("full_screen") is expected)
        until(lambda expected=expected: (desktop.size == SCREEN.size) is expected)
    desktop.wmctrl("-b", "add,maximized_vert,maximized_horz")
    maximised = until(lambda: (size := desktop.size)[0] == SCREEN.w and size)
    window = desktop.run("xdotool", "getactivewindow").strip()
    desktop.run("xdotool", "windowminimize", "--sync", window, "windowactivate", "--sync", window)
    until(mute_key_is_answered)  # A key is lost if it comes just as the focus returns.
    desktop.run("xdotool", "key", "alt+Return")
    until(lambda: desktop.size == SCREEN.size)
    desktop.quit()
    assert (desktop.settings["window"], desktop.settings["maximised"]) == ([1000, 600], True)

    desktop.launch()
    until(lambda: desktop.size == SCREEN.size)
    desktop.run("xdotool", "key", "F11")
    until(lambda: desktop.size == maximised)
    until(mute_key_is_answered)
    desktop.wmctrl("-b", "remove,maximized_vert,maximized_horz")
    until(lambda: desktop.size == (1000, 600))
    desktop.quit()
    assert (desktop.settings["window"], desktop.settings["maximised"]) == ([1000, 600], False)


def test_hint_enter_and_undo_work_in_a_russian_layout(desktop):
    def steps_after(keycode):
        desktop.run("xdotool", "key", "--delay", "600", keycode)
        return len(saved()[0].steps)

    h, keypad_enter, u = "43", "104", "30"
    desktop.run("setxkbmap", "ru")
    desktop.launch("play", "awimbawe", "--seats", "human,easy", "--seed", "3", "--speed", "instant")
    until(saved)
    until(lambda: steps_after(h) and saved()[0].details.assisted)
    dealt = len(saved()[0].steps)
    until(lambda: steps_after(keypad_enter) > dealt)
    until(lambda: steps_after(u) == dealt)


@pytest.mark.parametrize(("held", "pasted"), [("Zoë".encode(), "Zoë"), (b"\xff\xfeZ\xeb", "")])
def test_the_clipboard_gives_text_or_nothing(desktop, held, pasted):
    clip = ("xclip", "-selection", "clipboard")
    owner = desktop.start(*clip, "-quiet", stdin=subprocess.PIPE)
    owner.stdin.write(held)
    owner.stdin.close()
    until(lambda: desktop.run(*clip, "-o", "-t", "TARGETS"))
    program = (
        "from scenes.shell import window; from scenes.kit.ui import clipboard;"
        "window.start_display();"
        "shown = window.open_window((960, 540)); print(ascii(clipboard.paste()))"
    )
    assert desktop.run(sys.executable, "-c", program).splitlines()[-1] == ascii(pasted)


@pytest.mark.parametrize("wanted", [(1280, 720), (3800, 2100), (1, 1)])
@pytest.mark.parametrize(
    "usable", [Rect(0, 0, 1280, 680), Rect(70, 25, 1296, 743), Rect(0, 0, 800, 480)]
)
def test_the_window_and_its_title_bar_fit_the_usable_area(driver, usable, wanted):
    with patch("scenes.shell.window._usable_area", return_value=usable):
        window = open_window(wanted)
    place = Rect(window.position, window.size)
    window.destroy()
    assert usable.contains(place.inflate(8, 64))
    assert place.w >= 780


def test_a_size_that_a_small_screen_forced_is_not_remembered(home):
    home.mkdir()
    (home / "settings.json").write_text(written := '{"format": 1, "window": [3800, 2100]}')
    with patch.object(Driver, "resize"):
        Driver().close()
    assert (home / "settings.json").read_text() == written


def test_the_screen_may_sleep(driver):
    assert pygame.display.get_allow_screensaver()


def test_a_refused_switch_to_full_screen_leaves_the_window_as_it_was(driver):
    refusing = Mock(size=(1280, 720), set_fullscreen=Mock(side_effect=pygame.error))
    with patch.object(driver.loop._window_state, "_window", refusing):
        driver.key(pygame.K_F11)
        driver.wait()
    assert refusing.set_fullscreen.call_count == 1
    assert not driver.app.settings.full_screen


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display.")
@pytest.mark.parametrize("given", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_the_app_says_so_and_fails(home, given):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | given
    command = [sys.executable, "-m", "scenes"]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr.splitlines()[-1]) == (1, str(words.NO_DISPLAY))
    assert not (home / "crashes").exists()
