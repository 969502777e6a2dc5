"""Gets the steps of the computer's seats, at a pace that tells nothing of their cards."""

from typing import Any

from game.ai.levels import Level
from game.ai.player import choose
from game.ai.worker import Job, WorkerError
from game.play.match import Match
from game.rules import Step, View
from scenes.shell.app import App
from scenes.table.table import Table

_HASTY_SECONDS = 0.1
_SECRET_SECONDS = 0.01
_MARGIN = 0.08
"""For a thought's way to the worker and back."""


class Computer:
    def __init__(self, app: App, match: Match, table: Table[Any]) -> None:
        self._app = app
        self._match = match
        self._table = table
        self._thought: Job[Step] | None = None
        self._pondered: float | None = None
        """For how long the actor has been deciding, if it has begun."""

    def update(self, seconds: float) -> None:
        if self._pondered is not None:
            self._pondered += seconds

    def ponder(self, level: Level) -> Step | None:
        """Sets the actor thinking. Gives its step once that is ready, until `forget`."""
        legal = self._match.legal()
        if self._pondered is None:
            self._pondered = 0
            if len(legal) > 1:
                self._thought = self._app.worker.submit(choose, *self._task(level), self._seconds())
        if self._pondered < self._least_pause():
            return None
        if self._thought is None:
            return legal[0]
        try:
            return self._thought.result if self._thought.done else None
        except WorkerError:
            # A hasty move is better than a game that cannot go on.
            return self.answer_at_once(level)

    def answer_at_once(self, level: Level) -> Step:
        """Within the frame, for a seat that nobody may know is being asked."""
        return choose(*self._task(level), _SECRET_SECONDS)

    def forget(self) -> None:
        if self._thought and not self._thought.done:
            self._thought.cancel()
        self._thought = self._pondered = None

    def _task(self, level: Level) -> tuple[str, View, Level, int]:
        match = self._match
        seed = hash((match.record.details.seed or 0, len(match.record.steps)))
        return match.game.key, match.view(match.actor), level, seed

    def _seconds(self) -> float:
        waited_out = self._table.out_of_turn or not self._match.people
        hasty = self._app.speed == "instant" and waited_out
        return _HASTY_SECONDS if hasty else self._table.think_seconds

    def _least_pause(self) -> float:
        """A step that came at once would tell that there was no card to think about."""
        watched = self._table.out_of_turn and self._match.people
        return self._seconds() + _MARGIN if watched else 0
