"""Opens each screen. It is imported only then, which keeps the launch quick."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.play.match import Match
from game.play.record import Record
from game.rules import Event, Ruleset
from game.storage.saves import Save
from game.storage.settings import name_bad_settings
from game.storage.words import STILL_SECRET
from scenes.games.catalogue import LISTINGS
from scenes.kit.render.tiled import TableMap
from scenes.menus import words
from scenes.shell.app import App
from scenes.shell.navigation import Routes, Sequel
from scenes.shell.reading import Reader

if TYPE_CHECKING:
    from scenes.aloud.voices.voice import Voice

_USUAL_SAVE_SECONDS = 0.2


class AppRoutes(Routes):
    """The one place that knows every screen."""

    def __init__(self, app: App, voice: "Voice | None" = None) -> None:
        """`voice` reads aloud in place of the system's."""
        self._app = app
        self._voice = voice

    def to_home(self) -> None:
        if self._app.scenes.stack:
            self._app.scenes.unwind()
            return
        self._app.screen.expect_scenery("home")  # Another core draws it during the import.
        from scenes.menus.home import HomeScene

        self._check_settings()
        self._app.scenes.push(HomeScene(self._app))

    def to_seats(self, game: str) -> None:
        from scenes.menus.seats import SeatsScene

        self._app.scenes.unwind(SeatsScene(self._app, game))

    def to_table(self, record: Record) -> None:
        from scenes.table.scene import TableScene

        listing, kind = LISTINGS[record.game], TableScene
        if record.details.id and record.details.id == self._app.settings.of(record.game).first_game:
            from scenes.learning.first_game import FirstGameScene

            kind = FirstGameScene
        self._app.scenes.unwind(kind.start(self._app, listing, record))

    def to_record(self, record: Record) -> None:
        match = Match(self._app.saves.adopt(record))
        if not match.over:
            self._app.saves.keep(match.record)
        self.to_table(match.record)

    def to_saved_game(self, save: Save) -> None:
        if record := self._app.saves.resume(save):
            match = Match(record)
            if match.over:
                self._app.saves.keep(match.record)
            self.to_table(match.record)
        else:
            self._say_save_is_gone()

    def to_latest_game(self, game: str) -> None:
        if save := self._app.saves.latest(game):
            self.to_saved_game(save)
        else:
            self._say_save_is_gone()

    def sequel(self, record: Record) -> Sequel | None:
        if self._app.night.plan.number_of(record) is not None:
            return Sequel(words.NIGHT_POINTS, "icons/moon", self.to_night)
        from scenes.trail.rewards import rewards_sequel

        return rewards_sequel(self._app, record)

    def to_night(self) -> None:
        from game.family.night_score import NightScore
        from scenes.night.planning import PlanningScene
        from scenes.night.podium import PodiumScene
        from scenes.night.standings import NightStandingsScene

        app = self._app
        app.night.refresh()
        score = NightScore(app.night.plan, app.saves)
        if score.next_game is not None:
            app.scenes.unwind(NightStandingsScene(app, score, score.next_game))
        else:
            app.scenes.unwind(PodiumScene(app, score) if score.outcomes else PlanningScene(app))

    def to_unfinished(self, game: str) -> None:
        from scenes.menus.unfinished import UnfinishedScene, saves_of

        if saves := saves_of(self._app, game):
            self._app.scenes.push(UnfinishedScene(self._app, saves))
        else:
            self._say_save_is_gone()

    def to_lesson(self, game: str) -> None:
        self._open_lesson(game, partial(self.to_seats, game))

    def to_rules(self, game: str, at_table: Ruleset | None = None) -> None:
        from scenes.learning.rules import RulesScene

        lesson = None if at_table else self.to_lesson
        self._app.scenes.push(RulesScene(self._app, game, lesson, at_table))

    def to_night_rules(self, game: str, ruleset: Ruleset) -> None:
        from scenes.learning.rules import RulesScene

        lesson = partial(self._open_lesson, on_skip=self.to_night)
        self._app.scenes.push(RulesScene(self._app, game, lesson, ruleset))

    def to_phones(self) -> None:
        from scenes.phones.invitation import InvitationScene
        from scenes.phones.joining import JoiningScene
        from scenes.phones.link import PhoneLink

        app, link = self._app, self._app.phones
        app.scenes.push(
            JoiningScene(app, link) if isinstance(link, PhoneLink) else InvitationScene(app)
        )

    def to_house_rules(self, game: str) -> None:
        from scenes.menus.house_rules.scene import HouseRulesScene

        self._app.scenes.push(HouseRulesScene(self._app, game))

    def to_languages(self) -> None:
        from scenes.menus.languages import LanguagesScene

        self._app.scenes.push(LanguagesScene(self._app))

    def to_settings(self) -> None:
        from scenes.menus.settings import SettingsScene

        self._app.scenes.push(SettingsScene(self._app))

    def to_history(self) -> None:
        from scenes.history.history import HistoryScene

        self._app.scenes.push(HistoryScene(self._app))

    def to_scoreboard(self) -> None:
        from scenes.family.scoreboard.scene import ScoreboardScene

        self._app.scenes.push(ScoreboardScene(self._app))

    def to_trail(self) -> None:
        from scenes.trail.scene import TrailScene

        self._app.scenes.push(TrailScene(self._app))

    def to_goals(self, record: Record, seen: Sequence[Event], scores: Sequence[int]) -> None:
        from scenes.trail.goals import remind

        remind(self._app, record, seen, scores)

    def to_people(self) -> None:
        from scenes.family.people import PeopleScene

        self._app.scenes.push(PeopleScene(self._app))

    def to_review(self, record: Record, seat: int | None = None) -> None:
        from scenes.history.playback import PlaybackScene
        from scenes.history.review import ReviewScene

        seats = record.people if seat is None else [seat]
        if seat is None and self._app.saves.is_secret(record):
            self._app.notify(STILL_SECRET)
        elif len(seats) == 1:
            self._app.scenes.push(ReviewScene(self._app, record, seats[0]))
        else:
            self._app.scenes.push(PlaybackScene(self._app, record))

    def reader(self) -> Reader:
        from scenes.aloud.reader import AloudReader
        from scenes.aloud.voices.background import BackgroundVoice, system_voice

        return AloudReader(self._app, self._voice or BackgroundVoice(system_voice))

    def leave(self) -> None:
        from scenes.menus.leaving import LeavingScene

        if self._app.saves.finish_writing(_USUAL_SAVE_SECONDS):
            self._app.quit()
        elif not isinstance(self._app.scenes.top, LeavingScene):
            self._app.scenes.push(LeavingScene(self._app))

    def prepare_tables(self) -> None:
        import hashlib  # noqa: F401  The first save needs it.

        import scenes.table.scene  # noqa: F401
        from game.ai.catalogue import definition_of
        from scenes.table.cast.looks import all_looks

        all_looks()
        for listing in LISTINGS.values():
            listing.load()
            definition_of(listing.key)
            TableMap(listing.folder)

    def _open_lesson(self, game: str, on_skip: Callable[[], None]) -> None:
        from scenes.learning.lesson import LessonScene

        self._app.settings.of(game).had_lesson = True
        self._app.settings_changed()
        self._app.scenes.unwind(LessonScene(self._app, game, on_skip))

    def _say_save_is_gone(self) -> None:
        self._app.notify(words.SAVE_GONE)
        self.to_home()

    def _check_settings(self) -> None:
        for game, stored in self._app.settings.games.items():
            if game in LISTINGS and (paths := LISTINGS[game].unusable(stored)):
                name_bad_settings(self._app.folder, paths)
