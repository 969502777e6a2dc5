import pytest

from build.driver import Driver


@pytest.fixture(autouse=True)
def no_housekeeping(monkeypatch):
    """Collecting pytest's large heap at every table, and waiting for the disk, double the time."""
    monkeypatch.setattr("scenes.shell.memory.give_back", lambda: None)
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
