"""The table of Jalape-NO!, put together from its parts."""

from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no.cantina import Cantina
from scenes.games.jalape_no.finale import Finale
from scenes.games.jalape_no.layout import JalapeNoLayout
from scenes.games.jalape_no.motion import JalapeNoMotion
from scenes.games.jalape_no.offers import JalapeNoOffers
from scenes.games.jalape_no.results import JalapeNoResults
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Table


def compose(context: TableContext[JalapeNoView], view: JalapeNoView) -> Table[JalapeNoView]:
    cantina = Cantina(context)
    finale = Finale(context, cantina)
    layout = JalapeNoLayout(context, cantina, finale)
    stage = Stage(context, layout.pieces, view)
    motion, offers = JalapeNoMotion(context, stage, layout, finale), JalapeNoOffers(context, stage)
    return Table(context, stage, layout, motion, offers, JalapeNoResults(context))
