"""Pages through a list that may be longer than its room."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from scenes.family import words
from scenes.kit.geometry import Box
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control

T = TypeVar("T")


class Pager:
    """Remembers which page is open, and makes the two buttons that turn it."""

    def __init__(self, per_page: int) -> None:
        self._per_page = per_page
        self._page = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        first = self._open(len(items)) * self._per_page
        return items[first : first + self._per_page]

    def turn(self, pages: int, count: int) -> None:
        self._page = max(0, self._open(count) + pages)

    def buttons(self, box: Box, count: int) -> list[Control]:
        if count <= self._per_page:
            return []
        ways = (
            (words.EARLIER, "left", Action.PAGE_UP, -1),
            (words.LATER, "right", Action.PAGE_DOWN, 1),
        )
        return [
            Button(
                place,
                partial(self.turn, pages, count),
                label=label,
                icon=f"icons/{icon}",
                shortcuts=(key,),
                enabled=0 <= (self._open(count) + pages) * self._per_page < count,
                compact=True,
            )
            for place, (label, icon, key, pages) in zip(box.columns(2, 8), ways, strict=True)
        ]

    def _open(self, count: int) -> int:
        return min(self._page, max(0, count - 1) // self._per_page)


def grid(box: Box, columns: int, rows: int, gap: float = 8) -> list[Box]:
    """Row by row."""
    return [cell for row in box.rows(rows, gap) for cell in row.columns(columns, gap)]


def centred_grid(box: Box, count: int, columns: int, w: float, h: float) -> list[Box]:
    """Cells of w by h in the middle of the box: in one row, or in two of about one length."""
    lengths = [count] if count <= columns else [count - count // 2, count // 2]
    rows = Box.around(box.center, box.w, len(lengths) * (h + 12) - 12).rows(len(lengths), 12)
    return [cell for row, n in zip(rows, lengths, strict=True) for cell in centred(row, n, w)]


def centred(box: Box, count: int, w: float, gap: float = 12) -> list[Box]:
    """Columns of this width, in the middle of the box."""
    return Box.around(box.center, count * (w + gap) - gap, box.h).columns(count, gap)
