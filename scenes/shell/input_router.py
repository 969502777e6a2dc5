"""Takes what people do with the mouse, the keys and the pads to whoever should hear of it."""

import pygame

from scenes.kit.geometry import Box, Point
from scenes.kit.ui import inputs, signs
from scenes.kit.ui.actions import READING, Action
from scenes.kit.ui.inputs import Chord, Device, Input, Interrupted, Key, PadButton, Typing
from scenes.kit.ui.keyboard import Keyboard
from scenes.shell import words
from scenes.shell.app import App
from scenes.shell.pads import PAD_EVENTS, Plug

_EVERYWHERE = (Action.FULL_SCREEN, *READING)
"""These work in a text box too, unless their key types."""


class InputRouter:
    """Turns presses into actions, answers those of the whole app, and gives scenes the rest."""

    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._keyboard = Keyboard()
        self._typing_in: Box | None = None
        self._had_input = False
        self._use(Device.MOUSE)

    @property
    def busy(self) -> bool:
        """Whether a held key or a pad has more to come."""
        return self._keyboard.repeating or self._app.pads.busy

    def take(self, event: pygame.Event) -> None:
        self._had_input = True
        if event.type == pygame.WINDOWFOCUSLOST:
            self._keyboard.release_all()
            self._app.pads.stop_repeating()
            self._app.scenes.handle(Interrupted())
        elif event.type in PAD_EVENTS:
            self._app.pads.take(event)
        elif translated := inputs.translate(event, self._on_stage):
            self._handle(self._keyboard.admit(translated))

    def update(self, seconds: float) -> None:
        """Call this after a frame's events. It brings the repeats, and what the pads have done."""
        if repeated := self._keyboard.repeat(seconds):
            self._had_input = True
            self._handle(repeated)
        for news in self._app.pads.news(seconds):
            self._had_input = True
            self._handle_pad(news)
        if self._had_input:
            self._had_input = False
            self._fit_text_input()

    def _handle(self, event: Input | Typing | None) -> None:
        self._app.ambience.stir()
        if not event:
            return
        self._tell_reader(event)
        if isinstance(event, Key | Chord):
            self._handle_key(event)
        elif isinstance(event, Typing):
            self._app.scenes.top.type(event)
        else:
            self._use(Device.MOUSE)
            self._app.scenes.handle(event)

    def _handle_key(self, key: Key | Chord) -> None:
        top, action = self._app.scenes.top, self._app.bindings.action_for(key)
        if top.capture(key):
            return
        everywhere = action in _EVERYWHERE and not (isinstance(key, Key) and key.types)
        if (everywhere or not top.type(key)) and action:
            self._use(Device.KEYBOARD)
            self._act(action)

    def _handle_pad(self, news: PadButton | Plug) -> None:
        app, top = self._app, self._app.scenes.top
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
        top = self._app.scenes.top
        if action is Action.CONFIRM and (field := top.text_field):
            from scenes.shell.letters import LettersDialog

            self._app.scenes.push(LettersDialog(self._app, top, field))
        else:
            self._act(action)

    def _act(self, action: Action) -> None:
        app = self._app
        if action is Action.FULL_SCREEN:
            app.toggle("full_screen")
        elif action is Action.MUTE:
            app.toggle("muted")
        elif action is Action.READ_ALOUD:
            app.toggle("read_aloud")
        elif action not in READING:
            self._tell_reader(action)
            app.scenes.handle(action)
        elif app.reader and app.settings.read_aloud:
            app.reader.answer(action)
        elif action is Action.SAY_AGAIN:
            app.notices.show_again()

    def _use(self, device: Device) -> None:
        if device.is_pad != signs.last_device().is_pad:
            # The system does not count a pad as activity, and would start the screen saver.
            pygame.display.set_allow_screensaver(not device.is_pad)
            pygame.mouse.set_visible(not device.is_pad)
        signs.use_device(device)

    def _tell_reader(self, event: Input | Typing | PadButton) -> None:
        if self._app.reader:
            self._app.reader.notice(event)

    def _fit_text_input(self) -> None:
        """Text input is on only in a text box. Elsewhere an input method would take the keys."""
        screen, field = self._app.screen, self._app.scenes.top.text_field
        box = field.box if field else None
        if self._typing_in not in (None, box):
            pygame.key.stop_text_input()  # This also drops what was being composed.
        if box:
            x, y = (side / self._density for side in screen.to_pixel((box.x, box.y)))
            zoom = screen.scale / self._density
            pygame.key.set_text_input_rect((x, y, box.w * zoom, box.h * zoom))
            if box != self._typing_in:
                pygame.key.start_text_input()
        self._typing_in = box

    @property
    def _density(self) -> float:
        """On a high-density display the system measures in points, not pixels."""
        return self._app.screen.size[0] / self._window.size[0]

    def _on_stage(self, position: Point) -> Point:
        x, y = (side * self._density for side in position)
        return self._app.screen.to_stage((x, y))
