"""One line of text as runs, each in one face and one direction, on a shared baseline.

Every language of the app reads from left to right. A name that does not is turned round by
itself, and never takes the numbers or the commas beside it along.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import Surface

from scenes.kit.render.fonts import PLAIN, Face, face_with, font
from scenes.kit.render.pictures import blank
from scenes.kit.theme import Colour

# No pattern is compiled until a text needs it: their large classes would slow every launch.
CJK = (
    r"\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef"
    r"\U00020000-\U0003ffff"
)
_HEBREW = r"\u0590-\u05ff\ufb1d-\ufb4f"
_ARABIC = r"\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
_JOINERS = "\u200c\u200d"
_WORD = rf"[{_HEBREW}{_ARABIC}][{_HEBREW}{_ARABIC}{_JOINERS}']*"
_WORDS = rf'{_WORD}(?:[ .\-"]+{_WORD})*'
_RIGHT_TO_LEFT = rf"{_WORDS}(?: ?\({_WORDS}\))?(?: +$)?"
_DIGITS = r"\u0660-\u0669\u06f0-\u06f9"
_CHUNK = (
    rf"[{_DIGITS}]+|(?:(?![{_DIGITS}])[{_ARABIC}{_JOINERS}])+|[{_HEBREW}][{_HEBREW}{_JOINERS}]*"
    rf"|[\u0900-\u097f][\u0900-\u097f{_JOINERS}]*|[\u0e00-\u0e7f]+"
    rf"|[{CJK}][{CJK}…\ufe00-\ufe0f\U000e0100-\U000e01ef]*"
    r"|(?:[A-Za-zÀ-\u052f\u1e00-\u1fff])+|(?s:.)"
)
"""A word of one script, which is never shared out between faces if one face has it all."""
_MEASURING_SIZE = 200
_HEADROOM = 0.3
"""In ems. Arabic, Devanagari and Thai reach above and below a Latin line."""


class Run(NamedTuple):
    """Letters that are shaped together."""

    start: int
    text: str
    face: Face
    backwards: bool

    def width(self, size: int) -> int:
        return font(self.face, size, self.backwards).size(self.text)[0]


def right_to_left(text: str) -> list[tuple[int, int]]:
    """The span of each name in Hebrew or Arabic letters, with the spaces and signs within it."""
    if PLAIN.fullmatch(text):
        return []
    return [name.span() for name in re.finditer(_RIGHT_TO_LEFT, text)]


@lru_cache(maxsize=512)
def runs_of(line: str, face: Face) -> tuple[Run, ...]:
    """As they stand, from left to right."""
    line = line.replace("\u2011", "-")  # Few fonts have the hyphen that does not break.
    edges = [0, *(edge for name in right_to_left(line) for edge in name), len(line)]
    runs: list[Run] = []
    for number, (start, end) in enumerate(pairwise(edges)):
        backwards = number % 2 == 1
        found = list(_runs_between(line, start, end, face, backwards))
        runs += reversed(found) if backwards else found
    return tuple(runs)


def _runs_between(line: str, start: int, end: int, face: Face, backwards: bool) -> Iterator[Run]:
    def setting(chunk: str) -> tuple[Face, bool]:
        # Bold draws a box for a letter that no face has, where the title face draws nothing.
        return face_with(chunk, face) or Face.BOLD, backwards and not chunk.isdigit()

    chunks = (
        part
        for chunk in re.compile(_CHUNK).findall(line, start, end)
        for part in ([chunk] if face_with(chunk, face) else clusters(chunk))
    )
    for (chosen, turned), alike in groupby(chunks, setting):
        text = "".join(alike)
        yield Run(start, text, chosen, turned)
        start += len(text)


def clusters(text: str) -> list[str]:
    """Each letter with its marks and joiners, and with the letter that a virama ties to it."""
    found: list[str] = []
    for each in text:
        attached = unicodedata.category(each).startswith("M") or each in _JOINERS
        if found and (attached or (found[-1].endswith("\u094d") and each.isalpha())):
            found[-1] += each
        else:
            found.append(each)
    return found


def length(text: str) -> int:
    """In Latin letters. A Japanese one takes the room, and the reading time, of two."""
    return len(text) + (0 if PLAIN.fullmatch(text) else len(re.findall(f"[{CJK}]", text)))


def width(line: str, face: Face, size: int) -> int:
    if PLAIN.fullmatch(line):
        return font(face, size).size(line)[0]
    return sum(run.width(size) for run in runs_of(line, face))


@lru_cache(maxsize=256)  # Each size that is tried for a text measures much the same lines.
def ems(line: str, face: Face) -> float:
    """The width, as a multiple of the type's size."""
    return width(line, face, _MEASURING_SIZE) / _MEASURING_SIZE


def caret_x(line: str, face: Face, size: int, index: int) -> int:
    """Where a caret stands after so many characters, in pixels from the left."""
    left = 0
    for run in runs_of(line, face):
        whole, count = run.width(size), index - run.start
        if 0 < count <= len(run.text) or index == run.start == 0:
            # The joiner keeps the last letter in the form that it has within its word.
            joiner = "\u200d" if run.face is Face.ARABIC and 0 < count < len(run.text) else ""
            part = min(whole, run._replace(text=run.text[:count] + joiner).width(size))
            return left + (whole - part if run.backwards else part)
        left += whole
    return 0


def headroom(line: str, size: int) -> int:
    """The pixels by which a line's picture may exceed its face's height, at the top and bottom."""
    return 0 if PLAIN.fullmatch(line) else round(size * _HEADROOM)


def lettered(line: str, face: Face, size: int, colour: Colour) -> Surface:
    """The line, which must have some width, with its headroom."""
    main, room = font(face, size), headroom(line, size)
    if not room:
        return main.render(line, True, colour)
    surface, x = blank((width(line, face, size), main.get_height() + 2 * room)), 0
    for run in runs_of(line, face):
        if advance := run.width(size):
            own = font(run.face, size, run.backwards)
            y = room + main.get_ascent() - own.get_ascent()
            surface.blit(own.render(run.text, True, colour), (x, y))
            x += advance
    return surface
