"""The loop that feeds the scenes with input and time."""

import os
import sys
from threading import Thread

import pygame

from game.ai.worker import Worker
from game.record import Record
from game.storage.folder import Folder, data_folder
from game.storage.settings import Speed
from scenes import routes
from scenes.app import App
from scenes.commands.common import CommandError, load
from scenes.crash import report_crash
from scenes.kit import inputs, memory, theme, timing
from scenes.kit.gallery import Gallery
from scenes.kit.geometry import Point
from scenes.kit.screen import Screen
from scenes.menus.home import HomeScene
from scenes.window import open_window, show

_FRAMES_A_SECOND = 60


def run_app(record: Record | None, speed: Speed | None) -> None:
    worker = Worker()
    loop = Loop(Folder(data_folder()), worker)
    try:
        loop.app.speed_override = speed
        if record:
            loop.open(record)
        loop.run()
    except Exception as error:
        records = [scene.match.record for scene in loop.app.scenes.stack if hasattr(scene, "match")]
        report_crash(error, records[-1] if records else record)
        raise SystemExit(1) from error
    finally:
        loop.close()
        worker.close()
        pygame.quit()


class Loop:
    def __init__(self, folder: Folder, worker: Worker) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # The thread that draws pictures in the background must hand Python back promptly.
        sys.setswitchinterval(0.0005)
        memory.keep_heap_small()
        pygame.display.init()
        pygame.font.init()
        self.screen = Screen(Gallery(), pygame.Surface((1, 1)))
        self.app = App(self.screen, folder, worker)
        self.window = open_window(self.app.settings.window)
        self._full_screen = False
        self._exposed = self._launched = False
        self._preparer = Thread(target=self._prepare)
        self._fit_window()
        self.screen.target.fill(theme.NIGHT)
        self.app.scenes.push(HomeScene(self.app))

    @property
    def restless(self) -> bool:
        return self.app.scenes.restless or self.screen.unfinished or self.app.notices.restless

    def open(self, record: Record) -> None:
        routes.to_record(self.app, record)

    def run(self) -> None:
        clock, was_restless = pygame.Clock(), True
        self.paint()  # At once, so that the launch does not begin by waiting for a frame.
        while self.app.running:
            # One frame more than seems needed, for a job that ended while the last was painted.
            restless = self.restless
            self.advance(self._wait(clock, idle=not (restless or was_restless)))
            self.paint()
            was_restless = restless

    def advance(self, seconds: float) -> None:
        """Takes the waiting events, and lets time pass."""
        seconds = min(seconds, timing.LONGEST_FRAME)
        self._fit_window()
        for event in pygame.event.get():
            self._handle(event)
        self.app.scenes.update(seconds)
        self.app.notices.update(seconds)

    def paint(self) -> None:
        self._fit_window()
        if self.screen.waiting:
            if self._launched and self.app.scenes.show_life():
                self.window.flip()
            return
        with self.screen.gallery.undisturbed():
            self._paint_frame()
        if not (self._launched or self.screen.unfinished):
            self._launched = True
            self._preparer.start()

    def close(self) -> None:
        if not self._full_screen and self.window.size != self.app.settings.window:
            self.app.settings.window = self.window.size
            self.app.settings_changed()
        if self._preparer.is_alive():
            self._preparer.join()
        self.app.close()
        self.screen.gallery.close()
        self.window.destroy()
        memory.unsettle()

    def _wait(self, clock: pygame.Clock, idle: bool) -> float:
        """Until the next frame is due. Gives the seconds that it must show."""
        if self.screen.waiting:
            self.screen.gallery.finish_orders(timeout=1 / _FRAMES_A_SECOND)
            return clock.tick() / 1000
        # `event.wait` would look a thousand times a second, at several times the cost.
        while True:
            milliseconds = clock.tick(_FRAMES_A_SECOND)
            if not idle or pygame.event.peek():
                return milliseconds / 1000

    def _paint_frame(self) -> None:
        self.screen.begin()
        self.app.scenes.paint()
        self.app.notices.paint(self.screen)
        changed = self.screen.end()
        if self._exposed:
            changed, self._exposed = [self.screen.target.get_rect()], False
        if changed:
            show(self.window, changed)

    def _prepare(self) -> None:
        """What can wait until the home screen shows, but would hold up the first table."""
        self.app.worker.start()
        routes.prepare_tables()
        self.app.sounds.prepare()
        memory.settle()

    def _fit_window(self) -> None:
        if self._full_screen != self.app.settings.full_screen:
            self._full_screen = self.app.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        surface = self.window.get_surface()
        if surface is not self.screen.target or surface.size != self.screen.size:
            self.screen.attach(surface)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                routes.leave(self.app)
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED:
                self.screen.attach(self.window.get_surface())
                self.app.scenes.handle(inputs.Interrupted())
            case pygame.WINDOWFOCUSLOST:
                self.app.keys_down.clear()
                self.app.scenes.handle(inputs.Interrupted())
            case pygame.DROPFILE:
                self._open_dropped(event.file)
            case pygame.KEYUP:
                self.app.keys_down.discard(event.key)
            case pygame.KEYDOWN if event.key == pygame.K_F11:
                self.app.settings.full_screen = not self.app.settings.full_screen
                self.app.settings_changed()
            case _ if translated := inputs.translate(event, self._on_stage):
                if isinstance(translated, inputs.Key):
                    self.app.keys_down.add(translated.code)
                self.app.scenes.handle(translated)

    def _open_dropped(self, path: str) -> None:
        try:
            self.open(load(path))
        except CommandError as error:
            self.app.notify(str(error))

    def _on_stage(self, position: Point) -> Point:
        # On a high-density display the pointer is reported in points, not pixels.
        density = self.screen.size[0] / self.window.size[0]
        return self.screen.to_stage((position[0] * density, position[1] * density))
