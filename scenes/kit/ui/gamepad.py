"""One gamepad: its sticks, triggers and buttons as presses, of which directions repeat."""

from math import hypot

import pygame

from scenes.kit.motion import timing
from scenes.kit.ui.inputs import PadButton

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.A,
    pygame.CONTROLLER_BUTTON_B: PadButton.B,
    pygame.CONTROLLER_BUTTON_X: PadButton.X,
    pygame.CONTROLLER_BUTTON_Y: PadButton.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RB,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.SELECT,
    pygame.CONTROLLER_BUTTON_START: PadButton.START,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: PadButton.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: PadButton.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
}
_DIRECTIONS = (PadButton.LEFT, PadButton.RIGHT, PadButton.UP, PadButton.DOWN)
LEVERS: dict[tuple[int, ...], tuple[PadButton, ...]] = {
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY): _DIRECTIONS,
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY): (
        *(PadButton.STICK_LEFT, PadButton.STICK_RIGHT),
        *(PadButton.STICK_UP, PadButton.STICK_DOWN),
    ),
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT,): (PadButton.LT, PadButton.LT),
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT,): (PadButton.RT, PadButton.RT),
}
"""The axes of each stick and trigger, and what it presses at either end of each."""
_FULL = 32768
_PUSHED, _LET_GO = 0.55, 0.35
"""Shares of a full push. Between them nothing changes, so that a trembling hand presses once."""


class Gamepad:
    """Is told what SDL says of one pad, and answers with the button that this presses, if any."""

    def __init__(self) -> None:
        self._axes: dict[int, float] = {}
        self._pushed: dict[tuple[int, ...], PadButton] = {}
        self._held: PadButton | None = None
        """The direction that repeats."""
        self._until_repeat = 0.0

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def take(self, event: pygame.Event) -> PadButton | None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._move(event.axis, event.value / _FULL)
        button = BUTTONS.get(event.button)
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press(button)
        self._release(button)
        return None

    def repeat(self, seconds: float) -> PadButton | None:
        """Lets time pass, and gives the held direction if it is due again."""
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = timing.PAD_REPEAT_INTERVAL
        return self._held

    def stop_repeating(self) -> None:
        self._held = None

    def _move(self, axis: int, value: float) -> PadButton | None:
        self._axes[axis] = value
        lever = next(axes for axes in LEVERS if axis in axes)
        values = [self._axes.get(each, 0) for each in lever]
        # How far it leans towards each of its buttons, in their order.
        leans = [sign * each for each in values for sign in (-1, 1)]
        buttons, before = LEVERS[lever], self._pushed.get(lever)
        if any(b is before and lean > _LET_GO for b, lean in zip(buttons, leans, strict=True)):
            return None
        self._release(self._pushed.pop(lever, None))
        if hypot(*values) < _PUSHED:
            return None
        self._pushed[lever] = buttons[leans.index(max(leans))]
        return self._press(self._pushed[lever])

    def _press(self, button: PadButton | None) -> PadButton | None:
        self._held = button if button in _DIRECTIONS else None
        self._until_repeat = timing.REPEAT_DELAY
        return button

    def _release(self, button: PadButton | None) -> None:
        if button is self._held:
            self._held = None
