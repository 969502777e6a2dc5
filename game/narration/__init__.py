"""Events, prompts and steps as whole sentences."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from game.narration.narrator import Narrator
from game.rules import GAMES

__all__ = ["Narrator", "narrator_for"]


def narrator_for(game: str, names: Sequence[str]) -> Narrator[Any]:
    """Imports, on first use, the class that the game's module here exports as `NARRATOR`."""
    narrator: type[Narrator[Any]] = import_module(
        f"game.narration.{GAMES[game].package}.narrator"
    ).NARRATOR
    return narrator(names)
