"""The loop that feeds the scenes with input and time."""

import sys
from collections.abc import Callable
from threading import Thread

import pygame

from game.ai.worker import Worker
from game.files.documents import DocumentError
from game.play.record import Record
from game.play.record_file import open_record
from game.storage.folder import Folder
from scenes.kit import theme
from scenes.kit.motion import ambience, timing
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.screen import WindowScreen
from scenes.kit.ui import inputs, signs
from scenes.shell import memory
from scenes.shell.app import App
from scenes.shell.input_router import InputRouter
from scenes.shell.navigation import Routes
from scenes.shell.pacer import FRAME, Pacer
from scenes.shell.window import WindowState, open_window, show, start_display

_SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0005
"""How long a background thread may hold the GIL. Windows rounds down to whole milliseconds."""


class Loop:
    """Owns the window, hands time to the scenes, and has them paint when a frame is needed."""

    def __init__(self, folder: Folder, worker: Worker, routes: Callable[[App], Routes]) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        memory.share_one_heap()
        start_display()
        pygame.font.init()
        self.screen = WindowScreen(PictureCache(), pygame.Surface((1, 1)))
        self.app = App(self.screen, folder, worker, routes)
        self.window = open_window(self.app.settings.window)
        self._window_state = WindowState(self.window, self.app.settings.maximised)
        self._router = InputRouter(self.app, self.window)
        self.pacer = Pacer(self.app.pads)
        self._exposed = self._launched = False
        self._preparer = Thread(target=self._prepare)
        self._fit_window()
        self.screen.target.fill(theme.NIGHT)
        self.app.routes.to_home()

    @property
    def busy(self) -> bool:
        """Whether anything moves that needs the full frame rate."""
        return (
            self._router.busy
            or self.app.scenes.busy
            or self.screen.unfinished
            or self.app.notices.busy
            or bool(self.app.reader and self.app.reader.busy)
        )

    @property
    def needs_frame(self) -> bool:
        return self.app.scenes.needs_frame or self.busy

    def open(self, record: Record) -> None:
        self.app.routes.to_record(record)

    def run(self) -> None:
        was_busy = True
        self.paint()  # At once, so that the launch does not begin by waiting for a frame.
        while self.app.running:
            # One frame more than seems needed, for a job that ended while the last was painted.
            busy = self.busy
            self.advance(self._wait(idle=not (busy or was_busy)))
            self.paint()
            was_busy = busy

    def advance(self, seconds: float) -> None:
        """Takes the waiting events, and lets time pass."""
        seconds = min(seconds, timing.LONGEST_FRAME)
        self._fit_window()
        if self._launched:
            self.app.pads.start()
        events = pygame.event.get()
        self._window_state.follow(events)
        for event in events:
            self._handle(event)
        self._router.update(seconds)
        self.app.scenes.update(seconds)
        if signs.last_device().is_pad:  # It has no pointer, so its place must always show.
            self.app.scenes.top.focus.show()
        self.app.sounds.music.play(self.app.scenes.music)
        if self.app.phones:
            self.app.phones.update()
        self.app.notices.update(seconds)
        self.app.update_reader(seconds)

    def paint(self) -> None:
        self._fit_window()
        if self.screen.waiting:
            if self._launched and self.app.scenes.dim_old_picture():
                self.window.flip()
            return
        with self.screen.picture_cache.paused():
            self._paint_frame()
        if not (self._launched or self.screen.unfinished):
            self._launched = True
            self._preparer.start()

    def close(self) -> None:
        if self._window_state.remember(self.app.settings):
            self.app.settings_changed()
        if self._preparer.is_alive():
            self._preparer.join()
        self.app.close()
        self.screen.picture_cache.close()
        self.window.destroy()
        memory.unsettle()

    def _wait(self, idle: bool) -> float:
        """Sleeps until the next frame is due, and gives the seconds to let pass in it."""
        if self.screen.waiting:
            self.screen.picture_cache.finish_prefetches(timeout=FRAME)
            return self.pacer.next_frame(0)
        if not idle:
            return self.pacer.next_frame()
        if self.needs_frame:
            # The sleep counts for the scenery alone, or a move would begin partway through.
            slept = self.pacer.next_input(within=1 / ambience.FRAMES_A_SECOND)
            self.app.ambience.update(slept - FRAME)
        else:
            self.pacer.next_input()
        return FRAME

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
        self.app.routes.prepare_tables()
        self.app.sounds.prepare()
        memory.settle()

    def _fit_window(self) -> None:
        settings, state = self.app.settings, self._window_state
        if state.full_screen != settings.full_screen:
            state.set_full_screen(settings.full_screen)
            if state.full_screen != settings.full_screen:
                self.app.toggle("full_screen")  # The system refused, so the setting goes back.
        surface = self.window.get_surface()
        if surface is not self.screen.target or surface.size != self.screen.size:
            self.screen.attach(surface)

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.app.routes.leave()
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.app.ambience.set_hidden(True)
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.app.ambience.set_hidden(False)
            case pygame.WINDOWSIZECHANGED:
                self.screen.attach(self.window.get_surface())
                self.app.scenes.handle(inputs.Interrupted())
            case pygame.DROPFILE:
                self._open_dropped(event.file)
        self._router.take(event)

    def _open_dropped(self, path: str) -> None:
        try:
            self.open(open_record(path))
        except DocumentError as error:
            self.app.notify(error.message)
