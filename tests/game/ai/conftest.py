import pytest

from game.ai.levels import Level
from game.ai.model import Effort, model_of
from game.rules import GAMES


@pytest.fixture
def quick_expert(monkeypatch):
    """Expert searches as ever, but only a little."""
    for model in map(model_of, GAMES):
        monkeypatch.setattr(model, "efforts", {**model.efforts, Level.EXPERT: Effort(24)})
