"""Events, prompts and steps as whole sentences."""

from typing import Any

from game.narration.awimbawe import AwimbaweNarrator
from game.narration.narrator import Narrator

NARRATORS: dict[str, type[Narrator[Any]]] = {
    "awimbawe": AwimbaweNarrator,
}

__all__ = ["NARRATORS", "Narrator"]
