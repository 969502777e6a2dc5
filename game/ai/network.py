"""Small neural networks that are quick in pure Python.

A vector is packed into one long integer, with a lane of bits for each unit, so one addition adds
all its units. Every input is a row in a table, and the sum of the rows is the hidden layer.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from typing import Any, Final

UNITS: Final = 64
"""The most that a hidden layer can have."""
LANE: Final = 20
"""Bits. A unit, and the output, must stay within 500 of zero."""
SCALE: Final = 1000
"""Weights are whole thousandths."""

Vector = int
Network = Mapping[str, Sequence[Sequence[Vector]]]
"""Tables by name. Each has a row for every kind of thing and every amount of it."""

_LARGEST_AMOUNT = 128
_HALF = 1 << LANE - 1
_SIGNS = sum(_HALF << LANE * unit for unit in range(UNITS))
_ALTERNATOR = (1 << LANE) + 1


def pack(units: Iterable[int]) -> Vector:
    return sum(unit << LANE * place for place, unit in enumerate(units))


def output(hidden: Vector) -> float:
    """The even units less the odd ones, with those below zero left out."""
    lifted = hidden + _SIGNS
    positive = lifted & _SIGNS
    # Modulo one more than a lane's range, the lanes count alternately 1 and -1.
    return (((lifted & positive - (positive >> LANE - 1)) + _HALF) % _ALTERNATOR - _HALF) / SCALE


def padded(rows: Sequence[Vector]) -> list[Vector]:
    """The last row stands for all greater amounts too, which spares each look-up a `min`."""
    return [*rows, *[rows[-1]] * (_LARGEST_AMOUNT - len(rows))]


def network(tables: Mapping[str, Sequence[Sequence[Sequence[int]]]]) -> Network:
    return {
        name: [padded([pack(row) for row in kind]) for kind in kinds]
        for name, kinds in tables.items()
    }


def read_weights(package: str, name: str = "weights") -> dict[str, Any]:
    """What the game's trainer in `build/train` wrote."""
    return dict(json.loads(files(package).joinpath(f"{name}.json").read_bytes()))
