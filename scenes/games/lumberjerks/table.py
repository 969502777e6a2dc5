"""The table of LumberJerks, put together from its parts."""

from functools import partial

from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks.camp import Camp
from scenes.games.lumberjerks.layout import LumberJerksLayout
from scenes.games.lumberjerks.motion import LumberJerksMotion
from scenes.games.lumberjerks.offers import LumberJerksOffers
from scenes.games.lumberjerks.pieces import lay_out
from scenes.games.lumberjerks.results import LumberJerksResults
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Table


def compose(
    context: TableContext[LumberJerksView], view: LumberJerksView
) -> Table[LumberJerksView]:
    camp = Camp(context, view)
    stage = Stage(context, partial(lay_out, context), view)
    layout = LumberJerksLayout(context, camp, stage.board)
    motion = LumberJerksMotion(context, stage, camp)
    offers = LumberJerksOffers(context, stage, camp)
    return Table(context, stage, layout, motion, offers, LumberJerksResults(context))
