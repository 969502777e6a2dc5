"""The letters on the screen, with which a gamepad fills in a text box."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from assets import asset
from game.text import current_language
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Key, Typing
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.tabs import tab_row
from scenes.kit.ui.text_editor import TextEditor
from scenes.kit.ui.widgets import Button, Control, ControlState, Look, TextField
from scenes.shell import words
from scenes.shell.app import App
from scenes.shell.dialog import Dialog

_GAP = 6
_WORD_BREAKS = ("", " ", "-")


class Page(NamedTuple):
    """One alphabet."""

    label: str
    rows: tuple[str, ...]


@cache
def pages_for(language: str) -> list[Page]:
    """Every alphabet, with the language's own first."""
    data = tomllib.loads(asset("interface/letters.toml").read_text(encoding="utf-8"))
    pages = data["pages"]
    pages["latin"]["rows"][-1:-1] = data["own"].get(language, [])
    order = dict.fromkeys([*data["first"].get(language, []), *pages])
    return [Page(pages[name]["label"], tuple(pages[name]["rows"])) for name in order]


class LettersDialog(Dialog):
    """Writes straight into a text box of the scene below, so closing it loses nothing."""

    def __init__(self, app: App, below: Scene, field: TextField) -> None:
        super().__init__(app, field.label, 1120, 680)
        self._below, self._field_id = below, field.id
        self._pages, self._number = pages_for(current_language().code), 0
        self._other_case = False
        line, rest = self.body.cut_top(56, 16)
        self._line = Box.around(line.center, 520, line.h)
        self._tabs, rest = rest.cut_top(48, 14)
        self._foot, self._grid = rest.cut_bottom(58, 14)

    @property
    def field(self) -> TextField:
        """As the scene below builds it now."""
        fields = (each for each in self._below.controls() if isinstance(each, TextField))
        return next(each for each in fields if each.id == self._field_id)

    def controls(self) -> Sequence[Control]:
        text = self.field.text
        case, space, erase, done = self._foot.columns(4, 10)
        return [
            *self._letters(self._capitals(text)),
            *tab_row(self._tabs, [page.label for page in self._pages], self._number, self._turn_to),
            Button(
                case,
                self._switch_case,
                label=words.CAPITALS,
                look=Look.CHOSEN if self._capitals(text) else Look.DARK,
                shortcuts=(Action.ENLARGE,),
            ),
            Button(
                space,
                partial(self._add, " "),
                label=words.SPACE,
                look=Look.DARK,
                shortcuts=(Action.HINT,),
            ),
            Button(
                erase, self._erase, label=words.ERASE, look=Look.DARK, shortcuts=(Action.GO_ON,)
            ),
            Button(
                done,
                self.close,
                label=words.LETTERS_DONE,
                icon="icons/check",
                look=Look.PRIMARY,
                shortcuts=(Action.MENU,),
            ),
        ]

    def type(self, event: Typing) -> bool:
        """Whoever turns to the keyboard gets the text box back."""
        if isinstance(event, Key):
            self.close()
        return True

    def paint_body(self, screen: Screen) -> None:
        TextEditor(replace(self.field, box=self._line, label="")).paint(screen, ControlState())

    def _capitals(self, text: str) -> bool:
        """A word begins with one, unless the player says otherwise."""
        return (text[-1:] in _WORD_BREAKS) != self._other_case

    def _letters(self, capitals: bool) -> Iterator[Control]:
        rows = self._pages[self._number].rows
        across = max(map(len, rows))
        for row, line in zip(rows, self._grid.rows(len(rows), _GAP), strict=True):
            for small, box in zip(row, line.columns(across, _GAP), strict=False):
                # The capital of ß is two letters.
                letter = small.upper() if capitals and len(small.upper()) == 1 else small
                if letter != " ":
                    yield Button(
                        box, partial(self._add, letter), label=letter, size=28, default=True
                    )

    def _turn_to(self, number: int) -> None:
        self._number = number

    def _switch_case(self) -> None:
        self._other_case = not self._other_case

    def _add(self, letter: str) -> None:
        field = self.field
        if len(field.text) < field.limit:
            field.on_change(field.text + letter)
        else:
            self.app.sounds.play("refusal")
        self._other_case = False

    def _erase(self) -> None:
        self.field.on_change(self.field.text[:-1])
        self._other_case = False
