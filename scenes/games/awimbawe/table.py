"""The table of Awimbawé, put together from its parts."""

from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe.layout import AwimbaweLayout
from scenes.games.awimbawe.motion import AwimbaweMotion
from scenes.games.awimbawe.offers import AwimbaweOffers
from scenes.games.awimbawe.results import AwimbaweResults
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Table


def compose(context: TableContext[AwimbaweView], view: AwimbaweView) -> Table[AwimbaweView]:
    layout = AwimbaweLayout(context)
    stage = Stage(context, layout.pieces, view)
    motion, offers = AwimbaweMotion(context, stage, layout), AwimbaweOffers(context, stage)
    return Table(context, stage, layout, motion, offers, AwimbaweResults(context))
