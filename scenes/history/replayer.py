"""Shows a timeline on its game's own table: forwards in motion, and to anywhere at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from game.analysis.timeline import Timeline
from game.play.record import Record
from game.rules import ALL_SEEING
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import clamp
from scenes.kit.motion import timing
from scenes.kit.motion.script import Performer, Script
from scenes.shell.app import App
from scenes.table.results import Summary
from scenes.table.setup import lay_table

_PAUSE = 0.35
"""Between two stretches, while it plays by itself."""


class Replayer:
    def __init__(
        self, app: App, record: Record, seat: int, on_summary: Callable[[Summary], None]
    ) -> None:
        self.timeline = Timeline(record)
        self.home = self.viewer = seat
        self.position = self.timeline.start
        """Where the table will be once it has come to rest."""
        self.running = False
        """Whether it steps on by itself."""
        self.hurried = False
        self._app = app
        self._record = record
        self._on_summary = on_summary
        self._performer = Performer()
        self._rested = 0.0
        self._stops = self.timeline.stops(seat)
        self.go_to(self.position)

    @property
    def performing(self) -> bool:
        return self._performer.busy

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

    def log(self) -> list[str]:
        return self.timeline.log(self.position, self.viewer)

    def look_as(self, viewer: int) -> None:
        self.viewer, self._stops = viewer, self.timeline.stops(viewer)
        if viewer != ALL_SEEING:
            self.home = viewer
        self.go_to(self.position)

    def go_to(self, position: int) -> None:
        """A fresh table forgets whatever scene the old one was in the middle of."""
        self._performer.start(None)
        self.position = position
        view = self.timeline.view(position, self.viewer)
        self.table = lay_table(
            self._app, LISTINGS[self._record.game], self._record, view, self.home
        )
        self.line = "".join(self.log()[-1:])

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
            self._performer.start(self._forwards(start))
            self._performer.update(0)

    def step_back(self) -> None:
        self.running = False
        if not self.at_start:
            sprites = self.table.board.sprites
            self.go_to(self._stops[bisect_left(self._stops, self.position) - 1])
            # The cards glide back from where they lay.
            self.table.board.sprites = sprites
            self.table.board.arrange(self.table.pieces(self.table.view))

    def update(self, real_seconds: float) -> None:
        self.hurried = self.hurried and self.performing
        pace = timing.pace(self._app.speed, self.hurried)
        self.table.update(real_seconds * pace, real_seconds)
        self._performer.update(real_seconds * pace)
        self._rested = 0 if self.performing else self._rested + real_seconds
        if self.running and self._rested > _PAUSE:
            self._rested = 0
            self.running = not self.at_end
            self.step_on()

    def _forwards(self, start: int) -> Script:
        table, summary = self.table, None
        for sight in self.timeline.sights(start, self.position, self.viewer):
            self.line = self.timeline.narrator.tell(sight.event) or self.line
            yield from table.perform(*sight)
            summary = table.summary(*sight) or summary
        yield from table.show(self.timeline.view(self.position, self.viewer))
        if summary:
            self._on_summary(summary)
