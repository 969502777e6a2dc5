"""The gamepads that are plugged in, and whose they are."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING

import pygame
from msgspec import Struct, field

from scenes.kit.ui.gamepad import Gamepad
from scenes.kit.ui.inputs import Device, PadButton

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_USES = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
PAD_EVENTS = (
    *_USES,
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
    # SDL makes the events above out of these, so they cannot be blocked.
    *(pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADMOTION, pygame.CONTROLLERTOUCHPADUP),
)
_WITH_SHAPES = re.compile(r"\bPS\d|PlayStation|DualShock|DualSense", re.IGNORECASE)


class Plug(Enum):
    """A pad has come or gone."""

    IN = auto()
    OUT = auto()


class _Pad(Struct):
    controller: "Controller"
    """SDL reports on a pad only while this lives."""
    device: Device
    state: Gamepad = field(default_factory=Gamepad)


class Pads:
    """Opens each pad that is plugged in, and keeps what they do until the loop asks."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        self._owners: dict[int | None, str] = {}
        self._latest: int | None = None
        self._news: list[tuple[int, PadButton | Plug]] = []
        self._started = False

    @property
    def busy(self) -> bool:
        return bool(self._news) or any(pad.state.repeating for pad in self._pads.values())

    @property
    def plugged_in(self) -> bool:
        """Whether there is any pad or joystick, even one that the app cannot use."""
        return pygame.joystick.get_init() and pygame.joystick.get_count() > 0

    @property
    def device(self) -> Device | None:
        """The kind of the pad that was pressed last, while that is plugged in."""
        return None if self._latest is None else self._pads[self._latest].device

    @property
    def owner(self) -> str:
        """The name of the person who has claimed the pad that was pressed last, if anybody has."""
        return self._owners.get(self._latest, "")

    def claim(self, name: str) -> None:
        self._owners[self._latest] = name

    def start(self) -> None:
        """For after the first frame, as it can stall on Windows. Pads found now are no news."""
        if self._started:
            return
        self._started = True
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # The app is whole without pads.
            controller.init()
            for index in filter(controller.is_controller, range(controller.get_count())):
                self._open(index)

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].controller.quit()

    def take(self, event: pygame.Event) -> None:
        """Any of `PAD_EVENTS`. Most come to nothing, as a stick's jitter does."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            if (number := self._open(event.device_index)) is not None:
                self._news.append((number, Plug.IN))
        elif pad := self._pads.get(number := event.dict.get("instance_id", -1)):
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                pad.state.stop_repeating()
                self._news.append((number, Plug.OUT))
            elif event.type in _USES and (button := pad.state.take(event)):
                self._news.append((number, button))

    def news(self, seconds: float) -> Iterator[PadButton | Plug]:
        """What has happened, and the held directions that are due again."""
        news, self._news = self._news, []
        news += [(n, held) for n, pad in self._pads.items() if (held := pad.state.repeat(seconds))]
        for number, item in news:
            if number not in self._pads:
                continue
            if item is Plug.OUT:
                self._pads.pop(number).controller.quit()
                self._latest = None if self._latest == number else self._latest
            elif item is not Plug.IN:
                self._latest = number
            yield item

    def stop_repeating(self) -> None:
        for pad in self._pads.values():
            pad.state.stop_repeating()

    def _open(self, index: int) -> int | None:
        """SDL's number for the pad. None if it was open already, or has gone again."""
        from pygame._sdl2.controller import Controller

        try:
            controller = Controller(index)
        except (pygame.error, IndexError):
            return None
        if any(pad.controller is controller for pad in self._pads.values()):
            return None
        number = controller.as_joystick().get_instance_id()
        shapes = _WITH_SHAPES.search(controller.name)
        self._pads[number] = _Pad(controller, Device.SHAPES_PAD if shapes else Device.PAD)
        return number
