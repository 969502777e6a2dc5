"""The app in a real window, on an X server of its own with a window manager."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack

from pygame import Rect

TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "xclip", "setxkbmap")
SCREEN = Rect(0, 0, 1280, 720)


def until(condition):
    """Waits for something that another process does."""
    for _ in range(600):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError("it never happened")


class Desktop(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home = home
        self.env = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        screen = f"{SCREEN.w}x{SCREEN.h}x24"
        server = self.start(
            *("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen),
            stdout=subprocess.PIPE,
        )
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start("openbox")
        until(lambda: self.run("wmctrl", "-m"))

    def start(self, *command, **pipes):
        process = self.enter_context(subprocess.Popen(command, env=self.env, **pipes))
        self.callback(process.terminate)
        return process

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def launch(self, *arguments):
        self.app = self.start(sys.executable, "-m", "scenes", *arguments)
        until(lambda: "Wildtable" in self.run("xdotool", "getactivewindow", "getwindowname"))

    def quit(self):
        self.run("wmctrl", "-c", ":ACTIVE:")
        assert self.app.wait(30) == 0

    def wmctrl(self, *arguments):
        self.run("wmctrl", "-r", ":ACTIVE:", *arguments)

    @property
    def size(self):
        geometry = self.run("xdotool", "getactivewindow", "getwindowgeometry")
        return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))

    @property
    def settings(self):
        path = self.home / "settings.json"
        return json.loads(path.read_bytes()) if path.exists() else {}
