import pytest

from tests.scenes.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(seed):
    monkey = Monkey(seed)
    seen = monkey.run(4000)
    monkey.close()
    assert seen["TableScene"]
    assert len(seen) > 3


def test_a_seed_does_the_same_each_time(tmp_path, monkeypatch):
    def outcome(home):
        monkeypatch.setenv("WILDTABLE_HOME", str(tmp_path / home))
        monkey = Monkey(7)
        seen = monkey.run(600)
        monkey.close()
        return seen, monkey.rng.random()

    assert outcome("first") == outcome("second")
