"""The app in a process of its own, which plays on until it is killed."""

import os
import sys
import time
from importlib.util import find_spec
from random import Random

import pygame

from build.driver import FRAME, Driver
from game.ai.levels import Level
from game.ai.worker import Worker
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from game.trail.stops import trail
from scenes.menus import words as menus
from scenes.night.standings import NightStandingsScene
from scenes.phones import words as phone_words
from scenes.table.dialogs.victory import VictoryScene
from scenes.table.presenter import Mode
from scenes.table.scene import TableScene
from tests.scenes.kills.journal import listen_in, points_of, stars_of, tell, tell_what_is_found
from tests.scenes.phones.tables import arrive, invite, on_loopback

_LAP, _SPRINT = 1.5, 0.6
"""Seconds."""
_PACE = 8
"""Frames between two moves by phone. At the screen, the guard against double clicks sets it."""


class Player(Driver):
    """Makes real frames at the real rate, in which it never waits for the disk.

    So that games come to an end, it sprints for a part of the time, as the tests' driver does.
    """

    def __init__(self, rng, sprints):
        self._sprint = _SPRINT if sprints else 0
        self._rng, self._clock = rng, pygame.Clock()
        self._began = time.monotonic() - rng.uniform(0, _LAP)
        super().__init__((960, 540), worker=Worker(), lively=True)

    def step(self, frames=1, seconds=0):
        for _ in range(frames):
            if sprinting := (time.monotonic() - self._began) % _LAP < self._sprint:
                super().step()
            else:
                self._clock.tick(60)
                self.frame(FRAME)
            tell("frame", sprinting=sprinting, screen=type(self.top).__name__)

    def night(self):
        while True:
            if isinstance(self.top, TableScene):
                self._play_out()
            elif isinstance(self.top, NightStandingsScene):
                tell("points", value=points_of(self.top.score))
            elif len(self.app.scenes.stack) == 1:
                self.choose(menus.GAME_NIGHT)
                continue  # If that counted as a double click, the focus would lead to another game.
            self._go_on()

    def trail(self):
        while True:
            self.app.routes.to_home()
            self.app.routes.to_trail()
            self.wait()
            tell("stars", value=stars_of(self.top.progress))
            begun = self._begun(lambda record: record.details.challenge)
            stops = [stop for game in GAMES for stop in trail(game)[:2]]
            if begun:
                key = begun.record.game, begun.record.details.challenge
                stops = [stop for stop in stops if (stop.game, stop.key) == key]
            self.top.invite_to(self._rng.choice(stops))
            self._go_on()
            self._play_out()
            self._go_on()

    def phones(self):
        while True:
            if begun := self._begun(lambda record: len(record.people) > 1):
                self.app.routes.to_saved_game(begun)
                self.wait()
                if self.record.details.finished:  # Only steps that need nobody were left.
                    continue
                self._call_phones_back()
            else:
                invite(self, self._new_phone_game(), [0, 1])
            phones = [arrive(self, f"seat {seat}") for seat in (0, 1)]
            assert self.scene.runner.phones == {0, 1}
            self._play_out(phones)

    def people(self):
        self.choose(menus.PEOPLE)
        while True:
            self._go_on()
            self.wait()
            self.type(f"Kid {self._rng.randrange(10**9)}")
            self.key(pygame.K_RETURN)

    def _begun(self, fits):
        return next((save for save in self.app.saves.unfinished() if fits(save.record)), None)

    def _new_phone_game(self):
        game, people = self._rng.choice(list(GAMES.values())), self.app.family.people
        seats = [people.seat_of("ann"), people.seat_of("ben")]
        seats += [Seat(level=Level.EASY)] * (game.players[0] - 2)
        return Match.new(game.key, seats, game.short).record

    def _call_phones_back(self):
        """The phones' tokens died with the app, so each seat is freed for a phone again."""
        self.app.routes.to_phones()
        self.wait()
        self.choose(phone_words.START)
        for seat in (0, 1):
            self.choose(phone_words.ON_PHONE, seat)

    def _go_on(self):
        """Presses whatever has the focus, unless the screen goes by itself."""
        scene = self.top
        self.wait()
        if self.top is scene:
            self.click(scene.focus.current(scene.controls()).box.center)

    def _play_out(self, phones=()):
        while not isinstance(self.top, VictoryScene):
            self.step(_PACE if phones else 1)
            scene = self.scene
            if scene is not self.top and not isinstance(self.top, VictoryScene):
                self._go_on()
            elif asked := [phone for phone in phones if phone.look() and phone.steps()]:
                self._rng.choice(asked).move_at_random(self._rng)
            elif scene.presenter.mode is Mode.ASKING and not scene.debounce.active:
                self.by_click(self._rng.choice(self.decisive_offers()))


def slow_down_disk(seconds):
    fsync = os.fsync

    def slow_fsync(file):
        time.sleep(seconds)
        fsync(file)

    os.fsync = slow_fsync


if __name__ == "__main__":
    _, activity, seed, slowness = sys.argv
    # The worker loads the main module again: let that be the app's.
    sys.modules["__main__"].__spec__ = find_spec("scenes.cli")
    if float(slowness):
        slow_down_disk(float(slowness))
    with on_loopback():
        player = Player(Random(seed), sprints=not float(slowness))
        tell_what_is_found(player.app)
        listen_in()
        getattr(player, activity)()
