"""What a table hands to the dialogs that look back on a trick or a round."""

from collections.abc import Sequence
from typing import NamedTuple

from game.text import Words
from scenes.kit.render.pictures import Picture


class PlayedCard(NamedTuple):
    """One card of a finished trick."""

    seat: int
    picture: Picture
    won: bool


class Feat(NamedTuple):
    """Something that a seat did in a game, told at its end."""

    seat: int
    sentence: Words


class Item(NamedTuple):
    """One thing that counted, with a few characters on what it counted for."""

    picture: Picture
    caption: Words = ""


class Row(NamedTuple):
    """One seat's line on a round's summary."""

    seat: int
    items: Sequence[Item]
    cells: Sequence[Words]
    """One figure for each of the summary's columns."""
    best: bool = False
    """Framed in gold: a seat that the summary's outcome praises."""
    note: Words = ""
    """A line under the items, or in their place if there are none."""
    prelude: Sequence[Item] = ()
    """What happened just before the count. It is shown first, under `prelude_heading`."""


class Summary(NamedTuple):
    """What the sheet after a round shows."""

    title: Words
    outcome: Words
    columns: Sequence[Words]
    rows: Sequence[Row]
    items_heading: Words = ""
    prelude_heading: Words = ""
    current: int | None = None
    """On a sheet with a column for each round: the one that is being filled in."""
    explains: str = ""
    """A kind of piece that must stay in view. The sheet is then a low band, two items a row."""

    def without_standing(self) -> "Summary":
        """In seat order, and without the last column, which has the totals."""
        rows = [row._replace(cells=row.cells[:-1], best=False) for row in self.rows]
        return self._replace(columns=self.columns[:-1], rows=sorted(rows, key=lambda row: row.seat))
