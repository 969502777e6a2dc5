"""A table at which people can do things: the input to its pieces, its buttons and its bar."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.rules import Step
from game.text import Words
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.render.screen import Screen
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Moved, Pressed, RightClicked
from scenes.kit.ui.widgets import Button, Control
from scenes.shell import memory
from scenes.shell.app import App
from scenes.table import words
from scenes.table.curtain import curtain_for
from scenes.table.dialogs.log import LogScene
from scenes.table.dialogs.look_up import LookUpScene
from scenes.table.dialogs.recap import sheet_for
from scenes.table.display import TableDisplay, Tone, Tool
from scenes.table.offers import Act, Choice, LookUp, Peek, Signal
from scenes.table.piece_input import Hotspot, PieceInput
from scenes.table.presenter import Mode, Presenter
from scenes.table.results import Summary

_TOOL = Box(STAGE.right - 54, 6, 44, 46)
_TOOL_PITCH = 49


class PlayableTable(TableDisplay):
    """Turns clicks, drags and keys into acts. A game and a lesson each carry them out their way."""

    def __init__(self, app: App, presenter: Presenter) -> None:
        super().__init__(app)
        self._presenter = presenter
        self.piece_input = PieceInput(presenter.table.stage.board, app.sounds, self.act)
        self._hand_is_painted = False

    @abstractmethod
    def carry_out(self, act: Act) -> None:
        """Does what the act means for the game. The table has done its own part already."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @property
    def advised(self) -> Step | None:
        """The step that a hint lights up."""
        return None

    @property
    def rehearsing(self) -> bool:
        """Whether a step is only talked about, so that its pieces go back."""
        return False

    @property
    def presenter(self) -> Presenter:
        return self._presenter

    @property
    def pointer(self) -> Point | None:
        at, seat = None if self.focus.visible else self.piece_input.pointer, self.presenter.curtain
        veiled = at and seat is not None and self.table.layout.curtain(seat).holds(at)
        return None if veiled else at

    @property
    def busy(self) -> bool:
        return super().busy or bool(self.piece_input.notice)

    def tools(self) -> list[Tool]:
        """Each has a key."""
        rules = partial(
            self.app.routes.to_rules, self.table.context.game, self.table.context.ruleset
        )
        return [
            Tool(words.RULES, "rules", Action.RULES, rules),
            Tool(words.LOG, "log", Action.LOG, self._open_log),
            self.look_tool(),
        ]

    def bar(self) -> list[Tool]:
        """The tools that have a button in view, from the right."""
        return self.tools()

    def show_summary(self, summary: Summary) -> None:
        self.magnifier.put_away()
        watched = not self.table.context.people
        self.app.scenes.push(sheet_for(self.app, self.table, summary, watched))

    def buttons(self) -> list[Control]:
        first, presenter, attempt = self.in_bar(_TOOL), self.presenter, self.piece_input.attempt
        bar = [tool.at(first.moved(-_TOOL_PITCH * n, 0)) for n, tool in enumerate(self.bar())]
        choices = [each.button(attempt) for each in presenter.offers if isinstance(each, Choice)]
        if (seat := presenter.curtain) is None:
            personal = self.table.offers.seat_controls(presenter.feed, self.act)
        else:  # Whoever pressed a button of their own would take the curtain for theirs.
            personal = [curtain_for(seat, self.table, self._lift_curtain)]
        own = self.table.offers.controls(presenter.feed, self.act)
        return [*choices, *personal, *own, *reversed(bar)]

    def controls(self) -> Sequence[Control]:
        if self.browsing:
            return super().controls()
        hotspots, buttons = self.piece_input.hotspots(), self.buttons()
        # The first of them has the focus to begin with.
        decided = any(isinstance(each, Choice) and each.primary for each in self.presenter.offers)
        return buttons + hotspots if decided and not self.piece_input.chosen else hotspots + buttons

    def activate(self, control: Control) -> None:
        if isinstance(control, Button):
            self.piece_input.put_down()
        super().activate(control)

    def act(self, act: Act) -> None:
        presenter = self.presenter
        match act:
            case LookUp(title, drawing):
                self.app.scenes.push(LookUpScene(self.app, title, drawing))
                return
            case Peek(seat):
                presenter.peek(seat)
            case Signal.HIDE_HAND:
                presenter.hide_hand()
            case Signal.ALL_LOOKING:
                presenter.all_looking()
            case Step():  # Or the card that comes to lie under the pointer would be enlarged.
                self.piece_input.forget_pointer()
                if self.rehearsing:
                    self.take_all_back()
            case _ if callable(act):
                act()
                presenter.refresh()
        self.carry_out(act)
        presenter.follow()
        self.piece_input.offer(presenter.offers)
        self.focus.reset()
        self.debounce.start()

    def take_back(self) -> bool:
        """Undoes the latest part of a half-made move. False if there is none."""
        if self.browsing:
            self.toggle_browsing()
        elif not self.piece_input.put_down():
            if not (self.presenter.offers and self.table.offers.take_back()):
                return False
            self.presenter.refresh()
        return True

    def take_all_back(self) -> None:
        self.piece_input.put_down()
        while self.table.offers.take_back():
            self.presenter.refresh()

    def handle(self, event: Input) -> None:
        # The offers may have changed since the last update, and an old one must not be taken.
        self.piece_input.offer(self.presenter.offers)
        reaction = self.table.offers.handle(event, self._graspable)
        if reaction.act:
            self.act(reaction.act)
        if reaction.used:
            return
        match event:
            case Action.BACK:
                if not self.take_back():
                    self.open_menu()
            case RightClicked(at):
                if not self.take_back():
                    self.focus.show(False)
                    self.piece_input.handle(Moved(at))
                    self.enlarge_at_once()
            case Action.ENLARGE if self.browsing:
                self.toggle_browsing()
            case Action.GO_ON:
                self._press_on_or_hurry()
            case Action():
                self._handle_action(event)
            case _:
                self._handle_pointer(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        presenter, stage = self.presenter, self.table.stage
        hurried, curtain, view = presenter.hurried, presenter.curtain, stage.view
        summary = presenter.update(seconds, self.app.speed, self.app.is_reading)
        if stage.view is not view:
            self.magnifier.make_way(stage.board.pieces)
        if (hurried and presenter.offers) or curtain != presenter.curtain:
            self.debounce.start()
        if curtain != presenter.curtain and not self._hand_is_painted:
            self.app.scenes.dissolve()
        self.piece_input.offer(presenter.offers)
        pointed = self.pointed()
        self.piece_input.update(seconds, pointed, self.focus.visible, self.advised)
        enlarged = pointed.piece if pointed and not self.piece_input.chosen else None
        steady = self.browsing or not self.focus.visible
        self.magnifier.update(seconds, enlarged if steady else None, self.browsing)
        if summary:
            self.show_summary(summary)

    def paint_under_pieces(self, screen: Screen) -> None:
        self._hand_is_painted = self.presenter.looker is not None
        self.table.offers.paint(screen, self._graspable)
        self.piece_input.paint_targets(screen)

    def line(self) -> tuple[Words, Tone]:
        if self.piece_input.notice:
            return self.piece_input.notice, Tone.REFUSAL
        chosen = None if self.piece_input.dragging else self.piece_input.chosen
        if chosen and chosen.piece not in self.piece_input.advised:
            return words.CHOOSE_TARGET.format(back=signs.sign_of(Action.BACK)), Tone.PROMPT
        if self.presenter.mode is Mode.CALLING_ALL:
            return self.presenter.line, Tone.CALL
        return self.presenter.line, Tone.PROMPT if self.presenter.offers else Tone.NEWS

    def conceal(self) -> bool:
        if not self.table.context.guarded:
            return False
        if not self.presenter.hide_hand(reopen=True):
            return self._hand_is_painted  # One that was hidden in this frame is still on show.
        self.presenter.follow()
        self.browsing = False
        self.piece_input.offer(self.presenter.offers)
        self.magnifier.put_away()
        return True

    def shown(self) -> None:
        memory.give_back()
        self.presenter.refresh()

    @property
    def _graspable(self) -> list[Act]:
        """What a table's own things may do. A die that has been thrown cannot go back."""
        return [] if self.rehearsing else self.piece_input.allowed

    def _handle_action(self, event: Action) -> None:
        # Enter plays only a card that the focus is seen to be on.
        unseen = isinstance(self.focus.current(self.controls()), Hotspot) and not self.focus.visible
        if event.confirms and unseen:
            self.focus.show()
        elif event in (Action.FIRST, Action.LAST) and not self.browsing:
            if allowed := [each for each in self.piece_input.hotspots() if each.default]:
                self.focus.move_to(allowed[0 if event is Action.FIRST else -1].id)
                self.focus.show()
        elif tool := next((t for t in self.tools() if t.shortcut is event and t.enabled), None):
            self.activate(tool.at(_TOOL))
        else:
            super().handle(event)

    def _handle_pointer(self, event: Input) -> None:
        dragging = self.piece_input.dragging
        buttons = [] if dragging else [each for each in self.buttons() if each.enabled]
        if isinstance(event, Pressed):
            self.browsing = False
        elif isinstance(event, Moved) and not self.browsing:
            self.focus.show(False)
        if control := self.focus.handle(event, buttons):
            self.focus.reset()  # Enter is for the game, not for a button that was clicked.
            self.activate(control)
        elif not isinstance(event, Pressed):
            self.piece_input.handle(event)
        elif not any(button.box.holds(event.at) for button in buttons):
            if self.presenter.mode is Mode.PERFORMING:
                self.presenter.hurry()
            else:
                self.piece_input.handle(event)

    def _press_on_or_hurry(self) -> None:
        """Space never plays a card, because people drum on it to hurry."""
        shortcuts = [c for c in self.controls() if c.enabled and Action.GO_ON in c.shortcuts]
        if shortcuts:
            self.activate(shortcuts[0])
        else:
            self.presenter.hurry()

    def _lift_curtain(self) -> None:
        self.app.scenes.dissolve()
        self.presenter.lift_curtain()
        self.piece_input.forget_pointer()
        self.focus.reset()
        self.debounce.start()

    def _open_log(self) -> None:
        self.app.scenes.push(LogScene(self.app, self.presenter.log()))
