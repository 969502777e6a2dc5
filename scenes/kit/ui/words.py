"""What a text box says."""

from game.text import counted

BOX_IS_FULL = counted(
    "There is room for {count} character.", "There is room for {count} characters."
)
