import pytest

from game.ai.knowledge import Effort, knowledge_of
from game.ai.levels import Level
from game.rules import GAMES


@pytest.fixture
def quick_expert(monkeypatch):
    """Expert searches as ever, but only a little."""
    for knowledge in map(knowledge_of, GAMES):
        monkeypatch.setattr(knowledge, "efforts", {**knowledge.efforts, Level.EXPERT: Effort(24)})
