"""What a table hands to the dialogs that look back on a trick or a round."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.kit.pictures import Picture


class PlayedCard(NamedTuple):
    seat: int
    picture: Picture
    won: bool


class Item(NamedTuple):
    """One thing that counted, with a few characters on what it counted for."""

    picture: Picture
    caption: str = ""


class Row(NamedTuple):
    seat: int
    items: Sequence[Item]
    cells: Sequence[str]
    """One figure for each of the summary's columns."""
    best: bool = False
    note: str = ""
    """A line under the items."""


class Summary(NamedTuple):
    title: str
    outcome: str
    columns: Sequence[str]
    rows: Sequence[Row]
