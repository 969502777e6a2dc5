import pytest

from game.ai.catalogue import definition_of
from game.ai.levels import Level
from game.ai.model import Effort
from game.rules import GAMES


@pytest.fixture
def quick_expert(monkeypatch):
    """Expert searches as ever, but only a little."""
    for model in (definition_of(game).model for game in GAMES):
        monkeypatch.setattr(model, "efforts", {**model.efforts, Level.EXPERT: Effort(24)})


@pytest.fixture
def unhurried_hard(monkeypatch):
    """Hard as it plays when it does not act on impulse."""
    for model in (definition_of(game).model for game in GAMES):
        effort = model.efforts[Level.HARD]._replace(haste=0)
        monkeypatch.setattr(model, "efforts", {**model.efforts, Level.HARD: effort})
