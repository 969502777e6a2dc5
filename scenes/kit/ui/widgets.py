"""The controls of menus and tables. They are plain values, built afresh from a scene's state."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from functools import partial
from typing import ClassVar, NamedTuple

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import Style, body, bold, fit
from scenes.kit.theme import Colour
from scenes.kit.ui import signs, words
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Device


class ControlState(NamedTuple):
    """How the pointer and the keyboard's focus stand to a control."""

    hover: float = 0
    """From 0 to 1."""
    pressed: bool = False
    focused: bool = False


class Role(Enum):
    """What kind of thing a control is, for somebody who cannot see it."""

    BUTTON = auto()
    TICK_BOX = auto()
    TAB = auto()
    TEXT_BOX = auto()
    CHART = auto()
    PIECE = auto()
    PLACE = auto()


@dataclass(frozen=True)
class Control:
    """Something that can be clicked, or reached by keyboard. By itself it is invisible."""

    role: ClassVar[Role] = Role.BUTTON
    box: Box
    action: Callable[[], object] = field(compare=False)
    _: KW_ONLY
    label: Words = ""
    group: Words = ""
    """What it belongs to, such as the setting that it is a choice of. It is only spoken."""
    name: Hashable = None
    """Needed only by a control that moves, or that shares its place with another."""
    shortcuts: tuple[Action, ...] = ()
    enabled: bool = True
    default: bool = False
    """Has the keyboard's focus until that is moved."""

    @property
    def id(self) -> Hashable:
        """The same each time that the control is built, and different from its neighbours'."""
        return self.box if self.name is None else self.name

    @property
    def signed_box(self) -> Box | None:
        """What the sign of its shortcut hangs on. None if it shows that in its own way."""
        return self.box

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        """Draws nothing but the focus ring."""
        if state.focused:
            canvas.panel(self.box.inset(-6), None, 19, theme.INK, 5)
            canvas.panel(self.box.inset(-5), None, 18, theme.FOCUS, 3)

    def adjust(self, action: Action) -> bool:
        """Offers an action to the control that has the focus. True if it was used."""
        return False


class Look(Enum):
    """A button's face, its face under the pointer, its lip and its lettering."""

    PRIMARY = (theme.GOLD, theme.LIGHT_GOLD, theme.DARK_GOLD, theme.INK)
    PLAIN = (theme.SAND, "#fbefd2", theme.TAN, theme.INK)
    CHOSEN = (theme.GREEN, "#2f8249", theme.DARK_GREEN, theme.WHITE)
    INVITING = (theme.GREEN, "#2e8048", theme.DARK_GREEN, theme.CREAM)
    DARK = ("#33201a", "#553629", "#170d09", theme.CREAM)


@dataclass(frozen=True, kw_only=True)
class Button(Control):
    """A raised control with a label, an icon or both."""

    icon: str = ""
    """Art from `icons/` takes the lettering's colour; other art keeps its own."""
    look: Look = Look.PLAIN
    note: Words = ""
    """A second, smaller line."""
    size: float = 21
    compact: bool = False
    """Shows the icon alone, and the label when pointed at."""
    tooltip: bool = True

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        tip = self._tip if state.hover == 1 or state.focused else ""
        canvas.reuse(self.box, (self, state, tip), partial(self._paint, canvas, state, tip))

    @property
    def _tip(self) -> Words:
        """With the mouse no signs show on the controls, so the tip tells of the key."""
        if not (self.compact and self.tooltip):
            return ""
        key = signs.shortcut_among(self.shortcuts) if signs.last_device() is Device.MOUSE else None
        return (
            words.WITH_SIGN.format(label=self.label, sign=signs.sign_for(key))
            if key
            else self.label
        )

    def _paint(self, canvas: Canvas, state: ControlState, tip: Words) -> None:
        super().paint(canvas, state)
        resting, lit, lip, ink = self.look.value
        face = Box(self.box.x, self.box.y, self.box.w, self.box.h - 4)
        canvas.panel(face.moved(0, 4), lip, 13)
        face = face.moved(0, 3 if state.pressed or not self.enabled else -1.5 * state.hover)
        canvas.panel(face, lit if state.hover > 0.5 else resting, 13)
        self.paint_content(canvas, face, ink, 1 if self.enabled else 0.35)
        if tip and canvas.shows_signs:
            self._paint_tip(canvas, tip)

    def paint_content(self, canvas: Canvas, face: Box, ink: Colour, alpha: float) -> None:
        """The icon and the label. A subclass may show something else on the face."""
        tint = ink if self.icon.startswith("icons/") else None
        side = min(face.h * 0.6, 40)
        if self.compact:
            canvas.art(self.icon, Box.around(face.center, side), tint, alpha)
            return
        room, style = face.inset(10, 2), bold(self.size, ink)
        if self.icon:
            spare = 0 if self.note else room.w - side - 8 - canvas.fitted(self.label, room, style).w
            icon, room = room.inset(max(0, spare / 2 - 2), 0).cut_left(side, 8)
            canvas.art(self.icon, icon, tint, alpha)
        self._paint_words(canvas, room, style, alpha)

    def _paint_words(self, canvas: Canvas, room: Box, style: Style, alpha: float) -> None:
        if self.note:
            room, below = room.inset(0, 2).cut_top(self.size * 1.3)
            canvas.text(self.note, below, body(15, style.colour, style.align), alpha)
        canvas.text(self.label, room, style, alpha)

    def _paint_tip(self, canvas: Canvas, tip: Words) -> None:
        w = fit(tip, body(16 * canvas.text_scale)).w + 26
        below = self.box.bottom + 26 if self.box.y < STAGE.h / 2 else self.box.y - 22
        box = Box.around((self.box.center[0], below), w, 32)
        box = box.kept_within(STAGE.inset(4))._replace(y=box.y)
        canvas.pill(tip, box, body(16, theme.INK), theme.CREAM, theme.TAN)


class TickBox(Button):
    """Shows a check mark while its look is CHOSEN."""

    role = Role.TICK_BOX

    def paint_content(self, canvas: Canvas, face: Box, ink: Colour, alpha: float) -> None:
        left, room = face.inset(10, 2).cut_left(28, 9)
        square = Box.around(left.center, left.w)
        canvas.panel(square, theme.CREAM if self.enabled else None, 6, theme.TAN)
        if self.look is Look.CHOSEN:
            canvas.art("icons/check", square.inset(2), theme.INK)
        self._paint_words(canvas, room, bold(self.size, ink, "left"), alpha)


@dataclass(frozen=True, kw_only=True)
class TextField(Control):
    """One line of text. Its label shows while it is empty. A `TextEditor` does the editing."""

    role = Role.TEXT_BOX
    style: ClassVar[Style] = bold(20, theme.INK, "left")
    text: str
    limit: int
    """The most characters that it takes."""
    on_change: Callable[[str], object]

    @property
    def line(self) -> Box:
        """Too low for a second line, so that long text is squeezed and never wrapped."""
        return Box.around(self.box.center, self.box.w - 28, 28)

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        self.paint_frame(canvas, state)
        self.paint_text(canvas, self.text)

    def paint_frame(self, canvas: Canvas, state: ControlState) -> None:
        super().paint(canvas, state)
        canvas.panel(self.box, theme.WHITE, 12, theme.SOFT_INK if state.hover else theme.TAN)

    def paint_text(self, canvas: Canvas, text: str) -> None:
        if text:
            canvas.text(text, self.line, self.style)
        else:
            canvas.text(self.label, self.line.moved(4, 0), body(18, theme.SOFT_INK, "left"))
