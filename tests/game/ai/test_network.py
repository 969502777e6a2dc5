from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.network import SCALE, UNITS, output, pack

rows = st.lists(st.lists(st.integers(-2000, 2000), min_size=UNITS, max_size=UNITS), max_size=3)


@settings(max_examples=20)
@given(rows)
def test_packed_rows_add_up_to_the_output_of_a_plain_network(rows):
    hidden = [max(0, sum(unit)) for unit in zip(*rows, strict=True)]
    assert output(sum(map(pack, rows))) == (sum(hidden[::2]) - sum(hidden[1::2])) / SCALE
