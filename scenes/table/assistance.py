"""Hints and undo. Either marks the game as assisted."""

from collections.abc import Sequence

import pygame

from game.ai.levels import Level
from game.ai.player import LONGEST_THOUGHT, Estimate, assess
from game.ai.worker import Job, WorkerError
from game.narration.words import CHARACTERS
from game.rules import Step, View
from scenes.kit import theme
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.shell.app import App
from scenes.table import words
from scenes.table.director import Director
from scenes.table.display import Tool
from scenes.table.offers import Choice, pieces_of

_EXPERT = CHARACTERS[Level.EXPERT]


class Assistance:
    def __init__(self, app: App, director: Director) -> None:
        self._app = app
        self._director = director
        self._match = director.match
        self._position = -1
        """The number of steps for which the hint and the undo point hold."""
        self._hint: Job[list[Estimate]] | None = None
        self._advice: list[Estimate] = []
        self._undo_point: int | None = None

    @property
    def busy(self) -> bool:
        return self._hint is not None and not self._advice

    @property
    def line(self) -> str:
        """The hint in words, if one was asked for."""
        if not (self._hint and self._director.offers):
            return ""
        if not self._advice:
            return words.HINT_COMING.format(expert=_EXPERT)
        (best, *others), match = self._advice, self._match
        advice = match.narrator.suggest(best.step, match.view(match.actor))
        sentence = words.HINT_GIVEN if others else words.ONLY_MOVE
        return sentence.format(advice=advice, expert=_EXPERT, chance=best.chance)

    @property
    def advised_pieces(self) -> list[Piece]:
        return pieces_of(step, self._director.offers) if (step := self._advised_step()) else []

    def tools(self) -> list[Tool]:
        if not self._match.people:
            return []
        # In a beat the match is ahead of the picture, and whom it asks is a secret.
        plain = self._director.table.beat is None
        # Advice tells of the hand, so it is given only while that is open.
        asked = bool(self._director.offers) and self._director.viewer == self._match.actor
        undoable = self._undo_point is not None
        return [
            Tool(words.HINT, "hint", pygame.K_h, self._ask_hint, plain and asked),
            Tool(words.UNDO, "undo", pygame.K_u, self._undo, plain and undoable),
        ]

    def keep_up(self) -> None:
        """Call this whenever the match may have moved on."""
        if self._position != len(self._match.record.steps):
            self._position = len(self._match.record.steps)
            self._undo_point = self._match.undo_point(self._was_asked)
            self.drop_hint()
        if self._hint and self._hint.done:
            try:
                self._advice = self._hint.result
            except WorkerError as error:
                self._app.notify(str(error))
                self.drop_hint()

    def drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
            self._hint, self._advice = None, []

    def paint(self, canvas: Canvas) -> None:
        """Outlines the advised target or button."""
        for offer in self._director.offers if (step := self._advised_step()) else ():
            box = offer.box.inset(-6) if isinstance(offer, Choice) else offer.target
            if box and offer.act == step:
                canvas.panel(box, None, 18, theme.ADVICE, 4)

    def _advised_step(self) -> Step | None:
        return self._advice[0].step if self._advice else None

    def _ask_hint(self) -> None:
        """The advice is for the whole move, so a half-made one is taken back."""
        match = self._match
        while self._director.table.take_back():
            self._director.refresh()
        if not self._hint:
            view = match.view(match.actor)
            self._hint = self._app.worker.submit(
                assess, match.game.key, view, self._position, LONGEST_THOUGHT
            )
            match.mark_assisted()
            self._app.saves.keep(match.record)

    def _was_asked(self, view: View, legal: Sequence[Step]) -> bool:
        return self._director.table.automatic(view, legal) is None

    def _undo(self) -> None:
        if self._undo_point is not None:
            earlier = self._match.rewound(self._undo_point)
            self._app.saves.keep(earlier.record)
            self._app.routes.to_table(earlier.record)
