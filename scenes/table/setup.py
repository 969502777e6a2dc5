"""Sets up a game's table for the people of a record, as the settings have it."""

from typing import Any

from game.narration import narrator_for
from game.play.record import Record
from game.rules import View
from scenes.shell.app import App
from scenes.table.listing import GameListing
from scenes.table.table import Table, TableContext


def new_table(app: App, box: GameListing, record: Record, view: View) -> Table[Any]:
    """With nothing on it yet."""
    seats = record.seats
    narrator = narrator_for(record.game, [seat.name for seat in seats])
    preferences = app.settings.of(box.key).preferences
    return box.table(TableContext(box, seats, narrator, app.sounds, preferences), view)


def lay_table(app: App, box: GameListing, record: Record, view: View, home: int) -> Table[Any]:
    """With the view lying on it at rest."""
    table = new_table(app, box, record, view)
    table.home, table.board.reduced_motion = home, app.settings.reduced_motion
    table.text_scale = app.screen.text_scale
    table.board.reset(table.pieces(view))
    return table
