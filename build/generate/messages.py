"""Every Message that a translator is given.

They are gathered by import, because lessons, rules and refusals are not in any `words.py`.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from game.narration.refusals import sentence_of
from game.rules import GAMES
from game.rules.errors import Reason
from game.teaching.lesson import lesson
from game.teaching.rulebook import rulebook
from game.text import Message

ROOT = Path(__file__).parents[2]
SOURCES = sorted(path for package in ("game", "scenes") for path in (ROOT / package).rglob("*.py"))


def constants(path: Path) -> dict[str, object]:
    module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    return {name: value for name, value in vars(module).items() if name.isupper()}


def leaves(value: object) -> Iterator[object]:
    """What is in a value, through any dictionaries and tuples."""
    if isinstance(value, dict):
        yield from (key for key in value if isinstance(key, Message))
        yield from leaves(list(value.values()))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from leaves(each)
    else:
        yield value


def placed_messages() -> Iterator[tuple[Message, str]]:
    """Each with where it stands, in an order that keeps a screen's words together."""
    for key, game in GAMES.items():
        assert game.view_type  # Imports the game's rules, and so its refusals.
        folder = f"assets/games/{game.package}"
        yield from _within(rulebook(key), f"{folder}/rules.toml")
        yield from _within(lesson(key).sentences(), f"{folder}/lesson.toml")
    for reasons in sorted(Reason.__subclasses__(), key=lambda each: each.__module__):
        place = f"{reasons.__module__.replace('.', '/')}.py"
        yield from _within([sentence_of(reason) for reason in reasons], place)
    for path in SOURCES:
        if path.name == "words.py":
            yield from _within(constants(path), path.relative_to(ROOT).as_posix())


def marked_messages() -> set[Message]:
    return {message for message, _ in placed_messages()}


def _within(value: object, place: str) -> Iterator[tuple[Message, str]]:
    return ((each, place) for each in leaves(value) if isinstance(each, Message))
