"""The font files, and which letters each of them has. None is opened before it is needed."""

import re
import unicodedata
from collections.abc import Container
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

PLAIN = re.compile(r"[\n -~¡-¬®°-ÿ‘’“”–—−…•]*")  # noqa: RUF001
"""What the faces of English text all have, so that no font's table is read for it."""
_UNSEEN = re.compile(
    r"[\x00-\x1f\s\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    r"\U000e0100-\U000e01ef]"
)
"""Spaces, joiners and the like, for which the shaper needs no glyph."""


class Source(NamedTuple):
    """Where a font is installed, and how it is set up."""

    package: str
    file: str
    weight: int | None = None
    """For a font of variable weight."""
    script: str | None = None
    """Tells the shaper how its letters join."""

    @property
    def path(self) -> Path:
        return Path(str(files(self.package))) / self.file


class Face(Enum):
    """A typeface. A style asks for one of the first three, and the others fill their gaps."""

    TITLE = Source("font_fredoka_one", "files/FredokaOne-Regular.ttf")
    BOLD = Source("font_source_sans_pro", "files/SourceSansPro-Bold.ttf")
    BODY = Source("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf")
    ROUNDED = Source("fontpkg_nunito", "files/Nunito[wght].ttf", 900)
    CJK = Source("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")
    ARABIC = Source("fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf", 650, "Arab")
    HEBREW = Source("fontpkg_rubik", "files/Rubik[wght].ttf", 550, "Hebr")
    DEVANAGARI = Source(
        "fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf", 650, "Deva"
    )
    THAI = Source("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf", 650, "Thai")


_ENGLISH = (Face.TITLE, Face.BOLD, Face.BODY)
# Rubik has Arabic letters too, so it comes after the face that is meant for them.
_STAND_INS = (Face.BOLD, Face.ARABIC, Face.HEBREW, Face.DEVANAGARI, Face.THAI, Face.CJK)


def missing_letters(text: str) -> str:
    """The characters that no font has, once each. Stored in a name, they are drawn as boxes."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text).replace("\u2011", "-"))
    return "".join(each for each in letters if not face_with(each, Face.BODY))


def face_with(letters: str, wanted: Face) -> Face | None:
    """The wanted face if it has all these letters, or else the first that does."""
    return next((face for face in (wanted, *_STAND_INS) if _has(face, letters)), None)


def face_for_whole(text: str, wanted: Face) -> Face:
    """Where the title face lacks a letter that ROUNDED has, ROUNDED takes the whole text."""
    if wanted is not Face.TITLE or PLAIN.fullmatch(text):
        return wanted
    lacking = (each for each in text if not _has(wanted, each))
    return Face.ROUNDED if any(_has(Face.ROUNDED, each) for each in lacking) else wanted


def font(face: Face, size: int, backwards: bool = False) -> pygame.Font:
    return (_english_font if face in _ENGLISH else _other_font)(face, size, backwards)


def _open(face: Face, size: int, backwards: bool) -> pygame.Font:
    # The large font is read from the disk a letter at a time.
    opened = pygame.Font(face.value.path if face is Face.CJK else BytesIO(_content(face)), size)
    if face.value.script:
        opened.set_script(face.value.script)
    if backwards:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


_english_font = lru_cache(maxsize=18)(_open)  # Each takes a quarter of a megabyte.
_other_font = lru_cache(maxsize=12)(_open)  # The large one takes nearly two.


@cache
def _content(face: Face) -> bytes:
    """pygame cannot choose a weight, so a variable font is first fixed at one."""
    content = face.value.path.read_bytes()
    if face.value.weight is None:
        return content
    import uharfbuzz

    variable, plan = uharfbuzz.Face(content), uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(variable)
    plan.pin_axis_location(variable, "wght", face.value.weight)
    return bytes(uharfbuzz.subset(variable, plan).blob.data)


def _has(face: Face, letters: str) -> bool:
    if face in _ENGLISH and PLAIN.fullmatch(letters):
        return True
    return all(ord(each) in code_points(face) for each in _UNSEEN.sub("", letters))


@cache
def code_points(face: Face) -> Container[int]:
    """From the font's cmap. pygame's `metrics` also answers for letters that a font lacks."""
    import uharfbuzz

    found: Container[int] = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(face.value.path)).unicodes
    return found
