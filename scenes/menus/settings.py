"""The settings, which apply at once and are remembered."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.storage.settings import Speed
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.tabs import tab_row
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.menus.controls.page import ControlsPage
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table.listing import GameListing

_ROW, _ROW_GAP = 52, 10
_TABS, _TABS_GAP = 50, 22
_FEWEST_ROWS = 7
"""The room that the controls need."""


class _Setting(NamedTuple):
    label: Words
    choices: Mapping[Any, Words]
    value: object
    change: Callable[[Any], object]
    game: GameListing | None = None


class SettingsScene(Dialog):
    """Shows each setting as a row of choices, under one of the tabs. The last has the controls."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._tabs: dict[Words, Callable[[], Iterator[_Setting]]] = {
            words.GENERAL_TAB: self._general,
            words.SOUND_TAB: self._sound,
            words.GAMES_TAB: self._games,
        }
        self._tab = 0
        # As tall as the fullest tab needs, so that the tabs stay under the pointer.
        rows = max(_FEWEST_ROWS, *(len(list(settings())) for settings in self._tabs.values()))
        height = 100 + _TABS + _TABS_GAP + (_ROW + _ROW_GAP) * rows
        super().__init__(app, words.SETTINGS, 1060, height)
        self._tab_row, self._page = self.body.cut_top(_TABS, _TABS_GAP)
        self._controls_page = ControlsPage(app, self._page)

    @property
    def _shows_controls(self) -> bool:
        return self._tab == len(self._tabs)

    def controls(self) -> Sequence[Control]:
        buttons = [
            Button(
                box,
                partial(self._choose, setting, value),
                label=label,
                group=setting.label,
                look=Look.CHOSEN if value == setting.value else Look.PLAIN,
                size=19,
            )
            for setting, _, room in self._rows()
            for (value, label), box in zip(
                setting.choices.items(), room.columns(len(setting.choices), 6), strict=True
            )
        ]
        labels = [*self._tabs, words.CONTROLS_TAB]
        tabs = tab_row(self._tab_row, labels, self._tab, self._open_tab)
        bindings = self._controls_page.controls() if self._shows_controls else ()
        return [*tabs, *buttons, *bindings, *self.close_button(Action.MENU)]

    def paint_body(self, screen: Screen) -> None:
        if self._shows_controls:
            self._controls_page.paint(screen)
        for setting, box, _ in self._rows():
            label = box
            if game := setting.game:
                cover, rest = box.cut_left(box.h, 12)
                name, label = rest.cut_top(23)
                screen.draw(Vignette(cover.w, cover.h, 9, game.cover), cover.center)
                screen.text(game.rules.title, name, body(16, theme.SOFT_INK, "left"))
            screen.text(setting.label, label, bold(20, theme.INK, "left"))

    def _rows(self) -> Iterator[tuple[_Setting, Box, Box]]:
        rest = self._page
        for setting in () if self._shows_controls else list(self._tabs.values())[self._tab]():
            row, rest = rest.cut_top(_ROW, _ROW_GAP)
            yield setting, *row.cut_left(440, 14)

    def _general(self) -> Iterator[_Setting]:
        yield _Setting(words.SPEED, words.SPEEDS, self.app.speed, self._set_speed)
        yield self._switch(words.REDUCED_MOTION, "reduced_motion")
        yield self._switch(words.LARGER_TEXT, "larger_text")
        yield self._switch(words.TABLE_TALK, "table_talk")
        yield self._switch(words.FULL_SCREEN, "full_screen")

    def _sound(self) -> Iterator[_Setting]:
        settings = self.app.settings
        set_music = partial(setattr, settings, "music_volume")
        yield self._volume(words.MUSIC, settings.music, set_music)
        yield self._volume(words.EFFECTS, settings.volume, settings.set_effects_volume)
        yield self._switch(words.READ_ALOUD, "read_aloud")

    def _games(self) -> Iterator[_Setting]:
        for game in LISTINGS.values():
            stored = self.app.settings.of(game.key).preferences
            for each in game.preferences:
                change = partial(stored.__setitem__, each.key)
                yield _Setting(each.label, each.choices, each.value(stored), change, game)

    def _volume(self, label: Words, value: int, change: Callable[[int], None]) -> _Setting:
        def unmute_and_change(volume: int) -> None:
            self.app.settings.muted = False
            change(volume)

        return _Setting(label, words.VOLUMES, value, unmute_and_change)

    def _switch(self, label: Words, name: str) -> _Setting:
        settings = self.app.settings
        change = partial(setattr, settings, name)
        return _Setting(label, words.SWITCH, getattr(settings, name), change)

    def _open_tab(self, tab: int) -> None:
        self._tab = tab

    def _set_speed(self, speed: str) -> None:
        self.app.settings.speed, self.app.speed_override = Speed(speed), None

    def _choose(self, setting: _Setting, value: object) -> None:
        setting.change(value)
        self.app.settings_changed()
