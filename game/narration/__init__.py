"""Events, prompts and steps as whole sentences."""

from collections.abc import Sequence
from typing import Any

from game.narration.narrator import Narrator

__all__ = ["Narrator", "narrator_for"]


def narrator_for(game: str, names: Sequence[str]) -> Narrator[Any]:
    from game.ai.catalogue import definition_of

    return definition_of(game).narrator(names)
