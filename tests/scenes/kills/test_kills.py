from random import Random

import pytest

from tests.processes import posix_only
from tests.scenes.kills.trial import Trial

pytestmark = posix_only


def test_a_killed_app_loses_nothing_and_its_phones_play_on(home):
    trial = Trial(home, Random(1), lives=(0, 0.2))
    trial.run(["phones", "night", "phones"])
    assert trial.resumed == {"phones": 1}


def test_the_trial_fails_on_a_disk_that_falls_behind(home):
    with pytest.raises(AssertionError, match="lost"):
        Trial(home, Random(1), slow_disk=30, lives=(0, 0)).run(["trail"])
