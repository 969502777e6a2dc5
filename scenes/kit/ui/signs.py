"""What to press for an action, on the device that was used last.

Like the language, this is one fact for the whole window, which any sentence may need.
"""

from collections.abc import Iterable

import pygame

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold, fit
from scenes.kit.ui import words
from scenes.kit.ui.actions import ARROWS, Action
from scenes.kit.ui.bindings import Bindings, Press, name_of
from scenes.kit.ui.inputs import Chord, Device, Key, PadButton

_FACES: dict[Press, tuple[theme.Colour, str]] = {
    PadButton.A: (theme.GREEN, "close"),
    PadButton.B: (theme.RED, "circle"),
    PadButton.X: ("#2563b8", "square"),
    PadButton.Y: ("#946200", "triangle"),
}
"""The colour of each of the four round buttons, and its icon on a pad with shapes."""
_HEIGHT = 23
_SMALL = 60
"""A narrower control has its sign in the middle, clear of its neighbour's."""

_bindings, _device = Bindings(), Device.MOUSE


def use_bindings(bindings: Bindings) -> None:
    global _bindings
    _bindings = bindings


def use_device(device: Device) -> None:
    global _device
    _device = device


def last_device() -> Device:
    return _device


def sign_of(action: Action) -> Words:
    """Such as "H" or "Start". An action with no button on the pad is given by its key."""
    return sign_for(shortcut_among([action], arrows=True) or _bindings.keys.press_for(action))


def arrows_sign() -> Words:
    """What moves the focus, whatever has been rebound."""
    return words.D_PAD if _device.is_pad else words.ARROW_KEYS


def sign_for(press: Press | None) -> Words:
    match press:
        case PadButton():
            shapes = words.SHAPES if _device is Device.SHAPES_PAD else {}
            return shapes.get(press) or words.BUTTONS[press]
        case Key(code, shift=True):
            return words.WITH_SHIFT.format(key=sign_for(Key(code)))
        case Chord(code, alt=alt):
            return (words.WITH_ALT if alt else words.WITH_CTRL).format(key=sign_for(Key(code)))
        case Key(code):
            printed = pygame.key.name(code, use_compat=False)
            capital = printed.upper() if len(printed) == len(printed.upper()) == 1 else printed
            return words.KEYS.get(name_of(press), capital)
    return words.NO_SIGN


def shortcut_among(actions: Iterable[Action], arrows: bool = False) -> Press | None:
    """The first that the device has. Nobody needs to be told of the arrows."""
    keymap = _bindings.of(_device.is_pad)
    presses = (keymap.press_for(each) for each in actions if arrows or each not in ARROWS)
    return next(filter(None, presses), None)


def paint_sign(canvas: Canvas, press: Press, control: Box) -> None:
    """A key's cap or a pad's button, at the foot of a control."""
    on_pad, height = isinstance(press, PadButton), _HEIGHT * canvas.text_scale**0.5
    fill, icon = _FACES.get(press, (theme.INK if on_pad else theme.CREAM, ""))
    ink = theme.WHITE if on_pad else theme.INK
    text = fit(sign_for(press), bold(height * 0.66, ink))
    width = height if icon else max(height, text.w + 12)
    x = control.center[0] if control.w < _SMALL else control.right + 3 - width / 2
    box = Box.around((x, control.bottom - 1), width, height)
    canvas.panel(box, fill, height / 2 if on_pad else 6, ink, 1.5)
    if icon and _device is Device.SHAPES_PAD:
        canvas.art(f"icons/{icon}", box.inset(5), ink)
    else:
        canvas.draw(text, box.center)
