"""How lists, shares and dates are written."""

from game.text.message import text

AND = text("{first} and {last}", context="end of a list")
OR = text("{first} or {last}", context="end of a list")
COMMA = text("{first}, {last}", context="within a list")
SENTENCES = text("{first} {last}", context="one sentence after another")
LINES = text("{first}\n{last}", context="one line under another")
PERCENT = text("{number}%")
DATE = text("{day} {month} {year}", context="date")
MONTHS = (
    text("January", context="month in a date"),
    text("February", context="month in a date"),
    text("March", context="month in a date"),
    text("April", context="month in a date"),
    text("May", context="month in a date"),
    text("June", context="month in a date"),
    text("July", context="month in a date"),
    text("August", context="month in a date"),
    text("September", context="month in a date"),
    text("October", context="month in a date"),
    text("November", context="month in a date"),
    text("December", context="month in a date"),
)
