"""What a text box says."""

from game.text import counted, text

BOX_IS_FULL = counted(
    "There is room for {count} character.", "There is room for {count} characters."
)
LESS = text("{what}: one less")
MORE = text("{what}: one more")
