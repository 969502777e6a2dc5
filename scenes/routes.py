"""The ways from one screen to another.

A screen is imported when it is first opened. That keeps the launch quick, and lets screens lead
to one another in circles.
"""

from functools import partial
from importlib import import_module

from game.match import Match
from game.record import Record
from game.storage.saves import Save
from scenes.app import App
from scenes.kit.tiled import Layout
from scenes.tables.catalogue import BOXES
from scenes.words import menus as words

_USUAL_SAVE_SECONDS = 0.2


def prepare_tables() -> None:
    """Loads the tables' code and maps. It runs in the background while a game is chosen."""
    import_module("scenes.tables.scene")
    for box in BOXES.values():
        _ = box.table, Layout(box.folder)


def to_table(app: App, match: Match) -> None:
    from scenes.tables.scene import TableScene

    app.scenes.unwind(TableScene(app, match))


def to_record(app: App, record: Record) -> None:
    """Continues the save that the record is, or else plays on from it as a game of its own."""
    match = Match(app.saves.adopt(record))
    if not match.over:
        app.saves.keep(match.record)
    to_table(app, match)


def leave(app: App) -> None:
    """Quits as soon as every step is saved, or the player agrees to lose some."""
    from scenes.menus.leaving import LeavingScene

    if app.saves.finish_writing(_USUAL_SAVE_SECONDS):
        app.quit()
    elif not isinstance(app.scenes.top, LeavingScene):
        app.scenes.push(LeavingScene(app))


def to_saved_game(app: App, save: Save) -> None:
    """A save that is damaged or gone is reported, and leaves the player at home."""
    if record := app.saves.resume(save):
        match = Match(record)
        if match.over:
            app.saves.keep(match.record)
        to_table(app, match)
    else:
        app.notify(words.SAVE_GONE)
        app.scenes.unwind()


def to_unfinished(app: App, game: str) -> None:
    from scenes.menus.unfinished import UnfinishedScene

    app.scenes.push(UnfinishedScene(app, game))


def to_seats(app: App, game: str) -> None:
    from scenes.menus.seats import SeatsScene

    app.scenes.unwind(SeatsScene(app, game))


def to_lesson(app: App, game: str) -> None:
    from scenes.learning.lesson import LessonScene

    app.settings.of(game).had_lesson = True
    app.settings_changed()
    app.scenes.unwind(LessonScene(app, game, partial(to_seats, app, game)))


def to_rules(app: App, game: str, offer_lesson: bool = True) -> None:
    from scenes.learning.rules import RulesScene

    app.scenes.push(RulesScene(app, game, partial(to_lesson, app) if offer_lesson else None))


def to_settings(app: App) -> None:
    from scenes.menus.settings import SettingsScene

    app.scenes.push(SettingsScene(app))


def to_history(app: App) -> None:
    from scenes.afterwards.history import HistoryScene

    app.scenes.push(HistoryScene(app))


def to_statistics(app: App) -> None:
    from scenes.afterwards.statistics import StatisticsScene

    app.scenes.push(StatisticsScene(app))


def to_review(app: App, match: Match) -> None:
    """With one person, their review. Otherwise the playback, where a seat can be chosen."""
    from scenes.afterwards.playback import PlaybackScene
    from scenes.afterwards.review import ReviewScene

    if len(match.people) == 1:
        app.scenes.push(ReviewScene(app, match.record, match.people[0]))
    else:
        app.scenes.push(PlaybackScene(app, match.record))
