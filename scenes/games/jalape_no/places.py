"""Where each seat's things lie."""

from game.rules.jalape_no.view import JalapeNoView
from scenes.kit.geometry import Box
from scenes.table.context import TableContext


def place(context: TableContext[JalapeNoView], view: JalapeNoView, name: str, seat: int) -> Box:
    """The seat's hand or peppers: at the near side if its hand is open there."""
    return context.map[name] if seat == context.near_seat(view) else context.spot(name, seat)


def sits_near(context: TableContext[JalapeNoView], seat: int) -> bool:
    """At a shared screen nobody does: the near side is for whoever is looking at their cards."""
    return seat == context.home and not context.shared
