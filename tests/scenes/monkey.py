"""Seeded random input through the real loop, mixed with enough legal play to finish games.

For a long run: python -m tests.scenes.monkey EVENTS [SEED]
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

import pygame

from build.driver import Driver
from game.ai.levels import Level
from game.play.match import rematch
from game.play.record_file import read_record
from game.play.seating import Seat
from game.rules import GAMES, ONLOOKER
from game.storage.settings import Speed
from scenes.kit.render.cards import CardBack
from scenes.table.presenter import Mode
from scenes.table.scene import TableScene
from tests import nights
from tests.games import random_house_rules
from tests.saves import saved
from tests.scenes.checks import assert_controls_are_named, assert_table_equals_its_view, truth
from tests.trails import starred

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        *("LEFT", "RIGHT", "UP", "DOWN", "TAB", "TAB", "RETURN", "RETURN", "SPACE", "SPACE"),
        *("ESCAPE", "BACKSPACE", "PAGEUP", "PAGEDOWN", "HOME", "END", "F1", "LSHIFT"),
        *("F2", "F3", "F4", "F5", "F6"),
        *"ghjlmrtuzcs123",
    ]
]
SIZES = [(960, 540), (1024, 768), (1280, 720), (1261, 541)]
SIMULATIONS = 24
TEXTS = ["a", "Зоя", "{0}", "%s", "../x", "游戏", "\x00", "7", " ", "W" * 40]


class Monkey(Driver):
    def __init__(self, seed):
        self.rng = Random(seed)
        self.events = 0
        self.seen = Counter()
        super().__init__(SIZES[0])

    def post(self, kind, **fields):
        self.events += 1
        super().post(kind, **fields)

    def run(self, events):
        antics = {
            self.play_legally: 30,
            self.use_a_control: 8,
            self.click_anywhere: 10,
            self.half_a_drag: 12,
            self.press_a_key: 20,
            self.let_time_pass: 15,
            self.disturb: 4,
            self.check_at_rest: 5,
            self.paint_once: 2,
            self.check_picture: 0.5,
            self.change_table: 0.15,
            self.wander: 0.15,
        }
        with self.repeatable():
            while self.events < events:
                self.rng.choices(list(antics), list(antics.values()))[0]()
                self.seen[type(self.top).__name__] += 1
                self.check_secrets()
        assert not list(self.app.folder.root.rglob("*.damaged-*"))
        return self.seen

    @contextmanager
    def repeatable(self):
        """Puts the seed in place of all other luck, and counting in place of the game's clocks."""
        ticks = count()

        def spent(budget, simulations):
            return min(1, simulations / max(1, min(budget.simulations, SIMULATIONS)))

        with (
            patch("game.play.deals.SystemRandom", lambda: self.rng),
            patch("scenes.kit.motion.die.toy.Random", lambda: Random(self.rng.random())),
            patch("game.ai.search.Budget.spent", spent),
            patch("game.analysis.review.perf_counter", lambda: 0),
            patch("game.storage.history.perf_counter", lambda: 0),
            patch("game.play.match.now", lambda: datetime.fromtimestamp(2e9 + next(ticks), UTC)),
        ):
            yield

    def paint_once(self):
        """It may leave pictures to the background, but finds the earlier ones done."""
        self.app.screen.picture_cache.finish_prefetches()
        self.loop.paint()

    def anywhere(self):
        if isinstance(self.top, TableScene) and (pieces := self.top.table.stage.board.pieces):
            return self.rng.choice([self.rng.choice(pieces).at, self.in_or_near_the_window()])
        return self.in_or_near_the_window()

    def in_or_near_the_window(self):
        return self.rng.uniform(-60, 1340), self.rng.uniform(-60, 780)

    def play_legally(self):
        self.step(6)
        if isinstance(self.top, TableScene) and (offers := self.decisive_offers()):
            offer = self.rng.choice(offers)
            if hasattr(offer, "piece") and offer.target:
                self.drag(offer.piece.box.at(0.12, 0.3), offer.target.center)
            else:
                self.click((offer.piece if hasattr(offer, "piece") else offer).box.center)
        elif control := self.top.focus.current(self.top.controls()):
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
            case n if n < 10:
                self.post(pygame.WINDOWFOCUSLOST)
            case n if n < 20:
                self.post(pygame.MOUSEWHEEL, y=self.rng.randint(-9, 9))
            case n if n < 25:
                self.app.speed_override = self.rng.choice([*Speed, Speed.INSTANT, Speed.INSTANT])
            case _:
                self.type(self.rng.choice(TEXTS))

    def change_table(self):
        game = self.rng.choice(list(GAMES.values()))
        seats = self.rng.choice(game.players)
        sitters = self.rng.choices([None, Level.EASY], k=seats)
        options = random_house_rules(game, seats, self.rng)
        self.sit_down(game.key, sitters, self.rng.randrange(1000), options)

    def wander(self):
        """To the screens that random input seldom finds."""
        game = self.rng.choice(list(GAMES))
        saves = self.app.saves.unfinished()
        routes = self.app.routes
        routes.to_home()
        self.rng.choice(
            [
                partial(routes.to_lesson, game=game),
                partial(routes.to_seats, game=game),
                *(partial(routes.to_saved_game, save=save) for save in saves[:1]),
                *(partial(routes.to_unfinished, game=save.record.game) for save in saves[:1]),
                routes.to_history,
                routes.to_scoreboard,
                routes.to_people,
                routes.to_night,
                routes.to_trail,
                partial(self.finish_stop, game),
                self.join_night,
                routes.to_settings,
            ]
        )()

    def finish_stop(self, game):
        """Or begins it, with its goals in the bar."""
        record = starred(game, self.rng.randint(1, 3))
        self.open(self.rng.choice([record, rematch(record)]))

    def join_night(self):
        """At its standings, or at its podium."""
        seats = [Seat(), *[Seat(level=Level.EASY)] * self.rng.randrange(2, 9)]
        self.app.night.keep(nights.plan(seats, ["jalape-no"] * self.rng.choice([1, 2])))
        nights.play(self.app.night, self.app.saves, [0])
        self.app.routes.to_night()

    def check_secrets(self):
        """A table is drawn from its view alone, so it is enough that the view is the right one."""
        if isinstance(scene := self.top, TableScene):
            people, view = truth(scene).people, scene.table.stage.view
            assert view.viewer in (ONLOOKER, *people)
            if scene.presenter.curtain is not None:
                assert view.viewer == ONLOOKER
            backs = (p for p in scene.table.stage.board.pieces if isinstance(p.picture, CardBack))
            assert not any(piece.about for piece in backs)

    def check_picture(self):
        """What is repeated from an earlier frame must be what would be painted afresh."""
        self.picture()
        self.play_legally()
        self.picture()
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()
        repeated = pygame.image.tobytes(self.picture(), "RGB")
        self.app.screen.attach(self.app.screen.target)
        assert repeated == pygame.image.tobytes(self.picture(), "RGB"), f"stale: {self.top}"

    def check_at_rest(self):
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()
        assert any(control.enabled for control in self.top.controls()), "no way on"
        assert_controls_are_named(self.top)
        if type(scene := self.top) is TableScene:
            presenter = scene.presenter
            waits = presenter.mode in (Mode.FINISHED, Mode.HANDING_OVER)
            assert waits or self.legal_offers(), "stuck"
            if not (presenter.feed.news or presenter.feed.window):
                assert_table_equals_its_view(scene)
            if not truth(scene).over:
                game_id = scene.runner.record.details.id
                (record,) = (each for each in saved() if each.details.id == game_id)
                assert record.end().view(0) == truth(scene).view(0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WILDTABLE_HOME=home)
        monkey = Monkey(arguments.seed)
        print(dict(monkey.run(arguments.events)))
        ended = [read_record(path) for path in monkey.app.folder.root.glob("history/*.json")]
        print(dict(Counter(sorted(record.game for record in ended if record.details.finished))))
