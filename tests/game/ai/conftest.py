import pytest

from game.ai.games import KNOWLEDGE
from game.ai.knowledge import Effort
from game.ai.levels import Level


@pytest.fixture
def quick_expert(monkeypatch):
    """Expert searches as ever, but only a little."""
    for knowledge in KNOWLEDGE.values():
        monkeypatch.setattr(knowledge, "efforts", {**knowledge.efforts, Level.EXPERT: Effort(24)})
