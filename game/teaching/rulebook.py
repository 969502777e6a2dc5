"""The rules in words, as the app shows them and the docs print them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from assets import folder_of
from game.rules import GAMES, Ruleset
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
    example: bool
    """Whether its pictures work out a case, which may hold for the standard cards alone."""


class Chapter(NamedTuple):
    title: Message
    points: tuple[Point, ...]


class Rulebook(NamedTuple):
    """A game's rules for players to read, in chapters."""

    chapters: tuple[Chapter, ...]
    ours: tuple[Point, ...]
    """The values and rulings that the published game leaves open."""


def rulebook(game: str, ruleset: Ruleset | None = None) -> Rulebook:
    """With the ruleset's `numbers` filled in, or the standard ones."""
    book, reader = _read(game), _Reader(game, (ruleset or GAMES[game].ruleset()).numbers())
    chapters = tuple(reader.chapter(**each) for each in book["chapter"])
    return Rulebook(chapters, tuple(reader.point(**each) for each in book.get("ours", ())))


@cache
def _read(game: str) -> dict[str, Any]:
    file = folder_of(GAMES[game].package) / "rules.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))


class _Reader(NamedTuple):
    game: str
    numbers: dict[str, int]

    def chapter(self, title: str, point: list[dict[str, Any]]) -> Chapter:
        points = tuple(self.point(**each) for each in point)
        return Chapter(Message(title, context="chapter"), points)

    def point(
        self,
        head: str,
        text: str | list[str],
        show: list[str],
        lit: Sequence[str] = (),
        example: bool = False,
    ) -> Point:
        """A `text` in two forms has the one for a `count` of 1 first."""
        one, many = (text, "") if isinstance(text, str) else text
        return Point(
            Message(head, context=f"{self.game} heading"),
            Message(one, many).format(**self.numbers),
            tuple(map(self._illustration, show)),
            tuple(lit),
            example,
        )

    def _illustration(self, entry: str) -> Illustration:
        name, _, caption = entry.partition(": ")
        caption = caption.format(**self.numbers)
        worded = any(map(str.isalpha, caption))
        words = Message(caption, context=f"{self.game} caption") if worded else caption
        return Illustration(name, words)
