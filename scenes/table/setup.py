"""Sets up a game's table for the seats of a record."""

from typing import Any

from game.ai.catalogue import definition_of
from game.play.record import Record
from game.rules import View
from scenes.shell.app import App
from scenes.table.context import TableContext
from scenes.table.listing import GameListing
from scenes.table.table import Table


def lay_table(
    app: App,
    listing: GameListing,
    record: Record,
    view: View,
    home: int,
    shared: bool = False,
    phones: frozenset[int] = frozenset(),
) -> Table[Any]:
    """With the view lying on it at rest."""
    context = TableContext(
        game=record.game,
        ruleset=view.ruleset,
        seats=record.seats,
        home=home,
        shared=shared,
        phones=phones,
        starter_chosen=record.details.starter is not None,
        narrator=definition_of(record.game).narrator([seat.name for seat in record.seats]),
        sounds=app.sounds,
        ambience=app.ambience,
        settings=app.settings,
    )
    return listing.load().table(context, view)
