import pytest

from build.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
