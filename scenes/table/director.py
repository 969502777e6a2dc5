"""Runs a match on a table: takes each step from chance, computer or person, and has it performed.

The match runs a little ahead of the picture, so that the computer thinks while cards still fly.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.play.match import Match
from game.rules import CHANCE, ONLOOKER, Sight, Step, View
from scenes.kit.motion import timing
from scenes.kit.motion.script import Performer, Script
from scenes.shell.app import App
from scenes.table import words
from scenes.table.computer import Computer
from scenes.table.offers import Act, Offer
from scenes.table.results import Summary
from scenes.table.table import Table


class Director:
    def __init__(
        self, app: App, match: Match, table: Table[Any], on_summary: Callable[[Summary], None]
    ) -> None:
        self.match = match
        self.table = table
        self.hot_seat = len(match.people) > 1
        self.viewer = match.people[0] if len(match.people) == 1 else ONLOOKER
        self.performed = len(match.moments)
        """How many of the match's moments have been put on the table."""
        self.offers: list[Offer] = []
        """Not empty while a person is being asked."""
        self.curtain: int | None = None
        """The person who must pass the curtain before play goes on."""
        self.hurried = False
        self._app = app
        self._on_summary = on_summary
        self._performer = Performer()
        self._computer = Computer(app, match, table)
        self._caption = ""
        self._settled = False
        table.keys_down, table.text_scale = app.keys_down, app.screen.text_scale
        table.starter_chosen = match.record.details.starter is not None
        table.home = next(iter(match.people), 0)
        table.view = match.view(self.viewer)
        table.board.reset(table.pieces(table.view))

    @property
    def performing(self) -> bool:
        return self._performer.busy or self.performed < len(self.match.moments)

    @property
    def finished(self) -> bool:
        """Whether the game is over on the table too."""
        return self.match.over and not self.performing

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until a person does something."""
        asked = bool(self.offers) or self.curtain is not None
        return asked or self.finished

    @property
    def line(self) -> str:
        """The one sentence on what is happening, or on what to do now."""
        view = self.table.view
        if self.curtain is not None:
            return words.CURTAIN_PROMPT.format(name=self.match.names[self.curtain])
        if self.offers:
            return self.table.prompt(view)
        if not self.performing and view.actor >= 0 and view.actor not in self.match.people:
            return words.THINKING.format(name=self.match.names[view.actor])
        return self.table.remark or self._caption

    def log(self) -> list[str]:
        reader = ONLOOKER if self.hot_seat else self.viewer
        events = (moment.event(reader) for moment in self.match.moments[: self.performed])
        return [line for event in events if event and (line := self.match.narrator.tell(event))]

    def update(self, real_seconds: float) -> None:
        self.hurried = self.hurried and self.performing
        pace = timing.pace(self._app.speed, self.hurried)
        self.table.board.reduced_motion = self._app.settings.reduced_motion
        self._grant_wish()
        self._pass_time(real_seconds * pace, real_seconds)

    def act(self, act: Act) -> None:
        """Carries out a person's offer."""
        if isinstance(act, Step):
            self._turn_hand_down()
            self._take(act)
            self._let_others_act()
        else:
            act()
            self.refresh()

    def refresh(self) -> None:
        """Lays out the table and its offers again, after a change that was not a step."""
        self.table.text_scale = self._app.screen.text_scale
        if self._settled:
            self._settle()

    def lift_curtain(self) -> None:
        if self.curtain is not None:
            self.viewer, self.curtain = self.curtain, None
            self._settle()

    def hide_hand(self) -> bool:
        """Drops the curtain on a hand that is open at a shared screen. False if none is."""
        seat = self.viewer
        if not self.hot_seat or seat == ONLOOKER:
            return False
        self._draw_curtain(seat)
        return True

    def close(self) -> None:
        self._computer.forget()

    def _pass_time(self, seconds: float, real_seconds: float) -> None:
        self._let_others_act()
        self._computer.update(real_seconds)
        self.table.update(seconds, real_seconds)
        self._performer.update(seconds)
        if not self._performer.busy:
            self._perform_next()
        if not self.performing and not self._settled:
            self._settle()
        self.table.allowed = [offer.act for offer in self.offers if not offer.refusal]

    def _take(self, step: Step) -> None:
        self.match.take(step)
        self._save()
        self._computer.forget()
        self.offers, self.table.allowed, self._settled = [], (), False

    def _save(self) -> None:
        self._app.saves.keep(self.match.record)

    def _let_others_act(self) -> None:
        match = self.match
        while match.actor == CHANCE:
            self._take(match.chance())
        self._let_computer_act()

    def _let_computer_act(self) -> None:
        match = self.match
        if match.over or (level := match.seats[match.actor].level) is None:
            return
        if (step := self._computer.ponder(level)) and self.performed == len(match.moments):
            self._take(step)
            self._let_others_act()

    def _perform_next(self) -> None:
        while self.performed < len(self.match.moments):
            sight = self.match.moments[self.performed].seen_by(self.viewer)
            self.performed += 1
            if sight:
                self._performer.start(self._script(sight))
                self._performer.update(0)
                return

    def _script(self, sight: Sight) -> Script:
        self._caption = self.match.narrator.tell(sight.event) or self._caption
        yield from self.table.perform(*sight)
        if summary := self.table.summary(*sight):
            if self.hot_seat:
                self.viewer = ONLOOKER
                yield from self.table.show(self.match.moments[self.performed - 1].view(ONLOOKER))
            self.hurried = False
            self._on_summary(summary)
            # The table stands still under the summary, so this ends once that has closed.
            yield timing.BEAT

    def _settle(self) -> None:
        """The picture has caught up with the match: shows its view, and asks whoever is next."""
        match, table, seat = self.match, self.table, self.match.actor
        self._settled = seat != CHANCE
        asked = seat in match.people
        fresh = asked and not self.offers
        if fresh and (step := table.automatic(match.view(seat), match.legal())):
            self.act(step)
            return
        table.view = match.view(self.viewer)
        if asked and self.viewer != seat and self._needs_secret(seat):
            self._draw_curtain(seat)
            return
        table.board.arrange(table.pieces(table.view))
        if asked:
            self.offers = [self._judged(each) for each in table.offers(table.view, match.legal())]

    def _turn_hand_down(self) -> None:
        """At once, because a card that turned over in flight could still be read."""
        if self.hot_seat and self.viewer != ONLOOKER:
            self.viewer, self.table.view = ONLOOKER, self._view_on_show(ONLOOKER)
            self.table.board.reset(self.table.pieces(self.table.view))

    def _draw_curtain(self, seat: int) -> None:
        """The table turns to face the next person as the curtain falls."""
        self.viewer, self.curtain, self.table.home = ONLOOKER, seat, seat
        self.offers = []
        self.table.view = self._view_on_show(ONLOOKER)
        self.table.board.reset(self.table.pieces(self.table.view))
        self._app.scenes.dissolve()

    def _needs_secret(self, seat: int) -> bool:
        return seat >= 0 and self.table.needs_secret(self.match.view(ONLOOKER), seat)

    def _judged(self, offer: Offer) -> Offer:
        if isinstance(offer.act, Step):
            return replace(offer, refusal=self.match.refusal(offer.act))
        return offer

    def _grant_wish(self) -> None:
        wish, self.table.wish = self.table.wish, None
        if wish and any(offer.act == wish and not offer.refusal for offer in self.offers):
            self.act(wish)

    def _view_on_show(self, viewer: int) -> View:
        return self.match.view(viewer)
