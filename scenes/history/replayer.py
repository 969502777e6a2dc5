"""Shows a timeline on its game's own table: forwards in motion, and to anywhere at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from game.analysis.timeline import Stretch, Timeline
from game.play.record import Record
from game.rules import ALL_SEEING
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import clamp
from scenes.shell.app import App
from scenes.table.presenter import Mode, Presenter
from scenes.table.results import Summary
from scenes.table.setup import lay_table

_PAUSE = 0.35
"""Between two stretches, while it plays by itself."""


class Replayer:
    """Moves through a timeline from stop to stop, with a presenter for each stretch."""

    def __init__(
        self, app: App, record: Record, seat: int, on_summary: Callable[[Summary], None]
    ) -> None:
        self.timeline = Timeline(record)
        self.home = self.viewer = seat
        self.position = self.timeline.start
        """Where the table will be once it has come to rest."""
        self.running = False
        """Whether it steps on by itself."""
        self._app = app
        self._record = record
        self._on_summary = on_summary
        self._rested = 0.0
        self._stops = self.timeline.stops(seat)
        self.go_to(self.position)

    @property
    def performing(self) -> bool:
        return self.presenter.feed.news is not None or self.presenter.mode is Mode.PERFORMING

    @property
    def at_start(self) -> bool:
        return self.position <= self.timeline.start

    @property
    def at_end(self) -> bool:
        return self.position == self.timeline.end

    @property
    def share(self) -> float:
        """How much of the game has been shown."""
        return bisect_left(self._stops, self.position) / max(1, len(self._stops) - 1)

    def run(self, running: bool) -> None:
        self.running = running

    def look_as(self, viewer: int) -> None:
        self.viewer, self._stops = viewer, self.timeline.stops(viewer)
        if viewer != ALL_SEEING:
            self.home = viewer
        self.go_to(self.position)

    def go_to(self, position: int) -> None:
        """Lays a new table, so that no half-played animation is left over."""
        view = self.timeline.view(position, self.viewer)
        table = lay_table(self._app, LISTINGS[self._record.game], self._record, view, self.home)
        self.presenter = Presenter(table, Stretch(self.timeline, position, position), self.viewer)
        self.position = position

    def slide_to(self, share: float) -> None:
        self.running = False
        position = self._stops[round(clamp(share) * (len(self._stops) - 1))]
        if position != self.position or self.performing:
            self.go_to(position)

    def step_on(self) -> None:
        if self.performing:
            self.go_to(self.position)
        if not self.at_end:
            start = self.position
            self.position = self._stops[bisect_right(self._stops, start)]
            stretch = Stretch(self.timeline, start, self.position)
            self.presenter = Presenter(self.presenter.table, stretch, self.viewer)
            self.presenter.follow()

    def step_back(self) -> None:
        self.running = False
        if not self.at_start:
            board = self.presenter.table.stage.board
            self.go_to(self._stops[bisect_left(self._stops, self.position) - 1])
            self.presenter.table.stage.board.glide_from(board)

    def update(self, real_seconds: float) -> None:
        if summary := self.presenter.update(real_seconds, self._app.speed, self._app.is_reading):
            self._on_summary(summary)
        self._rested = 0 if self.performing else self._rested + real_seconds
        if self.running and self._rested > _PAUSE:
            self._rested = 0
            self.running = not self.at_end
            self.step_on()
