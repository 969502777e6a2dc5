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
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.table.listing import GameListing

_ROW = 62


class _Setting(NamedTuple):
    label: Words
    choices: Mapping[Any, Words]
    value: object
    change: Callable[[Any], object]
    game: GameListing | None = None


class SettingsScene(Dialog):
    """Shows each setting as a row of choices."""

    def __init__(self, app: App) -> None:
        self.app = app
        super().__init__(app, words.SETTINGS, 1000, 100 + _ROW * len(list(self._settings())))

    def controls(self) -> Sequence[Control]:
        buttons = [
            Button(
                box,
                partial(self._choose, setting, value),
                label=label,
                look=Look.CHOSEN if value == setting.value else Look.PLAIN,
                size=19,
            )
            for setting, _, room in self._rows()
            for (value, label), box in zip(
                setting.choices.items(), room.columns(len(setting.choices), 6), strict=True
            )
        ]
        return [*buttons, *self.close_button()]

    def paint_body(self, screen: Screen) -> None:
        for setting, box, _ in self._rows():
            label = box
            if game := setting.game:
                cover, rest = box.cut_left(box.h, 12)
                name, label = rest.cut_top(22)
                screen.draw(Vignette(cover.w, cover.h, 9, game.cover), cover.center)
                screen.text(game.rules.title, name, body(16, theme.SOFT_INK, "left"))
            screen.text(setting.label, label, bold(20, theme.INK, "left"))

    def _rows(self) -> Iterator[tuple[_Setting, Box, Box]]:
        settings = list(self._settings())
        for setting, row in zip(settings, self.body.rows(len(settings), 10), strict=True):
            yield setting, *row.cut_left(440, 14)

    def _settings(self) -> Iterator[_Setting]:
        settings = self.app.settings

        def plain(label: Words, choices: Mapping[Any, Words], name: str) -> _Setting:
            return _Setting(
                label, choices, getattr(settings, name), partial(setattr, settings, name)
            )

        yield _Setting(words.SPEED, words.SPEEDS, self.app.speed, self._set_speed)
        yield plain(words.VOLUME, words.VOLUMES, "volume")
        yield plain(words.REDUCED_MOTION, words.SWITCH, "reduced_motion")
        yield plain(words.LARGER_TEXT, words.SWITCH, "larger_text")
        yield plain(words.TABLE_TALK, words.SWITCH, "table_talk")
        yield plain(words.FULL_SCREEN, words.SWITCH, "full_screen")
        for box in LISTINGS.values():
            stored = settings.of(box.key).preferences
            for each in box.preferences:
                change = partial(stored.__setitem__, each.key)
                yield _Setting(each.label, each.choices, each.value(stored), change, box)

    def _set_speed(self, speed: str) -> None:
        self.app.settings.speed, self.app.speed_override = Speed(speed), None

    def _choose(self, setting: _Setting, value: object) -> None:
        setting.change(value)
        self.app.settings_changed()
