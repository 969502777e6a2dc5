"""The table of Jungle Brunch, put together from its parts."""

from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
from scenes.games.jungle_brunch.motion import JungleBrunchMotion
from scenes.games.jungle_brunch.offers import JungleBrunchOffers
from scenes.games.jungle_brunch.results import JungleBrunchResults
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Table


def compose(
    context: TableContext[JungleBrunchView], view: JungleBrunchView
) -> Table[JungleBrunchView]:
    draft = Draft()
    layout = JungleBrunchLayout(context, draft)
    stage = Stage(context, layout.pieces, view)
    motion = JungleBrunchMotion(context, stage, layout, draft)
    offers = JungleBrunchOffers(context, stage, layout, draft)
    return Table(context, stage, layout, motion, offers, JungleBrunchResults(context))
