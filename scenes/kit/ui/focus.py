"""Which control is pointed at, pressed and focused, and how keys move among them."""

from collections.abc import Hashable, Sequence
from math import dist

from pygame import Vector2

from scenes.kit.geometry import Point
from scenes.kit.motion.timing import follow
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import (
    Composing,
    Device,
    Input,
    Interrupted,
    Moved,
    Pressed,
    Released,
    Typing,
)
from scenes.kit.ui.text_editor import TextEditor
from scenes.kit.ui.widgets import Control, ControlState, TextField

_ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Focus:
    """Knows by their ids which controls are pointed at, pressed and focused."""

    def __init__(self) -> None:
        self._visible = self._covered = False
        self._focused: Hashable = None
        self._hovered: Hashable = None
        self._pressed: Hashable = None
        self._glow: dict[Hashable, float] = {}
        self._editor: TextEditor | None = None

    @property
    def visible(self) -> bool:
        """The ring shows once the keyboard has been used, until the pointer is."""
        return self._visible

    @property
    def busy(self) -> bool:
        return self._glow != ({self._hovered: 1} if self._hovered else {})

    def show(self, visible: bool = True) -> None:
        self._visible = visible

    def cover(self, covered: bool) -> None:
        """Under another scene no shortcut works, so no sign shows."""
        self._covered = covered

    def move_to(self, control_id: Hashable) -> None:
        self._focused = control_id

    def reset(self) -> None:
        """Sends the focus back to the default control."""
        self._focused = None

    def current(self, controls: Sequence[Control]) -> Control | None:
        usable = [control for control in controls if control.enabled]
        kept = [control for control in usable if control.id == self._focused]
        return next(iter(kept or [control for control in usable if control.default]), None)

    def type(self, event: Typing, controls: Sequence[Control]) -> bool:
        """Offers the event to the text box that has the focus. True if it was used."""
        editor = self._editor_for(self.current(controls))
        return editor is not None and editor.handle(event)

    def handle(self, event: Input, controls: Sequence[Control]) -> Control | None:
        """The control that the event activates, if any."""
        usable = [control for control in controls if control.enabled]
        editor = self._editor_for(self.current(usable))
        match event:
            case Moved(at):
                self._hovered = _id_at(at, usable)
                if editor and self._pressed == editor.field.id:
                    editor.point_at(at[0], select=True)
            case Pressed(at):
                self._focused = self._hovered = self._pressed = _id_at(at, usable)
                self._visible = False
                if self._focused and (editor := self._editor_for(self.current(usable))):
                    editor.point_at(at[0], select=False)
            case Released(at):
                pressed, self._pressed = self._pressed, None
                if pressed and pressed == _id_at(at, usable):
                    return next(control for control in reversed(usable) if control.id == pressed)
            case Interrupted():
                self._hovered = self._pressed = None
                if editor:
                    editor.handle(Composing(""))
            case Action():
                return self._act(event, usable)
        return None

    def update(self, seconds: float) -> None:
        if self._hovered:
            self._glow.setdefault(self._hovered, 0)
        eased = {k: follow(glow, k == self._hovered, seconds) for k, glow in self._glow.items()}
        self._glow = {key: glow for key, glow in eased.items() if glow or key == self._hovered}

    def paint(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        current = self.current(controls)
        editor = self._editor_for(current)
        typed_in = editor.field.id if editor else None
        # These two come last, so that their labels lie over their neighbours.
        for control in sorted(controls, key=lambda each: each.id in (self._hovered, typed_in)):
            hover = self._glow.get(control.id, 0) if control.enabled else 0
            focused = control is current and self._visible
            state = ControlState(hover, control.id == self._pressed, focused)
            if editor and control is current:
                editor.paint(canvas, state._replace(focused=True))
            else:
                control.paint(canvas, state)
        if signs.last_device() is not Device.MOUSE and not self._covered:
            _paint_signs(canvas, controls, current)

    def _editor_for(self, current: Control | None) -> TextEditor | None:
        """An editor lasts for as long as its box keeps the focus."""
        if not isinstance(current, TextField):
            self._editor = None
        elif self._editor and self._editor.field.id == current.id:
            self._editor.follow(current)
        else:
            self._editor = TextEditor(current)
        return self._editor

    def _act(self, action: Action, usable: list[Control]) -> Control | None:
        current = self.current(usable)
        if (current and current.adjust(action)) or not usable:
            return None
        # A pad has no Tab key, so its arrows must always move the focus.
        moves = action in _ARROWS and signs.last_device().is_pad
        if not moves and (shortcut := next((c for c in usable if action in c.shortcuts), None)):
            return shortcut
        if action.confirms:
            self._visible = True
            return current
        if action in _STEPS or action in _ARROWS:
            # The first key only shows where the focus is.
            if current and (self._visible or isinstance(current, TextField)):
                current = _neighbour(current, action, usable)
            self._focused, self._visible = (current or usable[0]).id, True
        return None


def _paint_signs(canvas: Canvas, controls: Sequence[Control], current: Control | None) -> None:
    """Last of all, since a sign hangs over its control's edge."""
    for control in controls:
        actions = control.shortcuts
        if control is current and isinstance(control, TextField) and signs.last_device().is_pad:
            actions = (Action.CONFIRM,)  # It brings the letters.
        press = signs.shortcut_among(actions) if actions and control.enabled else None
        if press and canvas.shows_signs and (box := control.signed_box):
            signs.paint_sign(canvas, press, box)


def _id_at(point: Point, controls: Sequence[Control]) -> Hashable:
    return next((control.id for control in reversed(controls) if control.box.holds(point)), None)


def _neighbour(current: Control, action: Action, controls: list[Control]) -> Control:
    if action in _STEPS:
        return controls[(controls.index(current) + _STEPS[action]) % len(controls)]
    direction, here = Vector2(_ARROWS[action]), current.box.center

    def cost(control: Control) -> float:
        offset = Vector2(control.box.center) - here
        return dist(control.box.center, here) + 3 * abs(offset.cross(direction))

    ahead = [each for each in controls if (Vector2(each.box.center) - here).dot(direction) > 14]
    return min(ahead, key=cost, default=current)
