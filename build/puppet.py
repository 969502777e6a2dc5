"""Plays the real app through posted pointer events, for the benchmark and the screenshots."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pygame

from game.ai.levels import Level
from game.ai.worker import Worker
from game.match import Match
from game.rules import GAMES, Step
from game.seating import Seat
from game.storage.folder import Folder
from scenes.kit.geometry import Point, between
from scenes.kit.timing import ease_in_out
from scenes.loop import Loop
from scenes.tables.offers import Choice, Offer
from scenes.tables.scene import TableScene

FRAME = 1 / 60
_DRAG_FRAMES = 36
_PAUSE_FRAMES = 18


class Puppet:
    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.app = loop.app
        self.pointer: Point = (640, 60)
        self.rng = Random(0)

    @property
    def table_scene(self) -> TableScene:
        return next(each for each in self.app.scenes.stack if isinstance(each, TableScene))

    def sit_down(self, game: str, seats: Sequence[Seat], seed: int = 1) -> None:
        options = {name: True for name, n in GAMES[game].options.items() if len(seats) >= n}
        self.loop.open(Match.new(game, seats, options, seed).record)

    def frame(self, seconds: float = FRAME) -> None:
        self.loop.advance(seconds)
        self.loop.paint()

    def come_to_rest(self) -> None:
        self.frame()
        while self.loop.restless:
            self.app.screen.gallery.finish_orders()
            self.frame(3 * FRAME)

    def playing(self) -> Iterator[None]:
        """Yields once a frame, and between frames makes random legal moves, until the end."""
        scene, waited = self.table_scene, 0
        while not scene.director.finished:
            top = self.app.scenes.top
            waited = waited + 1 if top is not scene or scene.director.waiting else 0
            if waited > _PAUSE_FRAMES:
                waited = 0
                offers = [each for each in scene.director.offers if not each.refusal]
                if offers and top is scene:
                    steps = [each for each in offers if isinstance(each.act, Step)]
                    yield from self.taking(self.rng.choice(steps or offers))
                elif button := top.focus.current(top.controls()):
                    yield from self.dragging(button.box.center, button.box.center, 1)
            yield

    def taking(self, offer: Offer) -> Iterator[None]:
        if isinstance(offer, Choice):
            return self.dragging(offer.box.center, offer.box.center, 1)
        grip = offer.piece.box.at(self.rng.uniform(0.15, 0.5), 0.4)
        return self.dragging(grip, offer.target.center if offer.target else grip, _DRAG_FRAMES)

    def dragging(self, start: Point, end: Point, frames: int) -> Iterator[None]:
        self.post(pygame.MOUSEMOTION, start)
        self.post(pygame.MOUSEBUTTONDOWN, start)
        for frame in range(1, frames + 1):
            self.post(pygame.MOUSEMOTION, between(start, end, ease_in_out(frame / frames)))
            yield
        self.post(pygame.MOUSEBUTTONUP, end)
        yield

    def post(self, kind: int, at: Point) -> None:
        self.pointer = at
        density = self.app.screen.size[0] / self.loop.window.size[0]
        x, y = self.app.screen.to_pixel(at)
        pygame.event.post(pygame.Event(kind, pos=(x / density, y / density), button=1))


def person_against(level: Level, players: int, name: str = "") -> list[Seat]:
    return [Seat(name), *[Seat(level=level)] * (players - 1)]


@contextmanager
def puppet(size: tuple[int, int]) -> Iterator[Puppet]:
    """The app on its home screen, with an empty data folder."""
    # The worker loads the main module again: let that be the app's, and not this script's pygame.
    sys.modules["__main__"].__spec__ = find_spec("scenes.cli")
    worker = Worker()
    with tempfile.TemporaryDirectory() as home:
        loop = Loop(Folder(Path(home)), worker)
        loop.window.size = size
        try:
            yield Puppet(loop)
        finally:
            loop.close()
            worker.close()
            pygame.event.clear()
