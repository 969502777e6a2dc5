"""Decides which of the chances to speak are taken."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.text import Message
from scenes.kit.motion.timing import reading_seconds
from scenes.kit.render.runs import length
from scenes.table.cast.cues import Occasion
from scenes.table.cast.words import LINES

QUIET = 25.0
"""Seconds after a line in which only a great occasion brings another."""
_GREAT = (Occasion.HELLO, Occasion.REMATCH, Occasion.WIN, Occasion.LOSS, Occasion.FOURTH_HYENA)
_COMMON = (Occasion.GAIN, Occasion.SETBACK, Occasion.PRAISE)
_COMMON_CHANCE, _CHANCE = 0.3, 0.7


class Line(NamedTuple):
    """Something that a seat says."""

    seat: int
    words: Message

    @property
    def seconds(self) -> float:
        return reading_seconds(length(str(self.words)))


class Talk:
    """The lines of one game: one at a time, seldom, and none twice."""

    def __init__(self, said: Iterable[str] = ()) -> None:
        self._lines: deque[Line] = deque()
        self._said = set(said)
        self._age = self._quiet = 0.0

    @property
    def line(self) -> Line | None:
        return self._lines[0] if self._lines else None

    @property
    def age(self) -> float:
        """For how long the line has been on show."""
        return self._age

    @property
    def said(self) -> tuple[str, ...]:
        """The English of each line that has been on show."""
        return tuple(sorted(self._said))

    def offer(self, seat: int, character: str, occasion: Occasion, luck: Random) -> None:
        words = LINES[character][occasion]
        chance = _COMMON_CHANCE if occasion in _COMMON else _CHANCE
        free = not self._lines and self._quiet <= 0
        new = words.english not in self._said and all(words != each.words for each in self._lines)
        if new and (occasion in _GREAT or (free and luck.random() < chance)):
            self._lines.append(Line(seat, words))

    def hush(self) -> None:
        self._lines.clear()
        self._age = 0

    def update(self, seconds: float) -> None:
        self._quiet -= seconds
        if line := self.line:
            self._said.add(line.words.english)
            self._age, self._quiet = self._age + seconds, QUIET
            if self._age >= line.seconds:
                self._lines.popleft()
                self._age = 0
