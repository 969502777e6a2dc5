"""The scene that every game is played in: its table, the bar above it, and the input to both."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame

from game.play.match import Match
from game.rules import ONLOOKER, Step
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.render.screen import Screen
from scenes.kit.ui.inputs import Chord, Input, Key, Moved, Pressed, Released, RightClicked
from scenes.kit.ui.widgets import Button, Control
from scenes.shell import memory
from scenes.shell.app import App
from scenes.table import words
from scenes.table.assistance import Assistance
from scenes.table.beat_director import BeatDirector
from scenes.table.curtain import curtain_for
from scenes.table.dialogs.log import LastTrickScene, LogScene
from scenes.table.dialogs.pause import PauseScene
from scenes.table.dialogs.summary import SummaryScene
from scenes.table.dialogs.victory import VictoryScene
from scenes.table.display import TableDisplay, Tone, Tool
from scenes.table.listing import GameListing
from scenes.table.offers import Act, Choice
from scenes.table.piece_input import Hotspot, PieceInput
from scenes.table.results import Summary
from scenes.table.setup import new_table
from scenes.table.table import Table

_TOOL = Box(STAGE.right - 54, 6, 44, 46)
_TOOL_PITCH = 49


class TableScene(TableDisplay):
    def __init__(self, app: App, box: GameListing, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.box = box
        self.director = self.make_director(new_table(app, box, match.record, match.view(ONLOOKER)))
        self.piece_input = PieceInput(self.table.board, app.sounds, self._act)
        self._assistance = Assistance(app, self.director)
        self._celebrated = self._by_keyboard = False
        self._hinted: Box | None = None
        """Where the hint last sent the focus."""

    def make_director(self, table: Table[Any]) -> BeatDirector:
        return BeatDirector(self.app, self.match, table, self._show_summary)

    @property
    def table(self) -> Table[Any]:
        return self.director.table

    @property
    def pointer(self) -> Point | None:
        at = None if self.focus.visible else self.piece_input.pointer
        veiled = at and self.director.curtain is not None and self.table.layout["curtain"].holds(at)
        return None if veiled else at

    @property
    def busy(self) -> bool:
        pending = self._assistance.busy or bool(self.piece_input.notice)
        return super().busy or pending or not self.director.waiting

    def controls(self) -> Sequence[Control]:
        if self.looking:
            return super().controls()
        hotspots, buttons = self.piece_input.hotspots(), self.buttons()
        # The first of them has the focus to begin with.
        decided = any(isinstance(each, Choice) and each.primary for each in self.director.offers)
        return buttons + hotspots if decided and not self.piece_input.chosen else hotspots + buttons

    def activate(self, control: Control) -> None:
        if isinstance(control, Button):
            self.piece_input.put_down()
            self._hinted = None
        super().activate(control)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Pressed | Moved):
            self._by_keyboard = isinstance(event, Key)
        if self.table.handle(event):
            if isinstance(event, Released):  # Such as a throw of the die.
                self.debounce.start()
            return
        match event:
            case Key(pygame.K_ESCAPE):
                if not self._take_back():
                    self._pause()
            case RightClicked(at):
                if not self._take_back():
                    self.piece_input.pointer, self.focus.visible = at, False
                    self.enlarge_at_once()
            case Key(pygame.K_z) if self.looking:
                self.toggle_looking()
            case Key(pygame.K_SPACE):
                self._press_space()
            case Chord(pygame.K_z, command=True, shift=False, alt=False):
                self._handle_key(Key(pygame.K_u))
            case Key():
                self._handle_key(event)
            case _:
                self._handle_pointer(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        hurried, curtain = self.director.hurried, self.director.curtain
        view = self.table.view
        self.director.update(seconds)
        if self.table.view is not view:
            self.magnifier.make_way(self.table.board.pieces)
        if (hurried and self.director.offers) or curtain != self.director.curtain:
            self.debounce.start()
        self.piece_input.offer(self.director.offers)
        self._assistance.keep_up()
        self.piece_input.advised = self._assistance.advised_pieces
        self._focus_on_hint()
        pointed = self.pointed()
        self.piece_input.update(seconds, pointed, self.focus.visible)
        enlarged = pointed.piece if pointed and not self.piece_input.chosen else None
        steady = self.looking or not self.focus.visible
        self.magnifier.update(seconds, enlarged if steady else None, self.looking)
        if self.director.finished and not self._celebrated:
            self._celebrate()

    def paint_under_pieces(self, screen: Screen) -> None:
        self.piece_input.paint_targets(screen)
        self._assistance.paint(screen)

    def line(self) -> tuple[str, Tone]:
        if self.piece_input.notice:
            return self.piece_input.notice, Tone.REFUSAL
        chosen = None if self.piece_input.dragging else self.piece_input.chosen
        if chosen and chosen.piece not in self.piece_input.advised:
            return words.CHOOSE_TARGET, Tone.PROMPT
        if advice := self._assistance.line:
            return advice, Tone.ADVICE
        return self.director.line, Tone.PROMPT if self.director.offers else Tone.NEWS

    def conceal(self) -> bool:
        if not self.director.hide_hand():
            return False
        self.looking = False
        self.piece_input.offer(self.director.offers)
        self.magnifier.update(0, None, at_once=False)
        return True

    def shown(self) -> None:
        memory.give_back()
        self.director.refresh()

    def closed(self) -> None:
        self.director.close()
        self._assistance.drop_hint()

    def tools(self) -> list[Tool]:
        """The bar's buttons, from the right."""
        rules = partial(self.app.routes.to_rules, self.box.key, offer_lesson=False)
        tools = [
            Tool(words.MENU, "menu", pygame.K_m, self._pause),
            Tool(words.RULES, "rules", pygame.K_F1, rules),
            Tool(words.LOG, "log", pygame.K_l, self._open_log),
            self.look_tool(),
        ]
        if self.table.has_tricks:
            show, played = self._open_last_trick, bool(self.table.last_trick(self.table.view))
            tools.append(Tool(words.LAST_TRICK, "last-trick", pygame.K_t, show, played))
        return tools + self._assistance.tools()

    def buttons(self) -> list[Control]:
        first = self.in_bar(_TOOL)
        bar = [tool.at(first.moved(-_TOOL_PITCH * n, 0)) for n, tool in enumerate(self.tools())]
        offers, seat, attempt = (
            self.director.offers,
            self.director.curtain,
            self.piece_input.attempt,
        )
        choices = [each.button(attempt) for each in offers if isinstance(each, Choice)]
        curtains = [] if seat is None else [curtain_for(seat, self.table, self._lift_curtain)]
        return [*choices, *curtains, *self.table.buttons(), *reversed(bar)]

    def _focus_on_hint(self) -> None:
        step = None if self.looking else self._assistance._advised_step()
        hinted = self.piece_input.place_of(step) if step else None
        if hinted and hinted != self._hinted:
            self.focus.box, self.focus.visible = hinted, self._by_keyboard
        self._hinted = hinted

    def _handle_key(self, event: Key) -> None:
        if event.confirms and self._assistance.busy:
            return  # Enter is meant for the hinted move, which is not known yet.
        # Enter plays only a card that the focus is seen to be on.
        unseen = isinstance(self.focus.current(self.controls()), Hotspot) and not self.focus.visible
        if event.confirms and unseen:
            self.focus.visible = True
        else:
            super().handle(event)

    def _handle_pointer(self, event: Input) -> None:
        buttons = (
            [] if self.piece_input.dragging else [each for each in self.buttons() if each.enabled]
        )
        if isinstance(event, Pressed):
            self.looking = False
        elif isinstance(event, Moved) and not self.looking:
            self.focus.visible = False
        if control := self.focus.handle(event, buttons):
            self.focus.box = None  # Enter is for the game, not for a button that was clicked.
            self.activate(control)
        elif not isinstance(event, Pressed):
            self.piece_input.handle(event)
        elif not any(button.box.holds(event.at) for button in buttons):
            if self.director.performing:
                self.director.hurried = True
            else:
                self.piece_input.handle(event)

    def _press_space(self) -> None:
        """Space never plays a card, because people drum on it to hurry."""
        shortcuts = [c for c in self.controls() if c.enabled and pygame.K_SPACE in c.keys]
        if shortcuts:
            self.activate(shortcuts[0])
        elif self.director.performing:
            self.director.hurried = True

    def _act(self, act: Act) -> None:
        self.director.act(act)
        self.piece_input.offer(self.director.offers)
        self._assistance.keep_up()
        self.focus.box = None
        if isinstance(act, Step):  # A pointer that merely stays where it played points at nothing.
            self.piece_input.pointer = None
        self.debounce.start()

    def _take_back(self) -> bool:
        if self.looking:
            self.toggle_looking()
        elif not self.piece_input.put_down():
            if not (self.director.offers and self.table.take_back()):
                return False
            self.director.refresh()
        return True

    def _lift_curtain(self) -> None:
        self.app.sounds.play("flip")
        self.app.scenes.dissolve()
        self.director.lift_curtain()
        self.focus.box = self.piece_input.pointer = None
        self.debounce.start()

    def _pause(self) -> None:
        if self._celebrated:
            self._celebrate()
        else:
            self.app.scenes.push(PauseScene(self.app, self.match))

    def _open_log(self) -> None:
        self.app.scenes.push(LogScene(self.app, self.director.log()))

    def _open_last_trick(self) -> None:
        cards = self.table.last_trick(self.table.view)
        self.app.scenes.push(LastTrickScene(self.app, self.table, cards))

    def _show_summary(self, summary: Summary) -> None:
        self.app.scenes.push(SummaryScene(self.app, self.table, summary, not self.match.people))

    def _celebrate(self) -> None:
        self._celebrated = True
        self.app.scenes.push(VictoryScene(self.app, self.match, self.table))
