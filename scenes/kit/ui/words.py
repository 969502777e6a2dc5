"""What a text box says."""

from game.text import counted, text

BOX_IS_FULL = counted(
    "There is room for {count} character.", "There is room for {count} characters."
)
CANNOT_DRAW = text("Wildtable cannot draw that letter or sign.")
LESS = text("{what}: one less")
MORE = text("{what}: one more")
