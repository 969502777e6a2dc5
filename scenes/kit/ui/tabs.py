"""A row of tabs, of which one is open."""

from collections.abc import Callable, Sequence
from functools import partial

from game.text import Words
from scenes.kit.geometry import Box
from scenes.kit.ui import signs
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.widgets import Button, Control, Look, Role


class _Tab(Button):
    role = Role.TAB


def tab_row(
    row: Box, labels: Sequence[Words], opened: int, open_tab: Callable[[int], object]
) -> list[Control]:
    """A number key opens each, and turning the page opens a neighbour."""
    count = len(labels)
    turns = {(opened - 1) % count: (Action.PAGE_UP,), (opened + 1) % count: (Action.PAGE_DOWN,)}
    return [
        _Tab(
            box,
            partial(open_tab, number),
            label=label,
            look=Look.PRIMARY if number == opened else Look.DARK,
            default=number == opened and signs.last_device().is_pad,
            shortcuts=(NUMBERS[number], *turns.get(number, ())),
        )
        for number, (label, box) in enumerate(zip(labels, row.columns(count, 8), strict=True))
    ]
