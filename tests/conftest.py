import os

import pytest
from hypothesis import settings

from game.text import ENGLISH, set_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, with a name that trips careless code."""
    folder = tmp_path / "my 游戏 data"
    monkeypatch.setenv("WILDTABLE_HOME", str(folder))
    yield folder
    set_language(ENGLISH)
