"""Directs games in which seats may cut in out of turn, as well as those in which they never do.

How far the match has run ahead of the picture would tell who holds what, so nothing that is shown
or timed depends on the match until the picture has passed such an opening.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pygame

from game.play.match import Match
from game.rules import CHANCE, ONLOOKER, IllegalStepError, Sight, Step, View
from game.rules.errors import Refusal
from scenes.kit.motion.script import Script
from scenes.shell.app import App
from scenes.table import words
from scenes.table.beat import Beat, Opening, asks_in_secret, last_open_move, rehearse
from scenes.table.computer import Computer
from scenes.table.director import Director
from scenes.table.offers import Act, Choice
from scenes.table.results import Summary
from scenes.table.table import Table


class BeatDirector(Director):
    def __init__(
        self, app: App, match: Match, table: Table[Any], on_summary: Callable[[Summary], None]
    ) -> None:
        shown = _catch_up(app, match, table) if table.out_of_turn and not match.over else 0
        if shown:
            table = table.context.listing.table(
                table.context, match.moments[shown - 1].view(ONLOOKER)
            )
        super().__init__(app, match, table, on_summary)
        self._claims: dict[int, Step] = {}
        """What callers have chosen, until the rules get round to them."""
        self._decline: Step | None = None
        if shown and (self.hot_seat or asks_in_secret(match)):
            self._resume_in_beat(shown)

    @property
    def beat(self) -> Beat | None:
        """While there is one, the match may be ahead of the picture, and its actor is a secret."""
        return self.table.beat

    @property
    def performing(self) -> bool:
        return not self.beat.held if self.beat else super().performing

    @property
    def finished(self) -> bool:
        return super().finished and not self.beat

    def act(self, act: Act) -> None:
        if isinstance(act, Step) and self.beat:
            self._end_call(self.beat, act)
        else:
            super().act(act)

    def lift_curtain(self) -> None:
        if self.beat and self.curtain is not None:
            self.viewer, self.curtain = self.curtain, None
            self._hear_call(self.beat, self.viewer)
        else:
            super().lift_curtain()

    def _resume_in_beat(self, shown: int) -> None:
        self.performed = shown
        self._open(self._opening(shown - 1))
        self.table.view = self._view_on_show(self.viewer)
        self.table.board.reset(self.table.pieces(self.table.view))
        if event := self.match.moments[shown - 1].event(self.viewer):
            self._caption = self.match.narrator.tell(event) or ""
        self._let_others_act()

    def _save(self) -> None:
        """A game that left the saves during its last beat would tell that nobody could cut in."""
        if not (self.match.over and self.hot_seat and self._opening_ahead()):
            super()._save()

    def _pass_time(self, seconds: float, real_seconds: float) -> None:
        if self.beat and not self.beat.held and not self._performer.busy:
            self._keep_beat(self.beat, seconds, real_seconds)
        super()._pass_time(seconds, real_seconds)

    def _let_computer_act(self) -> None:
        if self._opening_ahead():
            return
        if self.table.out_of_turn and asks_in_secret(self.match):
            self._answer_in_secret()
        else:
            self._claims.clear()
            super()._let_computer_act()

    def _perform_next(self) -> None:
        if not self.beat:
            super()._perform_next()

    def _script(self, sight: Sight) -> Script:
        self._open(self._opening(self.performed - 1))
        return super()._script(sight)

    def _settle(self) -> None:
        if not self.beat:
            super()._settle()

    def _needs_secret(self, seat: int) -> bool:
        return not self._opening_ahead() and super()._needs_secret(seat)

    def _view_on_show(self, viewer: int) -> View:
        if self.beat:
            return self.match.moments[self.performed - 1].view(viewer)
        return super()._view_on_show(viewer)

    def _opening(self, index: int) -> Opening | None:
        return _opening_after(self.match, self.table, index)

    def _opening_ahead(self) -> bool:
        coming = range(self.performed, len(self.match.moments))
        return self.beat is not None or any(map(self._opening, coming))

    def _open(self, opening: Opening | None) -> None:
        people = self.match.people if self.hot_seat else ()
        self.table.beat = Beat(opening, people) if opening else None
        if opening:
            self._decline = opening.decline

    def _close_beat(self) -> None:
        self.table.beat = None
        self.offers = []
        if self.match.over and self.hot_seat:
            self._save()
        self._let_others_act()

    def _keep_beat(self, beat: Beat, seconds: float, real_seconds: float) -> None:
        if beat.caller is not None:
            beat.held = True
            self._draw_curtain(beat.caller)
        elif beat.waits and (box := beat.opening.button):
            beat.held, keys = True, (pygame.K_SPACE,)
            self.offers = [Choice(self._close_beat, box, words.CARRY_ON, keys=keys, primary=True)]
        else:
            beat.run(seconds, real_seconds)
            if beat.over:
                self._close_beat()

    def _hear_call(self, beat: Beat, seat: int) -> None:
        """A caller sees their hand and is asked, whether or not the rules would ask them."""
        caught_up = self.performed == len(self.match.moments)
        trial = rehearse(self.match, seat, beat.opening.decline) if caught_up else None
        legal = trial.legal() if trial else [beat.opening.decline]
        self.table.view = view = replace(self._view_on_show(seat), actor=seat)
        self.table.board.arrange(self.table.pieces(view))
        for offer in self.table.offers(view, legal):
            if isinstance(offer.act, Step) and offer.act not in legal:
                why = trial.refusal(offer.act) if trial else str(IllegalStepError(Refusal.NOT_NOW))
                offer = replace(offer, refusal=why)
            self.offers = [*self.offers, offer]

    def _end_call(self, beat: Beat, step: Step) -> None:
        seat, self.offers = self.viewer, []
        self._turn_hand_down()
        self._claims[seat] = step
        if step != beat.opening.decline and beat.goes_first(seat):
            self._close_beat()
        else:
            beat.resume()

    def _answer_in_secret(self) -> None:
        """Takes no time. Only a person who has the screen to themselves is left to be asked."""
        seat = self.match.actor
        if level := self.match.seats[seat].level:
            step: Step | None = self._computer.answer_at_once(level)
        elif self.hot_seat:
            claim = self._claims.pop(seat, None)
            step = claim if claim in self.match.legal() else self._decline
        else:
            return
        assert step
        self._take(step)
        self._let_others_act()


def _opening_after(match: Match, table: Table[Any], index: int) -> Opening | None:
    if not table.out_of_turn:
        return None
    past = (match.moments[each].event(ONLOOKER) for each in range(index, -1, -1))
    return table.opening(match.moments[index].view(ONLOOKER), past)


def _catch_up(app: App, match: Match, table: Table[Any]) -> int:
    """How many moments a resumed table starts after, or 0 if it can start as the save is.

    A save stops at a seat that holds a fitting card, and has run on if there is none. So that both
    look the same, a shared screen goes back to the first opening since the last move that all saw,
    and against one person the computers answer before the table is shown.
    """
    if len(match.people) > 1:
        found = (_opening_after(match, table, index) for index in range(len(match.moments)))
        openings = {index: opening for index, opening in enumerate(found) if opening}
        since = last_open_move(match, openings[max(openings)].decline) if openings else 0
        return next((index + 1 for index in openings if index >= since), 0)
    if not asks_in_secret(match):
        return 0
    computer = Computer(app, match, table)
    while asks_in_secret(match) and (level := match.seats[match.actor].level):
        match.take(computer.answer_at_once(level))
        while match.actor == CHANCE:
            match.take(match.chance())
        app.saves.keep(match.record)
    return len(match.moments)
