"""The text box that has the focus: its caret, its selection, and what is being composed."""

import re
from collections.abc import Sequence
from itertools import accumulate

import pygame

from game.text import Words, printable
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.fonts import missing_letters
from scenes.kit.render.runs import caret_x, clusters, right_to_left, width
from scenes.kit.render.text import bold, fit
from scenes.kit.ui import clipboard, words
from scenes.kit.ui.inputs import Chord, Composing, Key, Typed, Typing
from scenes.kit.ui.widgets import ControlState, TextField

_CARET_HEIGHT = 24
_MOVING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
_ERASING = {pygame.K_BACKSPACE: pygame.K_LEFT, pygame.K_DELETE: pygame.K_RIGHT}
_MIRRORED = {pygame.K_LEFT: pygame.K_RIGHT, pygame.K_RIGHT: pygame.K_LEFT}
_LEAVING = (pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)


class TextEditor:
    """The text belongs to the scene, which may drop some of what is typed.

    So the caret and the selection's anchor are counted from the end, which that leaves alone.
    """

    def __init__(self, field: TextField) -> None:
        self.field = field
        self._caret_from_end = self._anchor_from_end = 0
        self._composing = ""
        self._refused = False
        self._scale = self._text_scale = 1.0

    def follow(self, field: TextField) -> None:
        """Takes the same box, as the scene has built it afresh."""
        self.field = field

    def handle(self, event: Typing) -> bool:
        """True if the event was used."""
        match event:
            case Composing(text):
                self._composing = printable(text)
            case Typed(text):
                self._composing = ""
                self._insert(text)
            case Key() | Chord() if self._composing:
                pass  # Enter, Escape and the arrows belong to the input method for now.
            case Key(code, shift) | Chord(code, shift) if code in _MOVING:
                if any(start == 0 for start, _ in right_to_left(self.field.text)):
                    code = _MIRRORED.get(code, code)
                self._move(code, shift, self._stops(by_word=isinstance(event, Chord)))
            case Key(code) | Chord(code) if code in _ERASING:
                self._erase(code, by_word=isinstance(event, Chord))
            case Chord(code, command=True, alt=False):
                self._command(code)
            case Key(code):
                # Letters and Space arrive as Typed, and must not act as shortcuts too.
                return code not in _LEAVING
            case _:
                return False
        return True

    def point_at(self, x: float, select: bool) -> None:
        text = self.field.text
        nearest = min(self._stops(), key=lambda index: abs(self._x(text, index) - x))
        self._place(nearest, select)

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        field, (start, end) = self.field, self._selection
        self._scale, self._text_scale = canvas.scale, canvas.text_scale
        field.paint_frame(canvas, state)
        text, caret = field.text, self._caret
        if self._composing:
            text, caret = text[:start] + self._composing + text[end:], start + len(self._composing)
            canvas.panel(self._span(text, start, caret).cut_bottom(2)[0], theme.INK, 0)
        elif self._selected:
            canvas.panel(self._span(text, start, end), theme.FOCUS, 3)
        field.paint_text(canvas, text)
        canvas.panel(self._span(text, caret, caret), theme.INK, 0)
        if remark := self._remark:
            above = Box.around((field.box.center[0], field.box.y - 14), 340, 30)
            canvas.pill(remark, above, bold(16, theme.INK), theme.GOLD, theme.INK)

    @property
    def _remark(self) -> Words:
        if self._refused:
            return words.CANNOT_DRAW
        full = len(self.field.text) >= self.field.limit
        return words.BOX_IS_FULL.format(count=self.field.limit) if full else ""

    @property
    def _caret(self) -> int:
        return max(0, len(self.field.text) - self._caret_from_end)

    @property
    def _selection(self) -> tuple[int, int]:
        anchor = max(0, len(self.field.text) - self._anchor_from_end)
        return min(anchor, self._caret), max(anchor, self._caret)

    @property
    def _selected(self) -> str:
        return self.field.text[slice(*self._selection)]

    def _place(self, index: int, select: bool = False) -> None:
        self._caret_from_end = len(self.field.text) - index
        if not select:
            self._anchor_from_end = self._caret_from_end

    def _stops(self, by_word: bool = False) -> list[int]:
        """Where the caret may stand: never between a letter and its marks."""
        if by_word:
            return [found.start() for found in re.finditer(r"\S+", self.field.text)]
        return list(accumulate(map(len, clusters(self.field.text)), initial=0))

    def _erase(self, code: int, by_word: bool) -> None:
        if not self._selected:
            # Backspace takes one mark at a time, as they were typed.
            singly = code == pygame.K_BACKSPACE and not by_word
            stops = range(len(self.field.text)) if singly else self._stops(by_word)
            self._move(_ERASING[code], True, stops)
        self._replace_selection("")

    def _move(self, code: int, select: bool, stops: Sequence[int]) -> None:
        text, caret = self.field.text, self._caret
        left = max((stop for stop in stops if stop < caret), default=0)
        right = min((stop for stop in stops if stop > caret), default=len(text))
        if self._selected and not select:
            left, right = self._selection
        self._place(dict(zip(_MOVING, (left, right, 0, len(text)), strict=True))[code], select)

    def _command(self, code: int) -> None:
        if code == pygame.K_a:
            self._place(0)
            self._place(len(self.field.text), select=True)
        elif code == pygame.K_v:
            self._insert(clipboard.paste().strip())
        elif code in (pygame.K_c, pygame.K_x) and self._selected:
            copied = clipboard.copy(self._selected)
            if copied and code == pygame.K_x:
                self._replace_selection("")

    def _insert(self, typed: str) -> None:
        """Leaves out what no font has, and says so until the next change."""
        missing = set(missing_letters(typed))
        if kept := "".join(each for each in printable(typed) if each not in missing):
            self._replace_selection(kept)
        self._refused = bool(missing)

    def _replace_selection(self, new: str) -> None:
        self._refused = False
        field, (start, end) = self.field, self._selection
        room = max(0, field.limit - len(field.text) + end - start)
        self._place(end)
        field.on_change(field.text[:start] + new[:room] + field.text[end:])

    def _span(self, text: str, start: int, end: int) -> Box:
        gaps = [self._x(text, index) for index in range(start, end + 1)]
        left, right = min(gaps), max(gaps)
        return Box.around(
            ((left + right) / 2, self.field.line.center[1]), right - left + 2, _CARET_HEIGHT
        )

    def _x(self, text: str, index: int) -> float:
        """Where the gap before a character lies, however the text was squeezed to fit."""
        line, style = self.field.line, self.field.style
        shown = fit(text, style._replace(size=style.size * self._text_scale), line.w, line.h)
        # Measured in real pixels, since small type is not in proportion to large.
        size = max(1, round(shown.style.size * self._scale))
        whole = width(text, style.face, size) or 1
        share = caret_x(text, style.face, size, index) / whole
        return line.x + share * min(shown.w, whole / self._scale)
