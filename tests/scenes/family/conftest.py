import pytest

from build.driver import Driver
from tests.families import with_old_folder


@pytest.fixture
def upgraded(home):
    """The app's first start on a data folder of the first release."""
    with_old_folder(home)
    driver = Driver((960, 540))
    yield driver
    driver.close()
