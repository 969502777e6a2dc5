"""The ways from one screen to another.

A screen is imported when it is first opened. That keeps the launch quick, and lets screens lead
to one another in circles.
"""

from functools import partial
from importlib import import_module

from game.match import Match
from game.record import Record
from scenes.app import App
from scenes.kit.tiled import Layout
from scenes.tables.catalogue import BOXES


def prepare_tables() -> None:
    """Loads the tables' code and maps. It runs in the background while a game is chosen."""
    import_module("scenes.tables.scene")
    for box in BOXES.values():
        _ = box.table, Layout(box.folder)


def to_table(app: App, match: Match) -> None:
    from scenes.tables.scene import TableScene

    app.scenes.unwind(TableScene(app, match))


def to_record(app: App, record: Record) -> None:
    to_table(app, app.saves.adopt(record))


def leave(app: App) -> None:
    app.quit()


def to_saved_game(app: App, game: str) -> None:
    """A damaged save is reported, and leaves the player at home."""
    if match := app.saves.resume(game):
        to_table(app, match)
    else:
        app.scenes.unwind()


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
