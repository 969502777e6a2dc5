import pytest

from build.virtual_pad import VirtualPad


@pytest.fixture
def pad(driver):
    with VirtualPad(driver) as pad:
        driver.app.folder.notices.clear()
        yield pad
