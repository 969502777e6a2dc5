"""Lists, numbers and dates, which each language writes in its own way."""

from collections.abc import Iterable
from datetime import date

from game.text import words
from game.text.message import Message, Words


def listed(items: Iterable[Words]) -> Words:
    """As in "a, b and c"."""
    return _ending_with(words.AND, items)


def either(items: Iterable[Words]) -> Words:
    """As in "a, b or c"."""
    return _ending_with(words.OR, items)


def series(items: Iterable[Words]) -> Words:
    """As in "a, b, c"."""
    return _joined(words.COMMA, items)


def sentences(items: Iterable[Words]) -> Words:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(words.SENTENCES, filter(None, items))


def lines(items: Iterable[Words]) -> Words:
    """Each on a line of its own. Empty ones are left out."""
    return _joined(words.LINES, filter(None, items))


def percent(share: float) -> Message:
    """A share from 0 to 1, as in "33%"."""
    return words.PERCENT.format(number=round(100 * share))


def signed(number: int) -> str:
    """As in "+3", "−2" and "0"."""
    return f"{number:+}".replace("-", "−") if number else "0"


def dated(day: date) -> Message:
    """As in "3 May 2026"."""
    return words.DATE.format(day=day.day, month=words.MONTHS[day.month - 1], year=day.year)


def _ending_with(pair: Message, items: Iterable[Words]) -> Words:
    every = list(items)
    return pair.format(first=series(every[:-1]), last=every[-1]) if every[1:] else series(every)


def _joined(pair: Message, items: Iterable[Words]) -> Words:
    """By halves, so that a long list does not nest deeply."""
    every = list(items) or [""]
    if half := len(every) // 2:
        return pair.format(first=_joined(pair, every[:half]), last=_joined(pair, every[half:]))
    return every[0]
