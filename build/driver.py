"""Drives the real loop through posted mouse and key events, for tests, benchmarks and pictures."""

import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pygame

from build.inline_worker import InlineWorker
from build.recording_voice import RecordingVoice
from game.ai.levels import Level
from game.ai.worker import Worker
from game.play.match import Match
from game.play.record import Record
from game.play.seating import Seat
from game.rules import GAMES, Options, Step
from game.storage.folder import Folder, data_folder
from game.storage.settings import Speed
from game.text import Words
from scenes.kit.geometry import Box, Point, between
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.timing import ease_in_out
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.widgets import Control
from scenes.routes import AppRoutes
from scenes.shell.loop import Loop
from scenes.table.dialogs.victory import VictoryScene
from scenes.table.offers import Choice, Offer
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Mode
from scenes.table.scene import TableScene

FRAME = 0.05
"""The time that a step lets pass, which is as much as the loop takes at once."""
REAL_FRAME = 1 / 60
_DRAG_FRAMES = 36
_PAUSE_FRAMES = 18


class Driver:
    """Plays the app as a person would. It paints only when it is asked for a frame or a picture."""

    def __init__(
        self,
        size: tuple[int, int] = (1280, 720),
        speed: Speed | None = Speed.INSTANT,
        worker: Worker | None = None,
        home: Path | None = None,
        lively: bool = False,
    ) -> None:
        """Unless `lively`, scenery stands still, so that equal positions give equal pictures."""
        self.voice = RecordingVoice()
        routes = partial(AppRoutes, voice=self.voice)
        self.loop = Loop(Folder(home or data_folder()), worker or InlineWorker(), routes)
        self.app = self.loop.app
        self.app.speed_override = speed
        self.pointer: Point = (0, 0)
        """In pixels."""
        self._lively = lively
        self.resize(size)
        self.wait()

    def close(self) -> None:
        self.loop.close()
        pygame.event.clear()

    @property
    def top(self) -> Scene:
        return self.app.scenes.top

    @property
    def scene(self) -> PlayableTable:
        """The table's scene, whatever lies on top of it."""
        return next(s for s in reversed(self.app.scenes.stack) if isinstance(s, PlayableTable))

    @property
    def record(self) -> Record:
        """Of the game that is being played."""
        assert isinstance(self.scene, TableScene)
        return self.scene.runner.record

    def sit_down(
        self,
        game: str,
        sitters: Sequence[Level | None],
        seed: int = 1,
        options: Options | None = None,
    ) -> None:
        """`sitters` holds None for a person."""
        self.open(Match.new(game, [Seat(level=each) for each in sitters], options, seed).record)

    def open(self, record: Record) -> None:
        self.loop.open(record)
        self.wait()

    # Time.

    def step(self, frames: int = 1, seconds: float = FRAME) -> None:
        for _ in range(frames):
            self._advance(seconds)
            self.app.finish_writing()

    def wait(self, limit: int = 50_000) -> None:
        """Until nothing more happens without input."""
        for _ in range(limit):
            self.step()
            if not self.app.scenes.busy:
                return
        raise AssertionError(f"{self.top} never comes to rest")

    def frame(self, seconds: float = REAL_FRAME) -> None:
        """As the loop itself makes one."""
        self._advance(seconds)
        self.loop.paint()

    def come_to_rest(self) -> None:
        """As `wait`, but painting every frame, and for as long as a real worker takes."""
        self.frame()
        while self.loop.busy:
            self.app.screen.picture_cache.finish_prefetches()
            self.frame(FRAME)

    def picture(self) -> pygame.Surface:
        self.app.screen.picture_cache.finish_prefetches()
        self.loop.paint()
        while self.app.screen.unfinished:
            self.app.screen.picture_cache.finish_prefetches()
            self.loop.paint()
        return self.app.screen.target.copy()

    def _advance(self, seconds: float) -> None:
        if not self._lively:
            self.app.ambience.set_reduced(True)
        self.loop.advance(seconds)

    # Events.

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        self.step(seconds=0.01)

    def resize(self, size: tuple[int, int]) -> None:
        self.loop.window.size = size
        self.step()

    def move(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self._point_at(at))

    def press(self, at: Point, button: int = 1) -> None:
        self.move(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._point_at(at), button=button)

    def release(self, at: Point, button: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._point_at(at), button=button)

    def click(self, at: Point, button: int = 1) -> None:
        self.press(at, button)
        self.release(at, button)

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.move((start[0] + 20, start[1] - 20))
        self.move(end)
        self.release(end)

    def key(
        self, code: int, mod: int = 0, scancode: int = 0, text: str = "", held: int = 0
    ) -> None:
        """`text` is what the system types for the key, and `held` is in frames."""
        self.post(pygame.KEYDOWN, key=code, mod=mod, scancode=scancode)
        if text:
            self.type(text)
        self.step(held)
        self.post(pygame.KEYUP, key=code, mod=mod, scancode=scancode)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    # Controls and offers.

    def control(self, label: Words, index: int = 0) -> Control:
        return [each for each in self.top.controls() if str(each.label) == str(label)][index]

    def choose(self, label: Words, index: int = 0) -> None:
        """Clicks the control with this label."""
        self.click(self.control(label, index).box.center)
        self.wait()

    def grip(self, piece: Piece) -> Point:
        """A point at which the piece is not covered by another."""
        board = self.scene.table.stage.board
        points = (piece.box.at(x / 20, y) for y in (0.5, 0.2, 0.8) for x in (10, *range(1, 20)))
        return next(p for p in points if (hit := board.sprite_at(p)) and hit.piece == piece)

    def legal_offers(self) -> list[Offer]:
        return [offer for offer in self.scene.presenter.offers if not offer.refusal]

    def decisive_offers(self) -> list[Offer]:
        """Steps, if any are on offer: random changes to a half-made choice can dither for long."""
        offers = self.legal_offers()
        return [offer for offer in offers if isinstance(offer.act, Step)] or offers

    def by_drag(self, offer: Offer) -> None:
        if isinstance(offer, Choice) or not offer.target:
            self.by_click(offer)
        else:
            self.drag(self.grip(offer.piece), offer.target.center)

    def by_click(self, offer: Offer) -> None:
        self.click(offer.box.center if isinstance(offer, Choice) else self.grip(offer.piece))
        if self.scene.piece_input.chosen and not isinstance(offer, Choice) and offer.target:
            self.click(offer.target.center)

    def by_keyboard(self, offer: Offer) -> None:
        self.tab_to(offer.box if isinstance(offer, Choice) else offer.piece.box)
        if self.scene.piece_input.chosen and not isinstance(offer, Choice) and offer.target:
            self.tab_to(offer.target)

    def tab_to(self, box: Box) -> None:
        """Tabs until the focus is on the box, and presses Enter."""
        for _ in range(len(self.top.controls()) + 1):
            self.key(pygame.K_TAB)
            if (focused := self.top.focus.current(self.top.controls())) and focused.box == box:
                return self.key(pygame.K_RETURN)
        raise AssertionError(f"the keyboard cannot reach {box}")

    # Whole games.

    def play_on(
        self,
        means: Callable[[Offer], None],
        rng: Random,
        limit: int = 5000,
        press: Callable[[Box], None] | None = None,
    ) -> Iterator[PlayableTable]:
        """Plays to the end by random legal offers. Yields whenever a person is being asked.

        `press` is for the buttons of curtains and dialogs, if not the mouse or the keyboard.
        """
        for _ in range(limit):
            self.wait()
            if isinstance(self.top, VictoryScene):
                return
            if not (button := self._way_on()):
                yield self.scene
                means(rng.choice(self.decisive_offers()))
            elif press:
                press(button.box)
            elif means == self.by_keyboard:
                self.tab_to(button.box)
            else:
                self.click(button.box.center)
        raise AssertionError("the game does not end")

    def playing(self, rng: Random) -> Iterator[None]:
        """As `play_on`, at a person's pace. The caller makes a frame after each yield."""
        scene, waited = self.scene, 0
        while scene.presenter.mode is not Mode.FINISHED:
            asked = scene.presenter.offers or scene.presenter.curtain is not None
            waited = waited + 1 if asked or self.top is not scene else 0
            if waited > _PAUSE_FRAMES:
                waited = 0
                if button := self._way_on():
                    yield from self._dragging(button.box.center, button.box.center, 1)
                elif offers := self.decisive_offers():
                    yield from self._taking(rng.choice(offers), rng)
            yield

    def _way_on(self) -> Control | None:
        """The button of a dialog or a curtain that stands in the game's way."""
        asked = self.top is self.scene and self.scene.presenter.mode is Mode.ASKING
        return None if asked else self.top.focus.current(self.top.controls())

    def _taking(self, offer: Offer, rng: Random) -> Iterator[None]:
        if isinstance(offer, Choice):
            return self._dragging(offer.box.center, offer.box.center, 1)
        grip = offer.piece.box.at(rng.uniform(0.15, 0.5), 0.4)
        return self._dragging(grip, offer.target.center if offer.target else grip, _DRAG_FRAMES)

    def _dragging(self, start: Point, end: Point, frames: int) -> Iterator[None]:
        def send(kind: int, at: Point) -> None:
            pygame.event.post(pygame.Event(kind, pos=self._point_at(at), button=1))

        send(pygame.MOUSEMOTION, start)
        send(pygame.MOUSEBUTTONDOWN, start)
        for frame in range(1, frames + 1):
            send(pygame.MOUSEMOTION, between(start, end, ease_in_out(frame / frames)))
            yield
        send(pygame.MOUSEBUTTONUP, end)
        yield

    def _point_at(self, at: Point) -> Point:
        """Where the system would report the pointer: in points, on a high-density display."""
        self.pointer = x, y = self.app.screen.to_pixel(at)
        density = self.app.screen.size[0] / self.loop.window.size[0]
        return x / density, y / density


def fullest_game(game: str, seats: Sequence[Seat], seed: int = 1) -> Record:
    """A new game with the hippies, if the game has them for this many seats."""
    options = GAMES[game].house_rules({"hippies": True}, len(seats))
    return Match.new(game, seats, options, seed).record


def person_against(level: Level, players: int, name: str = "") -> list[Seat]:
    return [Seat(name), *[Seat(level=level)] * (players - 1)]


@contextmanager
def real_app(size: tuple[int, int]) -> Iterator[Driver]:
    """The app on its home screen, with its real worker and an empty data folder."""
    # The worker loads the main module again: let that be the app's, and not this script's pygame.
    sys.modules["__main__"].__spec__ = find_spec("scenes.cli")
    worker = Worker()
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(size, None, worker, Path(home), lively=True)
        try:
            yield driver
        finally:
            driver.close()
            worker.close()
