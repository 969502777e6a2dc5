"""What the scenes share: the stack, the settings, the files, the sounds and the worker."""

from collections.abc import Callable
from threading import Thread
from typing import Literal

from game.ai.worker import Worker
from game.family.night import NightFile
from game.family.people_file import PeopleFile
from game.storage.folder import Folder
from game.storage.saves import Saves
from game.storage.settings import SettingsFile, Speed, name_bad_settings
from game.text import Language, Words, best_language, set_language
from scenes.kit.audio.sounds import Sounds
from scenes.kit.motion.ambience import Ambience
from scenes.kit.render.screen import WindowScreen
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.bindings import Bindings, read_bindings
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.widgets import Button, Control
from scenes.shell.manager import SceneManager
from scenes.shell.navigation import Routes
from scenes.shell.notices import Notices
from scenes.shell.pads import Pads
from scenes.shell.phones import Phones
from scenes.shell.reading import Reader
from scenes.shell.system_language import system_languages


class App:
    """What every scene is given: the stack, the routes, the settings, the files and the worker."""

    def __init__(
        self,
        screen: WindowScreen,
        folder: Folder,
        worker: Worker,
        routes: Callable[["App"], Routes],
    ) -> None:
        self.routes = routes(self)
        self.screen = screen
        self.folder = folder
        self.worker = worker
        self.scenes = SceneManager(screen)
        self.saves = Saves(folder)
        self._settings_file = SettingsFile(folder)
        self.notices = Notices(folder, self.saves, self._settings_file)
        self.sounds = Sounds()
        self.ambience = Ambience()
        self.settings = self._settings_file.settings
        self.pads = Pads()
        self.bindings, unusable = read_bindings(self.settings.keys, self.settings.buttons)
        if unusable:
            name_bad_settings(folder, unusable)
        self.family = PeopleFile(folder, self.settings)
        self.night = NightFile(folder)
        self.speed_override: Speed | None = None
        """From the command line, for this run only."""
        self._language_override = ""
        self.running = True
        self._language: Language | None = None
        self.phones: Phones | None = None
        self.reader: Reader | None = None
        self._sweeper = Thread(target=folder.sweep, name="sweeper", daemon=True)
        self._sweeper.start()
        self._apply_settings()

    @property
    def speed(self) -> Speed:
        return self.speed_override or self.settings.speed

    @property
    def is_reading(self) -> bool:
        """Whether something is being read aloud, which the game waits for."""
        return self.reader is not None and self.reader.speaking

    def settings_changed(self) -> None:
        self._apply_settings()
        self._settings_file.keep()

    def choose_language(self, code: str, remember: bool = True) -> None:
        """One from the command line is not remembered, and lasts for this run only."""
        self._language_override = "" if remember else code
        if remember:
            self.settings.language = code
        self.settings_changed()

    def rebind(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.settings.keys, self.settings.buttons = bindings.keys.stored, bindings.buttons.stored
        self.settings_changed()

    def toggle(self, setting: Literal["full_screen", "muted", "read_aloud"]) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))
        self.settings_changed()

    def update_reader(self, seconds: float) -> None:
        if self.settings.read_aloud and not self.reader:
            self.reader = self.routes.reader()
        if self.reader:
            self.reader.update(seconds)

    def stop_reading(self, why: Words) -> None:
        """Turns it off, so that the reason is given once. Turning it on tries afresh."""
        if self.reader:
            self.reader.close()
        if self.settings.read_aloud:
            self.notify(why)
        self.reader, self.settings.read_aloud = None, False
        self.settings_changed()

    def notify(self, sentence: Words) -> None:
        """Shows a sentence for a few seconds, over whatever scene is on top."""
        self.folder.notices.append(sentence)

    def finish_writing(self) -> None:
        """Waits for the disk, as a script must before it looks at the files."""
        self._sweeper.join()
        self.saves.finish_writing()
        self._settings_file.finish_writing()
        self.family.finish_writing()
        self.night.finish_writing()

    def use_phones(self, phones: Phones) -> None:
        self.phones = phones

    def stop_phones(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = None

    def quit(self) -> None:
        """At once. `routes.leave` asks first if steps would be lost."""
        self.running = False

    def close(self) -> None:
        self.stop_phones()
        if self.reader:
            self.reader.close()
        self.scenes.close()
        self.pads.close()
        self.sounds.music.close()
        self.saves.close()
        self._settings_file.close()
        self.family.close()
        self.night.close()

    def _apply_settings(self) -> None:
        chosen = self._language_override or self.settings.language
        language = best_language([chosen] if chosen else system_languages())
        if language is not self._language:
            set_language(language)
            self._language = language
        share = 0 if self.settings.muted else 1 / 100
        self.sounds.set_volumes(self.settings.volume * share, self.settings.music * share)
        self.scenes.reduced_motion = self.settings.reduced_motion
        self.ambience.set_reduced(self.settings.reduced_motion)
        signs.use_bindings(self.bindings)
        self.screen.text_scale = self.settings.text_scale


class AppScene(Scene):
    """A scene that is given the app, and whose buttons click."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def handle(self, event: Input) -> None:
        """The menu of a screen that has none of its own is the settings."""
        wanted = event is Action.MENU and not self.overlay
        if wanted and not any(Action.MENU in control.shortcuts for control in self.controls()):
            self.app.routes.to_settings()
        else:
            super().handle(event)

    def activate(self, control: Control) -> None:
        if isinstance(control, Button):
            self.app.sounds.play("click")
        super().activate(control)


class LivelyScene(AppScene):
    """A scene whose scenery moves by the app's ambience."""

    @property
    def needs_frame(self) -> bool:
        return self.app.ambience.alive or self.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.ambience.update(seconds)
