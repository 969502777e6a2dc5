"""The scene that every game is played in."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Self

from game.play.record import Record
from game.play.runner import MatchRunner
from game.rules import ONLOOKER, Step
from game.text import Words, current_language
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.ui import signs
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.inputs import Device, Input
from scenes.kit.ui.widgets import Button, Control
from scenes.shell.app import App
from scenes.table import words
from scenes.table.banner import BANNER, paint_banner
from scenes.table.cast.talk import Talk
from scenes.table.dialogs.log import LastTrickScene
from scenes.table.dialogs.pad_owner import PadOwnerDialog
from scenes.table.dialogs.pause import PauseScene
from scenes.table.dialogs.undo import UndoDialog
from scenes.table.dialogs.victory import VictoryScene
from scenes.table.display import Tone, Tool
from scenes.table.hint_note import HintNote
from scenes.table.listing import GameListing
from scenes.table.offers import Act, Call, Offer, Prefer, Signal, with_refusals
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Mode, Presenter
from scenes.table.results import Summary
from scenes.table.setup import lay_table
from scenes.table.speech import Speech

_IN_THE_BAR = 3


class TableScene(PlayableTable):
    """Joins a runner to a presenter: time and answers go one way, and feeds come back."""

    def __init__(self, app: App, listing: GameListing, runner: MatchRunner, talk: Talk) -> None:
        people = runner.record.people
        shared = len(people) > 1 or bool(runner.phones)
        audience = people[0] if people and not shared else ONLOOKER
        view = runner.feed(audience).view
        table = lay_table(
            app, listing, runner.record, view, max(0, audience), shared, runner.phones
        )
        super().__init__(app, Presenter(table, runner, audience, self._with_refusals))
        self.runner = runner
        self._listing = listing
        self._language = current_language()
        self.speech = Speech(table, talk)
        self.hint_note = HintNote(self.presenter, self._ask_hint, self._toggle_why_not)
        self._celebrated = False
        self._last_sheet: Summary | None = None
        self._hinted: Box | None = None
        """Where the hint last sent the focus."""

    @classmethod
    def start(cls, app: App, listing: GameListing, record: Record) -> Self:
        remembered = app.settings.of(record.game)
        phones = app.phones.seats_at(record) if app.phones else frozenset()
        runner = MatchRunner(record, app.worker, app.saves.keep, remembered.preferences, phones)
        # A save may stop at a secret question, which must be answered before the first frame.
        runner.update(0, hasty=app.speed == "instant")
        scene = cls(app, listing, runner, Talk(remembered.lines_said.get(record.details.id, ())))
        if not runner.log(ONLOOKER):
            scene.speech.greet(rematch=any(isinstance(each, cls) for each in app.scenes.stack))
        return scene

    @property
    def busy(self) -> bool:
        computing = self.presenter.mode is Mode.WAITING and not self.presenter.feed.awaited
        return super().busy or computing or self.runner.advising

    @property
    def advised(self) -> Step | None:
        hint = self.presenter.feed.hint
        return hint.step if hint and not self.rehearsing else None

    @property
    def rehearsing(self) -> bool:
        return self.hint_note.listening

    def carry_out(self, act: Act) -> None:
        match act:
            case Step() if self.rehearsing:
                self.hint_note.ask_about(act)
            case Step():
                question = self.presenter.begin_answer()
                self.runner.submit(question.seat, act, question.position)
            case Call(seat):
                self.runner.call(seat)
            case Signal.NO_CALL:
                self.runner.carry_on()
            case Prefer(key, value):
                self.app.settings.of(self._listing.key).preferences[key] = value
                self.app.settings_changed()

    def open_menu(self) -> None:
        self.app.scenes.push(PauseScene(self.app, self.runner.record, self._menu_tools()))

    def tools(self) -> list[Tool]:
        return [*self.bar(), *self._menu_tools()]

    def bar(self) -> list[Tool]:
        return self._foremost_tools()[:_IN_THE_BAR]

    def buttons(self) -> list[Control]:
        return [*super().buttons(), *self.hint_note.buttons()]

    def take_back(self) -> bool:
        if super().take_back():
            return True
        if was_asking := self.rehearsing:
            self._toggle_why_not()
        return was_asking

    def show_summary(self, summary: Summary) -> None:
        """The last totals would give the ending away, so only a sheet that explains is shown."""
        if not self.runner.record.details.finished:
            super().show_summary(summary)
            return
        self._last_sheet = summary
        if summary.explains:
            super().show_summary(summary.without_standing())

    def activate(self, control: Control) -> None:
        if isinstance(control, Button):
            self._hinted = None
        super().activate(control)

    def handle(self, event: Input) -> None:
        match event:
            case Action.WHY_NOT if self.presenter.feed.hint:
                self._toggle_why_not()
            case Action.ASK_ME if callers := self._pad_callers:
                self._call_by_pad(callers)
            case Action.CONFIRM if self._hint_is_coming:
                pass  # Enter is meant for the hinted move, which is not known yet.
            case _ if not self.hint_note.swallows(event):
                super().handle(event)

    def update(self, seconds: float) -> None:
        if self._language is not current_language() and self.app.scenes.top is self:
            # The names of guests are in the old language.
            self._lay_afresh().take_up_ending(self._celebrated, self._last_sheet)
            return
        if self.presenter.game_runs:
            passed = 0 if self.app.is_reading else seconds
            self.runner.update(passed, hasty=self.app.speed == "instant")
        super().update(seconds)
        self.hint_note.update(self._button_boxes)
        self._focus_on_hint()
        if self.presenter.mode is Mode.FINISHED and not self._celebrated:
            self.app.sounds.play("victory")
            self.speech.conclude()
            self._celebrate()
        self.speech.update(seconds, self.app.speed)

    def line(self) -> tuple[Words, Tone]:
        line, tone = super().line()
        feed = self.presenter.feed
        if not (feed.hint and feed.question) or line != self.presenter.line:
            return line, tone
        tone = Tone.REFUSAL if feed.hint.failure else Tone.ADVICE
        return self.hint_note.line, tone

    def notes(self) -> list[Words]:
        return list(self.hint_note.text) if self.hint_note.box else []

    def paint_line(self, screen: Screen) -> None:
        self.speech.paint(screen, self._button_boxes)
        self.hint_note.paint(screen)
        super().paint_line(screen)
        paint_banner(screen, self.in_bar(BANNER), self.presenter, self._away)

    def pad_lost(self) -> None:
        """The menu holds the game, so that no chance to call runs out."""
        if not self._celebrated:
            self.open_menu()

    def closed(self) -> None:
        self.runner.close()
        record = self.runner.record
        said = () if record.details.finished else self.speech.talk.said
        if self.app.settings.of(record.game).keep_lines(record.details.id, said):
            self.app.settings_changed()

    @property
    def _hint_is_coming(self) -> bool:
        hint = self.presenter.feed.hint
        return hint is not None and not (hint.step or hint.failure)

    def _foremost_tools(self) -> list[Tool]:
        """The most needed first. Those that the bar has no room for go into the menu."""
        feed, people = self.presenter.feed, self.table.context.people
        menu = Tool(words.MENU, "menu", Action.MENU, self.open_menu)
        phones = [self._phones_tool()] if self._away else []
        if self._celebrated:
            result = Tool(words.RESULT, "statistics", Action.REMATCH, self._celebrate)
            return [menu, result, *phones]
        if not people:
            return [menu, *phones]
        asked = self.presenter.mode is Mode.ASKING and not feed.window
        tools = [menu, Tool(words.HINT, "hint", Action.HINT, self._ask_hint, asked), *phones]
        if self.runner.record.details.challenge:
            tools.append(Tool(words.GOALS, "star", Action.GOALS, self._open_goals))
        return [*tools, Tool(words.UNDO, "undo", Action.UNDO, self._undo, feed.undo in people)]

    def _menu_tools(self) -> list[Tool]:
        results = self.table.results
        tools = [*self._foremost_tools()[_IN_THE_BAR:], *super().tools()]
        if results.has_tricks:
            show, played = self._open_last_trick, bool(results.last_trick(self.table.stage.view))
            tools.append(Tool(words.LAST_TRICK, "last-trick", Action.LAST_TRICK, show, played))
        if callers := self._pad_callers:
            ask = partial(self.app.scenes.push, PadOwnerDialog(self.app, callers))
            tools.append(Tool(words.MY_PAD, "gamepad", Action.ASK_ME, ask))
        return [*tools, self._phones_tool()] if self.runner.record.people else tools

    @property
    def _pad_callers(self) -> dict[int, str]:
        """While a pad is in use, the names of those who have a button of their own to call with."""
        context = self.table.context
        if not (context.shared and signs.last_device().is_pad):
            return {}
        own = self.table.offers.seat_controls(self.presenter.feed, self.act)
        keys = {key for control in own for key in control.shortcuts}
        return {seat: context.names[seat] for seat in context.people if NUMBERS[seat] in keys}

    def _call_by_pad(self, callers: dict[int, str]) -> None:
        """A pad's call is its owner's number key. One that is nobody's yet asks whose it is."""
        owners = [seat for seat, name in callers.items() if name == self.app.pads.owner]
        if owners:
            self.handle(NUMBERS[owners[0]])
        elif self.presenter.looker is None:
            dialog = PadOwnerDialog(self.app, callers, lambda seat: self.handle(NUMBERS[seat]))
            self.app.scenes.push(dialog)

    def _phones_tool(self) -> Tool:
        return Tool(words.PHONES, "phone", Action.PHONES, self.app.routes.to_phones)

    @property
    def _away(self) -> list[str]:
        """The names of those whose phones do not answer."""
        seats, phones = self.table.context.seats, self.app.phones
        held = (seats[number] for number in sorted(self.runner.phones))
        return [seat.name for seat in held if phones and phones.is_away(seat)]

    def _with_refusals(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        return with_refusals(offers, partial(self.runner.refusal, self.presenter.feed.view.actor))

    def _ask_hint(self) -> None:
        """Advice is for the whole move, and tells of the hand, so it waits behind the curtain."""
        self.take_all_back()
        if self.rehearsing:
            self._toggle_why_not()
        elif question := self.presenter.feed.question:
            self.runner.ask_hint(question.seat)
            if self.presenter.viewer != question.seat:
                self.presenter.peek(question.seat)
            self.presenter.follow()

    def _button_boxes(self) -> list[Box]:
        return [button.box for button in self.buttons()]

    def _toggle_why_not(self) -> None:
        self.take_all_back()
        self.hint_note.listen(not self.rehearsing)
        self.focus.reset()
        self.debounce.start()

    def _focus_on_hint(self) -> None:
        step = None if self.browsing else self.advised
        hinted = self.piece_input.place_of(step) if step else None
        if hinted and hinted != self._hinted:
            self.focus.move_to(hinted)
            self.focus.show(signs.last_device() is not Device.MOUSE)
        self._hinted = hinted

    def _undo(self) -> None:
        """Among several people, anybody may have pressed the key, so the move's owner is asked."""
        context, seat = self.table.context, self.presenter.feed.undo
        if seat is None or not context.shared:
            self.take_move_back()
            return

        def is_last() -> bool:
            return self.runner.feed(ONLOOKER).undo == seat

        self.app.scenes.push(
            UndoDialog(self.app, context.names[seat], is_last, self.take_move_back)
        )
        self.presenter.call_everybody()

    def take_move_back(self) -> None:
        """Lays a new table, so that no half-played animation is left over."""
        self.runner.undo()
        self._lay_afresh()

    def take_up_ending(self, celebrated: bool, last_sheet: Summary | None) -> None:
        """Goes on from where the table that it replaces had come to."""
        self._celebrated, self._last_sheet = celebrated, last_sheet

    def _lay_afresh(self) -> Self:
        fresh = type(self)(self.app, self._listing, self.runner, self.speech.talk)
        self.app.scenes.unwind(fresh)
        self.presenter.call_everybody()  # The new table does not know that anybody looked away.
        return fresh

    def _open_goals(self) -> None:
        runner, scores = self.runner, self.table.stage.view.scores
        self.app.routes.to_goals(runner.record, runner.log(ONLOOKER), scores)

    def _open_last_trick(self) -> None:
        cards = self.table.results.last_trick(self.table.stage.view)
        self.app.scenes.push(LastTrickScene(self.app, self.table, cards))

    def _celebrate(self) -> None:
        self._celebrated = True
        table, record = self.table, self.runner.record
        feats = table.results.highlights(self.runner.log(ONLOOKER), table.stage.view)
        self.app.scenes.push(VictoryScene(self.app, record, table, feats, self._last_sheet))
