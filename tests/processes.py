"""What the tests that start real processes share."""

import sys
import time

import pytest

PATIENCE = 60

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
