"""What each sitter looks like: the groups of its art, and where its features go."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

import msgspec

from assets import art_file, asset
from scenes.kit.theme import INK, Colour

SIDE = 300
"""Of the square in which all of the cast's art is drawn. Every measure here is in its units."""
MIDDLE = SIDE / 2
_HATS = ("cap", "flowers", "bobble", "pirate", "straw", "chef")
_GROUP = re.compile(r'<g id="([\w-]+)">(.*?)</g>', re.DOTALL)


class Eyes(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A pair of eyes, `x` to either side of the middle, with the radii `w`, `h` and `iris`."""

    x: float
    y: float
    w: float
    h: float
    iris: float
    lid: Colour
    colour: Colour = INK
    line: Colour = INK
    """Of a shut eye, which must show on the fur around it."""
    droop: float = 0
    """The share of the eye that its lid covers at rest."""
    slant: float = 0
    """Degrees by which the lid falls towards the nose."""
    bead: bool = False
    """Whether the eye is dark all over, until it is opened wide."""
    lashes: bool = False


class Brows(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A pair of brows. They are strokes, unless the art has a group `brow`."""

    y: float
    x: float | None = None
    """Above the eyes, if it is not given."""
    colour: Colour = INK
    weight: float = 5
    tilt: float = 0
    """Degrees by which they fall towards the nose at rest."""
    cocked: bool = False
    """Whether one is raised at rest."""


class SitterLook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that the shared features need to know of one sitter."""

    paw: Colour
    sleeve: Colour
    crown: float
    """How far down the top of the skull is."""
    mouth: float
    """How far down the mouth is."""
    eyes: Eyes
    brows: Brows
    arms: Literal["hand", "paw", "wing"] = "hand"
    smile: str = "smile"
    """The group of `mouths.svg` that shows at rest."""
    mouth_size: float = 1


def look_of(face: str) -> SitterLook:
    return all_looks()[face]


def hat_of(faces: Sequence[str], seat: int) -> str:
    """A character who already sits at the table comes again in a hat that nobody else has."""
    again = [place for place, face in enumerate(faces) if face in faces[:place]]
    return _HATS[again.index(seat)] if seat in again else ""


@cache
def groups(name: str) -> dict[str, str]:
    """The markup of each named group in a file of the cast's art. They do not nest."""
    return dict(_GROUP.findall(art_file(f"cast/{name}").read_text(encoding="utf-8")))


@cache
def all_looks() -> dict[str, SitterLook]:
    return msgspec.toml.decode(asset("cast/looks.toml").read_bytes(), type=dict[str, SitterLook])
