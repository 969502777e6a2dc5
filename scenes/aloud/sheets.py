"""The few dialogs whose meaning lies in pictures or columns, and so cannot be read off them."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.narration.words import LEVELS
from game.play.seating import Seat, named
from game.text import Words, sentences, series
from scenes.aloud import words
from scenes.family.seating.scene import SeatingScene
from scenes.games.catalogue import LISTINGS
from scenes.kit.ui.scene import Scene
from scenes.learning.rules import RulesScene
from scenes.shell.app import App
from scenes.table.dialogs.log import LastTrickScene, LogScene
from scenes.table.dialogs.look_up import LookUpScene
from scenes.table.dialogs.recap import RecapScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.display import TableDisplay
from scenes.table.results import Summary
from scenes.table.teller import Teller, labelled


def table_under(app: App) -> TableDisplay | None:
    """The table that is on show, perhaps under dialogs."""
    scene = next(each for each in reversed(app.scenes.stack) if not each.overlay)
    return scene if isinstance(scene, TableDisplay) else None


def teller_of(scene: TableDisplay) -> Teller[Any]:
    return LISTINGS[scene.table.context.game].load().teller(scene.table)


def sheet_lines(app: App, scene: Scene) -> Sequence[Words]:
    """Nothing for any other scene."""
    if isinstance(scene, RulesScene):  # Without the captions of its pictures.
        page = scene.page
        articles = (each for entry in page.entries for each in (entry.head, entry.text))
        return [scene.listing.rules.title, page.heading, page.note, *articles]
    if isinstance(scene, SeatingScene):  # One line, so that any change of seats is heard.
        sitters = labelled(words.SEATED, map(_sitter, named(scene.plan.seats)))
        return [scene.heading, sitters, scene.note, scene.sentence]
    if not (below := table_under(app)):
        return ()
    match scene:
        case SummaryScene() | RecapScene():
            return list(_summary(scene.summary, below.table.context.names))
        case LookUpScene() | LastTrickScene():
            sheets = teller_of(below).look_ups(below.presenter.audible_view)
            return [scene.heading, *sheets[scene.heading]]
        case LogScene():
            return [scene.heading, words.LATEST_FIRST, *reversed(scene.on_show)]
    return ()


def _sitter(seat: Seat) -> Words:
    return words.RIVAL.format(name=seat.name, level=LEVELS[seat.level]) if seat.level else seat.name


def _summary(summary: Summary, names: Sequence[str]) -> Iterator[Words]:
    yield summary.title
    for row in summary.rows:
        cells = zip(summary.columns, row.cells, strict=True)
        figures = series(words.FIGURE.format(column=c, figure=f) for c, f in cells if f)
        yield sentences([labelled(names[row.seat], [figures]), row.note])
    yield words.TAB_TO_ASK if summary.explains else summary.outcome
