"""A gamepad that SDL takes for a real one, for tests and pictures."""

import ctypes
from math import dist

import pygame

from build.driver import Driver
from scenes.kit.geometry import Box
from scenes.kit.ui.gamepad import BUTTONS, LEVERS
from scenes.kit.ui.inputs import PadButton
from scenes.kit.ui.widgets import Control
from scenes.shell.window import sdl_library
from scenes.table.offers import Choice, Offer

_GAME_CONTROLLER, _AXES, _BUTTON_COUNT = 1, 6, 15
_FULL = 32767
_NUMBERS = {button: number for number, button in BUTTONS.items()}
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_WAYS = {
    PadButton.RIGHT: (9, 0),
    PadButton.DOWN: (0, 9),
    PadButton.LEFT: (-9, 0),
    PadButton.UP: (0, -9),
}


class VirtualPad:
    """Is plugged in when it is made. Unplug it, or use `with`: it would outlast its driver."""

    def __init__(self, driver: Driver) -> None:
        self._driver, self._sdl = driver, sdl_library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.POINTER(ctypes.c_char)
        # A window on no display never has the focus.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        driver.app.pads.start()
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTON_COUNT, 0)
        self._joystick = self._sdl.SDL_JoystickOpen(index)
        for trigger in _TRIGGERS:
            self.set_axis(trigger, 0)
        driver.step(seconds=0.01)

    def __enter__(self) -> "VirtualPad":
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        if joystick := self._joystick:
            self._joystick, number = None, self._sdl.SDL_JoystickInstanceID(joystick)
            for index in reversed(range(self._sdl.SDL_NumJoysticks())):
                if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == number:
                    self._sdl.SDL_JoystickDetachVirtual(index)
            self._sdl.SDL_JoystickClose(joystick)
            self._driver.step(seconds=0.01)

    def set_axis(self, axis: int, share: float) -> None:
        """From -1 to 1, or from 0 for a trigger. No time passes."""
        share = 2 * share - 1 if axis in _TRIGGERS else share
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * _FULL))

    def tilt(self, x: float, y: float) -> None:
        """The left stick, which stays so."""
        self.set_axis(pygame.CONTROLLER_AXIS_LEFTX, x)
        self.set_axis(pygame.CONTROLLER_AXIS_LEFTY, y)
        self._driver.step(seconds=0.01)

    def hold(self, button: PadButton, down: bool = True) -> None:
        self._set(button, down)
        self._driver.step(seconds=0.01)

    def _set(self, button: PadButton, down: bool) -> None:
        if button in _NUMBERS:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _NUMBERS[button], down)
        else:
            axes, ends = next(each for each in LEVERS.items() if button in each[1])
            axis, end = divmod(ends.index(button), 2)
            self.set_axis(axes[axis], down if end or axes[axis] in _TRIGGERS else -down)

    def press(self, *buttons: PadButton) -> None:
        for button in buttons:
            self.hold(button)
            self._set(button, down=False)
            self._driver.loop.pacer.has_input()  # Or SDL would not see it rise.

    # Controls and offers.

    @property
    def focused(self) -> Control | None:
        return self._driver.top.focus.current(self._driver.top.controls())

    def walk(self, goal: Box | None = None) -> list[Control]:
        """Tries each direction from each control that it comes to, and gives those controls.

        With a goal it heads there, and stops on it. To save presses, the focus is put straight
        back on a control that the D-pad has reached before.
        """
        if not (self.focused and self._driver.top.focus.visible):
            self.press(PadButton.DOWN)
        if not (start := self.focused):
            return []
        reached, tries = {start.id: start}, [(start, way) for way in _WAYS]

        def distance(attempt: tuple[Control, PadButton]) -> float:
            control, way = attempt
            return dist(control.box.moved(*_WAYS[way]).center, goal.center) if goal else 0

        control: Control | None = start
        while tries and not (control and control.box == goal):
            origin, way = tries.pop(tries.index(min(tries, key=distance)) if goal else 0)
            self._driver.top.focus.move_to(origin.id)
            self.press(way)
            if (control := self.focused) and control.id not in reached:
                reached[control.id] = control
                tries += [(control, way) for way in _WAYS]
        return list(reached.values())

    def choose(self, box: Box) -> None:
        """Moves to the control in the box, and presses A."""
        self.walk(box)
        assert self.focused and self.focused.box == box, f"the pad cannot reach {box}"
        self.press(PadButton.A)

    def take(self, offer: Offer) -> None:
        """A means for `Driver.play_on`."""
        self.choose(offer.box if isinstance(offer, Choice) else offer.piece.box)
        if self._driver.scene.piece_input.chosen and not isinstance(offer, Choice) and offer.target:
            self.choose(offer.target)
