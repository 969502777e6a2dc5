"""Seeded random input through the real loop, mixed with enough legal play to finish games."""

from collections import Counter
from contextlib import closing
from random import Random

import pygame

from build.driver import FRAME, Driver
from game.storage.settings import Speed
from game.text import current_language
from scenes.table.playable import PlayableTable
from scenes.table.scene import TableScene
from tests.scenes.monkey import checks
from tests.scenes.monkey.crowd import Crowd
from tests.scenes.monkey.sofa import Sofa
from tests.scenes.monkey.stand_ins import stand_ins
from tests.scenes.monkey.tour import Tour

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        *("LEFT", "RIGHT", "UP", "DOWN", "TAB", "TAB", "RETURN", "RETURN", "SPACE", "SPACE"),
        *("ESCAPE", "BACKSPACE", "PAGEUP", "PAGEDOWN", "HOME", "END", "LSHIFT"),
        *("F1", "F3", "F4", "F5", "F6"),
        *"ghjlmoprstuvwzc123",
    ]
]
SIZES = [(960, 540), (1024, 768), (1280, 720), (1261, 541)]
TEXTS = ["a", "Зоя", "{0}", "%s", "../x", "游戏", "\x00", "7", " ", "W" * 40]


class Monkey(Driver):
    """Picks one antic after another, and checks the app between them."""

    def __init__(self, seed, paints_all=False):
        """With `paints_all`, each screen is painted in each language in which it is met."""
        self.rng = Random(seed)
        self.events = 0
        self.seen = Counter()
        """By each screen's class, the events that left it on top."""
        self.tally = Counter()
        self._seconds = 0.0
        self._paints_all, self._painted = paints_all, set()
        super().__init__(SIZES[0])
        self.crowd, self.sofa, self.tour = Crowd(self), Sofa(self), Tour(self)

    def run(self, events):
        antics = {
            self.play_legally: 24,
            self.use_a_control: 4,
            self.tour.explore: 4,
            self.click_anywhere: 10,
            self.half_a_drag: 16,
            self.press_a_key: 20,
            self.sofa.antic: 12,
            self.crowd.antic: 20,
            self.let_time_pass: 15,
            self.disturb: 4,
            self.check_at_rest: 4,
            self.paint_once: 2,
            self.check_picture: 0.4,
            self.tour.go: 0.5,
        }
        with stand_ins(self.rng, lambda: self._seconds), closing(self.sofa):
            while self.events < events:
                self.rng.choices(list(antics), list(antics.values()))[0]()
                checks.assert_no_secret_shows(self.top)
                self.paint_if_new()
                self.tally["things read aloud"] += len(self.voice.take())
        assert not list(self.app.folder.root.rglob("*.damaged-*"))
        return self.seen

    def step(self, frames=1, seconds=FRAME):
        self._seconds += frames * seconds
        super().step(frames, seconds)

    def post(self, kind, **fields):
        super().post(kind, **fields)
        self.count_event()

    def wait(self):
        """Mostly at instant speed, since the frames of slow animations are much of a run's cost."""
        self.voice.speaking, speed = False, self.app.speed_override
        if self.rng.random() < 0.9:
            self.app.speed_override = Speed.INSTANT
        super().wait()
        self.app.speed_override = speed

    def count_event(self, kind="mouse, key and window events"):
        self.events += 1
        self.tally[kind] += 1
        self.seen[type(self.top)] += 1
        checks.assert_no_secret_shows(self.top)

    def paint_once(self):
        """It may leave pictures to the background, but finds the earlier ones done."""
        self.app.screen.picture_cache.finish_prefetches()
        self.loop.paint()

    def paint_if_new(self):
        sight = type(self.top), current_language()
        if self._paints_all and sight not in self._painted:
            self._painted.add(sight)
            self.tally[f"screens painted in {current_language().code}"] += 1
            self.picture()

    def anywhere(self):
        if isinstance(self.top, TableScene) and (pieces := self.top.table.stage.board.pieces):
            return self.rng.choice([self.rng.choice(pieces).at, self.in_or_near_the_window()])
        return self.in_or_near_the_window()

    def in_or_near_the_window(self):
        return self.rng.uniform(-60, 1340), self.rng.uniform(-60, 780)

    def play_legally(self):
        self.step(6)
        scene = self.top
        if isinstance(scene, TableScene) and (awaited := scene.presenter.feed.awaited):
            self.crowd.answer(awaited)
        elif isinstance(scene, PlayableTable) and (offers := self.decisive_offers()):
            offer = self.rng.choice(offers)
            if hasattr(offer, "piece") and offer.target:
                self.drag(offer.piece.box.at(0.12, 0.3), offer.target.center)
            else:
                self.click((offer.piece if hasattr(offer, "piece") else offer).box.center)
        elif control := scene.focus.current(scene.controls()):
            self.click(control.box.center)

    def use_a_control(self):
        if controls := self.top.controls():
            self.click(self.rng.choice(controls).box.center)

    def click_anywhere(self):
        at = self.anywhere()
        for _ in range(self.rng.choice([1, 1, 2])):
            self.click(at, self.rng.choice([1, 1, 1, 2, 3]))

    def half_a_drag(self):
        self.rng.choice([self.press, self.move, self.move, self.release])(self.anywhere())

    def press_a_key(self):
        key, mod = self.rng.choice(KEYS), self.rng.choice([0, 0, pygame.KMOD_LSHIFT])
        for _ in range(self.rng.choice([1, 1, 1, 4])):
            self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def let_time_pass(self):
        self.step(self.rng.randint(1, 8), self.rng.choice([0, 0.016, 0.05, 30]))

    def disturb(self):
        match self.rng.randrange(40):
            case 0:
                self.resize(self.rng.choice(SIZES))
            case 1:
                self.key(pygame.K_F2)
            case n if n < 6:
                self.voice.speaking = not self.voice.speaking
            case n if n < 12:
                self.post(pygame.WINDOWFOCUSLOST)
            case n if n < 20:
                self.post(pygame.MOUSEWHEEL, y=self.rng.randint(-9, 9))
            case n if n < 25:
                self.app.speed_override = self.rng.choice([*Speed, Speed.INSTANT, Speed.INSTANT])
            case _:
                self.type(self.rng.choice(TEXTS))

    def check_picture(self):
        self.picture()
        self.play_legally()
        self.picture()
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()
        checks.assert_picture_is_fresh(self)

    def check_at_rest(self):
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()
        checks.assert_sound_at_rest(self)
        self.crowd.check_sheets()
