"""The loop that feeds the scenes with input and time."""

import sys
from collections.abc import Callable
from itertools import count
from threading import Thread

import pygame

from game.ai.worker import Worker
from game.files.documents import DocumentError
from game.play.record import Record
from game.play.record_file import open_record
from game.storage.folder import Folder
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import ambience, timing
from scenes.kit.render.picture_cache import PictureCache
from scenes.kit.render.screen import Screen
from scenes.kit.ui import inputs, signs
from scenes.kit.ui.actions import READING, Action
from scenes.kit.ui.inputs import Device, PadButton
from scenes.kit.ui.keyboard import Keyboard
from scenes.shell import memory, words
from scenes.shell.app import App
from scenes.shell.navigation import Routes
from scenes.shell.pads import PAD_EVENTS, Plug
from scenes.shell.window import WindowState, open_window, show, start_display

_FRAMES_A_SECOND = 60
_TICKS_A_SCENERY_FRAME = _FRAMES_A_SECOND // ambience.FRAMES_A_SECOND
_SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0005
"""How long a background thread may hold the GIL. Windows rounds down to whole milliseconds."""
_EVERYWHERE = (Action.FULL_SCREEN, *READING)
"""These work in a text box too, unless their key types."""


class Loop:
    """Owns the window, and hands events, time and frames to the scenes."""

    def __init__(self, folder: Folder, worker: Worker, routes: Callable[[App], Routes]) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        memory.keep_heap_small()
        start_display()
        pygame.font.init()
        self.screen = Screen(PictureCache(), pygame.Surface((1, 1)))
        self.app = App(self.screen, folder, worker, routes)
        self.window = open_window(self.app.settings.window)
        self._window_state = WindowState(self.window, self.app.settings.maximised)
        self._keyboard = Keyboard()
        self._use(Device.MOUSE)
        self._typing_in: Box | None = None
        self._exposed = self._launched = False
        self._preparer = Thread(target=self._prepare)
        self._fit_window()
        self.screen.target.fill(theme.NIGHT)
        self.app.routes.to_home()

    @property
    def busy(self) -> bool:
        """Whether anything moves that needs the full frame rate."""
        return (
            self._keyboard.repeating
            or self.app.pads.busy
            or self.app.scenes.busy
            or self.screen.unfinished
            or self.app.notices.busy
            or bool(self.app.reader and self.app.reader.busy)
        )

    @property
    def needs_frame(self) -> bool:
        return self.busy or self.app.scenes.needs_frame

    def open(self, record: Record) -> None:
        self.app.routes.to_record(record)

    def run(self) -> None:
        clock, was_busy = pygame.Clock(), True
        self.paint()  # At once, so that the launch does not begin by waiting for a frame.
        while self.app.running:
            # One frame more than seems needed, for a job that ended while the last was painted.
            busy = self.busy
            self.advance(self._wait(clock, idle=not (busy or was_busy)))
            self.paint()
            was_busy = busy

    def advance(self, seconds: float) -> None:
        """Takes the waiting events, and lets time pass."""
        seconds = min(seconds, timing.LONGEST_FRAME)
        self._fit_window()
        events = pygame.event.get()
        self._window_state.follow(events)
        for event in events:
            self._handle(event)
        if repeated := self._keyboard.repeat(seconds):
            self._handle_input(repeated)
        from_pads = False
        for news in self.app.pads.news(seconds):
            self._handle_pad(news)
            from_pads = True
        if events or repeated or from_pads:
            self._fit_text_input()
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
            self.app.pads.start()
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

    def _wait(self, clock: pygame.Clock, idle: bool) -> float:
        """Until the next frame is due. Gives the seconds that it must show."""
        if self.screen.waiting:
            self.screen.picture_cache.finish_prefetches(timeout=1 / _FRAMES_A_SECOND)
            return clock.tick() / 1000
        # `event.wait` would look a thousand times a second, at several times the cost.
        lively, milliseconds = self.needs_frame, 0
        for tick in count(1):
            milliseconds = clock.tick(_FRAMES_A_SECOND) + milliseconds * lively
            if not idle or self.has_input() or (lively and tick == _TICKS_A_SCENERY_FRAME):
                break
        return milliseconds / 1000

    def has_input(self) -> bool:
        """A stick at rest still reports, and that must not cost a frame."""
        for event in pygame.event.get(PAD_EVENTS):
            self.app.pads.take(event)
        return self.app.pads.busy or pygame.event.peek(pump=False)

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
                self._toggle_full_screen()  # The system refused, so the setting goes back.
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
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.release_all()
                self.app.pads.stop_repeating()
                self.app.scenes.handle(inputs.Interrupted())
            case pygame.DROPFILE:
                self._open_dropped(event.file)
            case kind if kind in PAD_EVENTS:
                self.app.pads.take(event)
            case _ if translated := inputs.translate(event, self._on_stage):
                self._handle_input(self._keyboard.admit(translated))

    def _handle_input(self, event: inputs.Input | inputs.Typing | None) -> None:
        self.app.ambience.stir()
        self._tell_reader(event)
        if isinstance(event, inputs.Key | inputs.Chord):
            self._handle_key(event)
        elif isinstance(event, inputs.Typing):
            self.app.scenes.top.type(event)
        elif event:
            self._use(Device.MOUSE)
            self.app.scenes.handle(event)

    def _handle_key(self, key: inputs.Key | inputs.Chord) -> None:
        top, action = self.app.scenes.top, self.app.bindings.action_for(key)
        if top.capture(key):
            return
        everywhere = action in _EVERYWHERE and not (isinstance(key, inputs.Key) and key.types)
        if (everywhere or not top.type(key)) and action:
            self._use(Device.KEYBOARD)
            self._act(action)

    def _handle_pad(self, news: PadButton | Plug) -> None:
        app, top = self.app, self.app.scenes.top
        app.ambience.stir()
        if isinstance(news, PadButton):
            self._tell_reader(news)
            self._use(app.pads.device or Device.PAD)
            if not top.capture(news) and (action := app.bindings.action_for(news)):
                self._act_by_pad(action)
            return
        app.notify(words.PAD_IN if news is Plug.IN else words.PAD_OUT)
        if signs.last_device().is_pad and not app.pads.device:
            self._use(Device.MOUSE)
            top.pad_lost()

    def _act_by_pad(self, action: Action) -> None:
        top = self.app.scenes.top
        if action is Action.CONFIRM and (field := top.text_field):
            from scenes.shell.letters import LettersDialog

            self.app.scenes.push(LettersDialog(self.app, top, field))
        else:
            self._act(action)

    def _use(self, device: Device) -> None:
        if device.is_pad != signs.last_device().is_pad:
            # The system takes a person who only uses a pad for absent.
            pygame.display.set_allow_screensaver(not device.is_pad)
            pygame.mouse.set_visible(not device.is_pad)
        signs.use_device(device)

    def _act(self, action: Action) -> None:
        if action is Action.FULL_SCREEN:
            self._toggle_full_screen()
        elif action in READING:
            self.app.read_aloud(action)
        elif action is Action.MUTE:
            self.app.toggle_mute()
        else:
            self._tell_reader(action)
            self.app.scenes.handle(action)

    def _tell_reader(self, event: inputs.Input | inputs.Typing | PadButton | None) -> None:
        if self.app.reader and event:
            self.app.reader.notice(event)

    def _toggle_full_screen(self) -> None:
        self.app.settings.full_screen = not self.app.settings.full_screen
        self.app.settings_changed()

    def _fit_text_input(self) -> None:
        """Text input is on only in a text box. Elsewhere an input method would take the keys."""
        field = self.app.scenes.top.text_field
        box = field.box if field else None
        if self._typing_in not in (None, box):
            pygame.key.stop_text_input()  # This also drops what was being composed.
        if box:
            x, y = (side / self._density for side in self.screen.to_pixel((box.x, box.y)))
            zoom = self.screen.scale / self._density
            pygame.key.set_text_input_rect((x, y, box.w * zoom, box.h * zoom))
            if box != self._typing_in:
                pygame.key.start_text_input()
        self._typing_in = box

    def _open_dropped(self, path: str) -> None:
        try:
            self.open(open_record(path))
        except DocumentError as error:
            self.app.notify(error.message)

    @property
    def _density(self) -> float:
        """On a high-density display the system measures in points, not pixels."""
        return self.screen.size[0] / self.window.size[0]

    def _on_stage(self, position: Point) -> Point:
        return self.screen.to_stage((position[0] * self._density, position[1] * self._density))
