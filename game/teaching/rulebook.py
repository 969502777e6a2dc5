"""The rules in words, as the app shows them and the docs print them."""

from functools import cache

import msgspec

from assets import folder_of
from game.rules import GAMES


class Point(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One rule, with the things that illustrate it."""

    head: str
    text: str
    show: tuple[str, ...]
    """Each is a card in its record notation, "back", art as "folder/name", or a sign such as
    "+" or "= 4". A caption may follow a colon."""
    lit: tuple[str, ...] = ()
    """The cards among them that glow."""


class Chapter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    points: tuple[Point, ...] = msgspec.field(name="point")


class Rulebook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's rules for players to read, in chapters."""

    chapters: tuple[Chapter, ...] = msgspec.field(name="chapter")
    ours: tuple[Point, ...]
    """The values and rulings that the published game leaves open."""


@cache
def rulebook(game: str) -> Rulebook:
    file = folder_of(GAMES[game].package) / "rules.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Rulebook)
