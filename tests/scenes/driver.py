"""Drives the real loop, with no screen, through posted mouse and key events."""

from types import SimpleNamespace

import pygame

from game.match import Match
from game.rules import Step
from game.seating import Seat
from game.storage.folder import Folder, data_folder
from game.storage.settings import Speed
from scenes.loop import Loop
from scenes.tables.offers import Choice
from scenes.tables.scene import TableScene
from scenes.tables.summary import SummaryScene
from scenes.tables.victory import VictoryScene

FRAME = 0.05


class InlineWorker:
    """Runs each job at once, in this process."""

    def start(self):
        pass

    def submit(self, function, *args):
        return SimpleNamespace(done=True, result=function(*args), progress=1, cancel=lambda: None)


class Driver:
    def __init__(self, size=(1280, 720), speed=Speed.INSTANT, worker=None):
        self.loop = Loop(Folder(data_folder()), worker or InlineWorker())
        self.app = self.loop.app
        self.app.speed_override = speed
        self.resize(size)
        self.wait()

    def close(self):
        self.loop.close()
        pygame.event.clear()

    @property
    def top(self):
        return self.app.scenes.top

    @property
    def scene(self):
        """The table's scene, whatever lies on top of it."""
        return next(each for each in self.app.scenes.stack[::-1] if isinstance(each, TableScene))

    def sit_down(self, game, sitters, seed=1, options=None):
        """`sitters` holds None for a person, or a level."""
        self.open(Match.new(game, [Seat(level=each) for each in sitters], options, seed).record)

    def open(self, record):
        self.loop.open(record)
        self.wait()

    def step(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self.loop.advance(seconds)
            self.app.finish_writing()

    def wait(self, limit=50_000):
        """Until nothing more happens without input."""
        for _ in range(limit):
            self.step()
            if not self.app.scenes.restless:
                return
        raise AssertionError(f"{self.top} never comes to rest")

    def picture(self):
        self.app.screen.gallery.finish_orders()
        self.loop.paint()
        while self.app.screen.unfinished:
            self.app.screen.gallery.finish_orders()
            self.loop.paint()
        return self.app.screen.target.copy()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.step(seconds=0.01)

    def resize(self, size):
        self.loop.window.size = size
        self.step()

    def move(self, at):
        self.pointer = self.app.screen.to_pixel(at)
        self.post(pygame.MOUSEMOTION, pos=self.pointer)

    def press(self, at, button=1):
        self.move(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.app.screen.to_pixel(at), button=button)

    def release(self, at, button=1):
        self.post(pygame.MOUSEBUTTONUP, pos=self.app.screen.to_pixel(at), button=button)

    def click(self, at, button=1):
        self.press(at, button)
        self.release(at, button)

    def drag(self, start, end):
        self.press(start)
        self.move((start[0] + 20, start[1] - 20))
        self.move(end)
        self.release(end)

    def key(self, code, mod=0, scancode=0, text="", held=0):
        """`text` is what the system types for the key, and `held` is in frames."""
        self.post(pygame.KEYDOWN, key=code, mod=mod, scancode=scancode)
        if text:
            self.type(text)
        self.step(held)
        self.post(pygame.KEYUP, key=code, mod=mod, scancode=scancode)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def control(self, label, index=0):
        return [each for each in self.top.controls() if each.label == label][index]

    def choose(self, label, index=0):
        """Clicks the control with this label."""
        self.click(self.control(label, index).box.center)
        self.wait()

    def grip(self, piece):
        """A point at which the piece is not covered by another."""
        board = self.scene.table.board
        points = (piece.box.at(x / 20, y) for y in (0.5, 0.2, 0.8) for x in (10, *range(1, 20)))
        return next(p for p in points if (hit := board.sprite_at(p)) and hit.piece == piece)

    def legal_offers(self):
        return [offer for offer in self.scene.director.offers if not offer.refusal]

    def decisive_offers(self):
        """Steps, if any are on offer: random changes to a half-made choice can dither for long."""
        offers = self.legal_offers()
        return [offer for offer in offers if isinstance(offer.act, Step)] or offers

    def by_drag(self, offer):
        if isinstance(offer, Choice) or not offer.target:
            self.by_click(offer)
        else:
            self.drag(self.grip(offer.piece), offer.target.center)

    def by_click(self, offer):
        self.click(offer.box.center if isinstance(offer, Choice) else self.grip(offer.piece))
        if self.scene.handling.chosen:
            self.click(offer.target.center)

    def by_keyboard(self, offer):
        self.tab_to(offer.box if isinstance(offer, Choice) else offer.piece.box)
        if self.scene.handling.chosen:
            self.tab_to(offer.target)

    def tab_to(self, box):
        """Tabs until the focus is on the box, and presses Enter."""
        for _ in range(len(self.top.controls()) + 1):
            self.key(pygame.K_TAB)
            if self.top.focus.box == box:
                return self.key(pygame.K_RETURN)
        raise AssertionError(f"the keyboard cannot reach {box}")

    def play_on(self, means, rng, limit=5000):
        """Plays to the end by random legal offers. Yields whenever a person is being asked."""
        for _ in range(limit):
            self.wait()
            if isinstance(self.top, VictoryScene):
                return
            if isinstance(self.top, SummaryScene) or not self.scene.director.offers:
                button = self.top.focus.current(self.top.controls())
                if means == self.by_keyboard:
                    self.tab_to(button.box)
                else:
                    self.click(button.box.center)
            else:
                yield self.scene
                means(rng.choice(self.decisive_offers()))
        raise AssertionError("the game does not end")
