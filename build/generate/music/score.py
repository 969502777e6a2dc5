"""Reads the scores. `docs/maintainers/sound.md` explains their notation."""

import re
from functools import cache
from itertools import accumulate
from math import ceil
from pathlib import Path
from typing import NamedTuple

import msgspec

_SCORES = Path(__file__).parent / "scores"
PLACES = sorted(file.stem for file in _SCORES.glob("*.toml"))
OPENING = 1
"""Seconds of the place's sounds before its first piece."""
REST = 12
"""Seconds from the end of one piece to the start of the next, at least."""
INTRO_BARS = 2

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}

Chord = tuple[int, ...]
"""Pitch classes from the root up, with C as 0."""


class Tone(NamedTuple):
    """A note of a tune. Times are in eighths from the start of its bar."""

    start: int
    length: int
    pitch: int


class Bar(NamedTuple):
    """One bar of a tune, with the chord under each of its eighths."""

    chords: list[Chord]
    tune: list[Tone]


class Piece(msgspec.Struct, forbid_unknown_fields=True):
    """A tune in parts, and how the band accompanies it."""

    title: str
    key: str
    tempo: int
    """Quarter notes a minute."""
    form: str
    leads: list[str]
    """Who plays the tune, for each letter of the form."""
    chords: tuple[str, str]
    """An instrument and its pattern, as `bass` is."""
    bass: tuple[str, str]
    parts: dict[str, str]
    drums: str = ""

    @property
    def eighths(self) -> int:
        """In a bar."""
        return len(self.bass[1].split())

    @property
    def eighth(self) -> float:
        """In seconds."""
        return 30 / self.tempo

    @property
    def seconds(self) -> float:
        bars = INTRO_BARS + sum(len(self.bars(part)) for part in self.form)
        return bars * self.eighths * self.eighth

    def bars(self, part: str) -> list[Bar]:
        return [read_bar(bar, self.eighths) for bar in re.split(r"[|\n]", self.parts[part].strip())]


@cache
def pieces_of(place: str) -> list[Piece]:
    written = (_SCORES / f"{place}.toml").read_bytes()
    return msgspec.toml.decode(written, type=dict[str, list[Piece]])["pieces"]


def timetable(place: str) -> list[int]:
    """The second at which each piece starts, and then the one at which the recording ends."""
    lengths = (ceil(piece.seconds) + REST for piece in pieces_of(place))
    *starts, again = accumulate(lengths, initial=OPENING)
    return [*starts, again - OPENING]


def read_chord(name: str) -> Chord:
    root, quality = _split(name)
    return tuple((root + step) % 12 for step in _QUALITIES[quality])


def read_bar(written: str, eighths: int) -> Bar:
    names, notes = (half.split() for half in written.split(":"))
    tune, start = [], 0
    for note in notes:
        name, _, count = note.partition("/")
        length = int(count or 1)
        if name != "-":
            step, octave = _split(name)
            tune.append(Tone(start, length, 12 * (int(octave) + 1) + step))
        start += length
    if start != eighths:
        raise ValueError(f"The bar {written.strip()!r} has {start} eighths, not {eighths}.")
    return Bar([read_chord(names[at * len(names) // eighths]) for at in range(eighths)], tune)


def _split(name: str) -> tuple[int, str]:
    """The semitones above C of the note that a name begins with, and the rest of the name."""
    shift = {"#": 1, "b": -1}.get(name[1:2], 0)
    return _LETTERS[name[0]] + shift, name[1 + abs(shift) :]
