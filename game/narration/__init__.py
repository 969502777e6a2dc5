"""Events, prompts and steps as whole sentences."""

from typing import Any

from game.narration.awimbawe import AwimbaweNarrator
from game.narration.jalape_no import JalapeNoNarrator
from game.narration.jungle_brunch import JungleBrunchNarrator
from game.narration.lumberjerks import LumberJerksNarrator
from game.narration.narrator import Narrator

NARRATORS: dict[str, type[Narrator[Any]]] = {
    "awimbawe": AwimbaweNarrator,
    "jungle-brunch": JungleBrunchNarrator,
    "lumberjerks": LumberJerksNarrator,
    "jalape-no": JalapeNoNarrator,
}

__all__ = ["NARRATORS", "Narrator"]
