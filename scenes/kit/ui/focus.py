"""Which control is pointed at, pressed and focused, and how keys move among them."""

from collections.abc import Sequence
from math import dist

import pygame
from pygame import Vector2

from scenes.kit.geometry import Box, Point
from scenes.kit.motion.timing import follow
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui.inputs import Composing, Input, Interrupted, Key, Moved, Pressed, Released
from scenes.kit.ui.text_editor import TextEditor
from scenes.kit.ui.widgets import Control, ControlState, TextField

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Focus:
    """Controls are rebuilt all the time, so each is known by its box."""

    def __init__(self) -> None:
        self.visible = False
        """The ring shows once the keyboard has been used, until the pointer is."""
        self.box: Box | None = None
        self._hovered: Box | None = None
        self._pressed: Box | None = None
        self._glow: dict[Box, float] = {}
        self._editor: TextEditor | None = None

    @property
    def busy(self) -> bool:
        return self._glow != ({self._hovered: 1} if self._hovered else {})

    def current(self, controls: Sequence[Control]) -> Control | None:
        usable = [control for control in controls if control.enabled]
        kept = [control for control in usable if control.box == self.box]
        return next(iter(kept or [control for control in usable if control.default]), None)

    def handle(self, event: Input, controls: Sequence[Control]) -> Control | None:
        """The control that the event activates, if any."""
        usable = [control for control in controls if control.enabled]
        editor = self._editor_for(self.current(usable))
        if editor and editor.handle(event):
            return None
        match event:
            case Moved(at):
                self._hovered = _box_at(at, usable)
                if editor and self._pressed == editor.field.box:
                    editor.point_at(at[0], select=True)
            case Pressed(at):
                self.box = self._hovered = self._pressed = _box_at(at, usable)
                self.visible = False
                if self.box and (editor := self._editor_for(self.current(usable))):
                    editor.point_at(at[0], select=False)
            case Released(at):
                pressed, self._pressed = self._pressed, None
                if pressed and pressed == _box_at(at, usable):
                    return next(control for control in reversed(usable) if control.box == pressed)
            case Interrupted():
                self._hovered = self._pressed = None
                if editor:
                    editor.handle(Composing(""))
            case Key():
                return self._key(event, usable)
        return None

    def update(self, seconds: float) -> None:
        if self._hovered:
            self._glow.setdefault(self._hovered, 0)
        eased = {b: follow(glow, b == self._hovered, seconds) for b, glow in self._glow.items()}
        self._glow = {box: glow for box, glow in eased.items() if glow or box == self._hovered}

    def paint(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        current = self.current(controls)
        editor = self._editor_for(current)
        typed_in = editor.field.box if editor else None
        # These two come last, so that their labels lie over their neighbours.
        for control in sorted(controls, key=lambda each: each.box in (self._hovered, typed_in)):
            hover = self._glow.get(control.box, 0) if control.enabled else 0
            state = ControlState(
                hover, control.box == self._pressed, control is current and self.visible
            )
            if editor and control is current:
                editor.paint(canvas, state._replace(focused=True))
            else:
                control.paint(canvas, state)

    def _editor_for(self, current: Control | None) -> TextEditor | None:
        """An editor lasts for as long as its box keeps the focus."""
        if not isinstance(current, TextField):
            self._editor = None
        elif self._editor and self._editor.field.box == current.box:
            self._editor.field = current
        else:
            self._editor = TextEditor(current)
        return self._editor

    def _key(self, event: Key, usable: list[Control]) -> Control | None:
        current = self.current(usable)
        if (current and current.edit(event)) or not usable:
            return None
        if shortcut := next((each for each in usable if event.code in each.keys), None):
            return shortcut
        if event.confirms:
            self.visible = True
            return current
        if event.code == pygame.K_TAB or event.code in _ARROWS:
            # The first key only shows where the focus is.
            if current and (self.visible or isinstance(current, TextField)):
                current = _neighbour(current, event, usable)
            self.box, self.visible = (current or usable[0]).box, True
        return None


def _box_at(point: Point, controls: Sequence[Control]) -> Box | None:
    return next((control.box for control in reversed(controls) if control.box.holds(point)), None)


def _neighbour(current: Control, key: Key, controls: list[Control]) -> Control:
    if key.code == pygame.K_TAB:
        return controls[(controls.index(current) + (-1 if key.shift else 1)) % len(controls)]
    direction, here = Vector2(_ARROWS[key.code]), current.box.center

    def cost(control: Control) -> float:
        offset = Vector2(control.box.center) - here
        return dist(control.box.center, here) + 3 * abs(offset.cross(direction))

    ahead = [each for each in controls if (Vector2(each.box.center) - here).dot(direction) > 14]
    return min(ahead, key=cost, default=current)
