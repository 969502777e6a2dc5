import pytest

from tests.scenes.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(seed):
    monkey = Monkey(seed)
    seen = monkey.run(4000)
    monkey.close()
    assert seen["TableScene"]
    assert len(seen) > 3
