"""Pages through a list that may be longer than its room."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from scenes.kit.geometry import Box
from scenes.kit.ui import words
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control

T = TypeVar("T")
_WAYS = (
    (words.PREVIOUS_PAGE, "icons/left", Action.PAGE_UP, -1),
    (words.NEXT_PAGE, "icons/right", Action.PAGE_DOWN, 1),
)


class Pager:
    """Remembers which page is open, and makes the two buttons that turn it.

    The list may change, so each call is given its `count` of items.
    """

    def __init__(self, per_page: int, on_turn: Callable[[], object] = lambda: None) -> None:
        self._per_page, self._on_turn = per_page, on_turn
        self._page = 0

    def pages(self, count: int) -> int:
        return max(0, count - 1) // self._per_page + 1

    def page(self, count: int) -> int:
        """The open one, from 0."""
        return min(self._page, self.pages(count) - 1)

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        first = self.page(len(items)) * self._per_page
        return items[first : first + self._per_page]

    def turn(self, pages: int, count: int) -> None:
        self._page = max(0, self.page(count) + pages)
        self._on_turn()

    def buttons(self, row: Box, count: int, w: float = 112) -> list[Control]:
        """Side by side at the right end of the row."""
        return self.buttons_at(row.cut_right(w)[0].columns(2, 8), count)

    def buttons_at(self, boxes: Sequence[Box], count: int) -> list[Control]:
        """The way back and the way on, unless one page holds everything."""
        return [
            Button(
                box,
                partial(self.turn, pages, count),
                label=label,
                icon=icon,
                shortcuts=(key,),
                enabled=0 <= self.page(count) + pages < self.pages(count),
                compact=True,
            )
            for box, (label, icon, key, pages) in zip(boxes, _WAYS, strict=True)
            if count > self._per_page
        ]
