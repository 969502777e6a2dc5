"""Starts the app, kills it, and starts it again on the same data folder."""

import json
import os
import subprocess
import sys
from collections import Counter
from statistics import median, quantiles
from threading import Timer
from time import sleep

from game.ai.levels import Level
from game.family.night import Night, NightFile
from game.family.people_file import PeopleFile
from game.play.seating import Seat
from game.storage.folder import Folder
from game.storage.settings import Settings
from tests.processes import PATIENCE
from tests.scenes.kills.ledger import FLIGHT, Ledger
from tests.trails import ANN

_CHANGES = ("step", "night", "people")
_LAUNCH, _WRITE = 0.8, 0.004
"""About how many seconds each takes."""


class Trial:
    """Times each kill, and has the ledger judge what is left."""

    def __init__(self, home, rng, slow_disk=0, lives=(-0.2, 3.2)):
        """`lives` bounds the seconds of play before a kill. Below 0, it falls in the launch."""
        self.ledger = Ledger()
        self.kills, self.resumed = Counter(), Counter()
        self._home, self._rng = home, rng
        self._slow_disk, self._lives = slow_disk, lives
        self._games = {}
        """By activity, the game that it played last."""
        _settle_family(Folder(home))

    def run(self, activities):
        for activity in activities:
            self._live(activity, self._until_a_random_moment)
            self.kills[activity] += 1
        self._live("people", lambda lines: self._follow(lines, "found"))

    def report(self):
        ledger = self.ledger
        lines = [
            f"Kills: {dict(self.kills)}. Games taken up again: {dict(self.resumed)}",
            f"{sum(map(len, ledger.steps.values()))} steps, {len(ledger.ended)} finished games",
            f"Steps lost in flight: {dict(ledger.lost)}",
            f"The most steps that waited for the disk at once: {dict(ledger.most_unsaved)}",
        ]
        if len(ledger.lags) > 1:
            seconds, frames = zip(*ledger.lags, strict=True)
            p99 = quantiles(seconds, n=100, method="inclusive")[-1]
            lines.append(
                f"From a step to the disk: median {1000 * median(seconds):.0f} ms, "
                f"p99 {1000 * p99:.0f} ms, most {1000 * max(seconds):.0f} ms; "
                f"most frames {max(frames)}"
            )
        return "\n".join(lines)

    def _live(self, activity, until):
        command = [
            sys.executable,
            "-X",
            "faulthandler",
            "-m",
            "tests.scenes.kills.player",
            activity,
        ]
        command += [str(self._rng.random()), str(self._slow_disk)]
        headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
        own = {"WILDTABLE_HOME": str(self._home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment = os.environ | headless | own
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as app:
            lines, watchdog = self._journal(app, activity), Timer(PATIENCE, app.kill)
            watchdog.start()
            try:
                until(lines)
                assert app.poll() is None, "the app ended by itself"
            finally:
                app.kill()
                watchdog.cancel()
            for _ in lines:
                pass
        self.ledger.check_files(self._home)

    def _journal(self, app, activity):
        playing = False
        for text in app.stdout:
            self.ledger.note(line := json.loads(text))
            if line["kind"] == "step" and not playing:
                playing = True
                self._check_resumed(activity, line["game"])
            if line["kind"] == "step":
                self._games[activity] = line["game"]
            yield line

    def _check_resumed(self, activity, game):
        """The first step after a launch belongs to the game that was cut short, if one was."""
        last = self._games.get(activity)
        if activity == "night" and last not in self.ledger.planned:
            return  # The change to the plan that named it was in flight.
        if len(self.ledger.steps.get(last, ())) > (game == last) and last not in self.ledger.ended:
            assert game == last, f"the {activity} began anew, and left its game"
            self.resumed[activity] += 1

    def _follow(self, lines, *kinds):
        line = None
        for line in lines:
            if line["kind"] in kinds:
                return line
        raise AssertionError(f"the app ended or got stuck before any of {kinds}, after {line}")

    def _until_a_random_moment(self, lines):
        """Half of the kills aim at the write that follows a change, or a game's end."""
        rng = self._rng
        aimed, life = rng.random() < 0.5, rng.uniform(*self._lives)
        if life < 0:
            sleep(rng.uniform(0, _LAUNCH))
            return
        delay = rng.uniform(0, _WRITE)
        line = first = self._follow(lines, *_CHANGES)
        while line["frame"] <= first["frame"] + FLIGHT:
            line = self._follow(lines, "frame")
        while line["time"] < first["time"] + life and not (aimed and line.get("last")):
            line = self._follow(lines, "frame", *_CHANGES)
        if aimed and line["kind"] == "frame":
            self._follow(lines, *_CHANGES)
        sleep(delay if aimed else 4 * delay)


def _settle_family(folder):
    """Two people, and the seats that their next game night starts from."""
    family, night = PeopleFile(folder, Settings()), NightFile(folder)
    family.change(lambda people: people.with_seated([ANN, Seat("Ben", person="ben")]))
    night.keep(Night(seats=(ANN, Seat(level=Level.EASY), Seat(level=Level.EASY))))
    family.finish_writing()
    night.finish_writing()
