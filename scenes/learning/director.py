"""Runs a course on a table: the script plays for chance and the rivals, and nothing is saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.rules import Step
from game.teaching.lesson import Course
from scenes.learning import words
from scenes.learning.lights import pieces_named
from scenes.shell.app import App
from scenes.table.beat_director import BeatDirector
from scenes.table.offers import Act, Gesture, Offer
from scenes.table.results import Summary
from scenes.table.table import Table


class LessonDirector(BeatDirector):
    def __init__(
        self, app: App, course: Course, table: Table[Any], on_summary: Callable[[Summary], None]
    ) -> None:
        super().__init__(app, course.match, table, on_summary)
        self.course = course
        self._jump()

    @property
    def performing(self) -> bool:
        return bool(self.beat) or self._performer.busy or self.performed < self.course.stop

    @property
    def waiting(self) -> bool:
        """The table has reached the cue, and its sentence is due."""
        return self._settled

    def act(self, act: Act) -> None:
        """Only what the cue asks for is offered without a refusal. The course takes the step."""
        if not isinstance(act, Step):
            act()
        self.go_on()

    def go_on(self) -> None:
        self.course.advance()
        self.offers, self._settled = [], False
        if self.course.cue.unseen:
            self._app.scenes.dissolve()
            self._jump()

    def _jump(self) -> None:
        self.performed, self.table.view = self.course.start
        self._caption = ""
        self.table.board.reset(self.table.pieces(self.table.view))

    def _let_others_act(self) -> None:
        """Their steps come with each cue."""

    def _perform_next(self) -> None:
        if self.performed < self.course.stop:
            super()._perform_next()

    def _settle(self) -> None:
        """Asks for every move of the script, even one that the table would make by itself."""
        self._settled = True
        if self.course.cue.asks:
            table = self.table
            table.view = view = self.match.view(self.viewer)
            table.board.arrange(table.pieces(view))
            offers = map(self._judged, table.offers(view, self.match.legal()))
            # A button would stand out from the shade, as if it were the thing to press.
            self.offers = [each for each in offers if isinstance(each, Gesture) or not each.refusal]

    def _judged(self, offer: Offer) -> Offer:
        """What the rules forbid keeps its own reason, which is worth learning too."""
        judged = super()._judged(offer)
        if judged.refusal:
            return judged
        if not self._is_asked_for(offer):
            return replace(offer, refusal=words.TURNED_BACK)
        return replace(offer, warning="") if isinstance(offer, Gesture) else offer

    def _is_asked_for(self, offer: Offer) -> bool:
        lay = self.course.cue.lay
        if lay and isinstance(offer, Gesture) and offer.target:
            aimed = offer.target.holds(self.table.layout[lay.on].center)
            return aimed and offer.piece in pieces_named(self.table, lay.card)
        return offer.act == self.course.move
