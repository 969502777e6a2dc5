"""What controls say, and the names of keys and buttons."""

from game.text import counted, text

BOX_IS_FULL = counted(
    "There is room for {count} character.", "There is room for {count} characters."
)
CANNOT_DRAW = text("Wildtable cannot draw that letter or sign.")
LESS = text("{what}: one less")
MORE = text("{what}: one more")
PREVIOUS_PAGE = text("Previous page")
NEXT_PAGE = text("Next page")

WITH_SIGN = text("{label} ({sign})", context="a button, and the key that presses it")
WITH_SHIFT = text("Shift+{key}")
WITH_CTRL = text("Ctrl+{key}")
WITH_ALT = text("Alt+{key}")
NO_SIGN = text("None", context="no key or button")
ARROW_KEYS = text("the arrow keys")
D_PAD = text("the D-pad or the stick")
KEYS = {
    "return": text("Enter", context="key"),
    "escape": text("Esc", context="key"),
    "space": text("Space", context="key"),
    "tab": text("Tab", context="key"),
    "backspace": text("Backspace", context="key"),
    "delete": text("Delete", context="key"),
    "insert": text("Insert", context="key"),
    "home": text("Home", context="key"),
    "end": text("End", context="key"),
    "pageup": text("Page Up", context="key"),
    "pagedown": text("Page Down", context="key"),
    "up": text("Up", context="key"),
    "down": text("Down", context="key"),
    "left": text("Left", context="key"),
    "right": text("Right", context="key"),
}
"""By SDL's names. Any other key is shown as SDL names it."""
BUTTONS = {
    "a": text("A", context="gamepad"),
    "b": text("B", context="gamepad"),
    "x": text("X", context="gamepad"),
    "y": text("Y", context="gamepad"),
    "lb": text("LB", context="gamepad"),
    "rb": text("RB", context="gamepad"),
    "lt": text("LT", context="gamepad"),
    "rt": text("RT", context="gamepad"),
    "select": text("Select", context="gamepad"),
    "start": text("Start", context="gamepad"),
    "left stick": text("Left stick", context="gamepad"),
    "right stick": text("Right stick", context="gamepad"),
    "up": text("D-pad up", context="gamepad"),
    "down": text("D-pad down", context="gamepad"),
    "left": text("D-pad left", context="gamepad"),
    "right": text("D-pad right", context="gamepad"),
    "right stick up": text("Right stick up", context="gamepad"),
    "right stick down": text("Right stick down", context="gamepad"),
    "right stick left": text("Right stick left", context="gamepad"),
    "right stick right": text("Right stick right", context="gamepad"),
}
SHAPES = {
    "a": text("Cross", context="gamepad"),
    "b": text("Circle", context="gamepad"),
    "x": text("Square", context="gamepad"),
    "y": text("Triangle", context="gamepad"),
    "lb": text("L1", context="gamepad"),
    "rb": text("R1", context="gamepad"),
    "lt": text("L2", context="gamepad"),
    "rt": text("R2", context="gamepad"),
    "select": text("Share", context="gamepad"),
    "start": text("Options", context="gamepad"),
}
