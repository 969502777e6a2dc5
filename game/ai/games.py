"""The list of games that the computer knows."""

from typing import Any

from game.ai.awimbawe import AwimbaweKnowledge
from game.ai.jalape_no import JalapeNoKnowledge
from game.ai.jungle_brunch import JungleBrunchKnowledge
from game.ai.knowledge import Knowledge
from game.ai.lumberjerks import LumberJerksKnowledge

KNOWLEDGE: dict[str, type[Knowledge[Any, Any]]] = {
    "awimbawe": AwimbaweKnowledge,
    "jalape-no": JalapeNoKnowledge,
    "jungle-brunch": JungleBrunchKnowledge,
    "lumberjerks": LumberJerksKnowledge,
}
