"""The rules in words, as the app shows them and the docs print them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from assets import folder_of
from game.rules import GAMES
from game.text import Message, Words


class Illustration(NamedTuple):
    """In the file it is a name, which a colon and a caption may follow."""

    name: str
    """A card in its record notation, "back", art as "folder/name", or a sign such as "= 4"."""
    caption: Words


class Point(NamedTuple):
    """One rule, with the things that illustrate it."""

    head: Message
    text: Message
    show: tuple[Illustration, ...]
    lit: tuple[str, ...]
    """The cards among them that glow."""


class Chapter(NamedTuple):
    title: Message
    points: tuple[Point, ...]


class Rulebook(NamedTuple):
    """A game's rules for players to read, in chapters."""

    chapters: tuple[Chapter, ...]
    ours: tuple[Point, ...]
    """The values and rulings that the published game leaves open."""


@cache
def rulebook(game: str) -> Rulebook:
    file = folder_of(GAMES[game].package) / "rules.toml"
    book = tomllib.loads(file.read_text(encoding="utf-8"))
    chapters = tuple(_chapter(game, **each) for each in book["chapter"])
    return Rulebook(chapters, tuple(_point(game, **each) for each in book.get("ours", ())))


def _chapter(game: str, title: str, point: list[dict[str, Any]]) -> Chapter:
    return Chapter(Message(title, context="chapter"), tuple(_point(game, **each) for each in point))


def _point(game: str, head: str, text: str, show: list[str], lit: Sequence[str] = ()) -> Point:
    shown = tuple(_illustration(game, entry) for entry in show)
    return Point(Message(head, context=f"{game} heading"), Message(text), shown, tuple(lit))


def _illustration(game: str, entry: str) -> Illustration:
    name, _, caption = entry.partition(": ")
    worded = any(map(str.isalpha, caption))
    return Illustration(name, Message(caption, context=f"{game} caption") if worded else caption)
