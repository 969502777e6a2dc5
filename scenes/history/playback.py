"""A finished game on its table again, to be stepped through from any seat."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.play.record import Record
from game.rules import ALL_SEEING, Step
from game.text import Words
from scenes.history import words
from scenes.history.replayer import Replayer
from scenes.history.viewpoint import SeatButton, ViewpointScene
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.sprite import Highlight
from scenes.kit.render.screen import Screen
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, RightClicked, Scrolled
from scenes.kit.ui.slider import Slider
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App
from scenes.table import words as table_words
from scenes.table.dialogs.log import LogScene
from scenes.table.dialogs.recap import sheet_for
from scenes.table.display import TableDisplay, Tone, Tool
from scenes.table.offers import pieces_of
from scenes.table.presenter import Presenter
from scenes.table.results import Summary

# Everything lies in the strip that every table keeps free for its heading and its buttons.
_TRANSPORT = Box(308, 6, 240, 46).columns(5, 5)
_SLIDER = Box(554, 6, 474, 46)
_TOOLS = Box(STAGE.right - 250, 6, 240, 46).columns(5, 5)
_PAGE_SHARE = 0.1


class Bookmark(NamedTuple):
    """A place that a review points to."""

    seat: int
    number: int
    """How many steps had been taken."""
    remark: Words = ""
    advised: Step | None = None


class PlaybackScene(TableDisplay):
    """Shows a recorded game on its table, with controls to move through it."""

    def __init__(self, app: App, record: Record, bookmark: Bookmark | None = None) -> None:
        super().__init__(app)
        seat = bookmark.seat if bookmark else next(iter(record.people), 0)
        self.replayer = replayer = Replayer(app, record, seat, self._show_summary)
        self._record, self._bookmark = record, bookmark
        self._slider = Slider(self.in_bar(_SLIDER), replayer.slide_to)
        self._pointer: Point | None = None
        self._advised: list[Piece] = []
        if bookmark:
            replayer.go_to(max(replayer.timeline.before(bookmark.number), replayer.position))
        if bookmark and bookmark.advised:
            table, state = self.table, replayer.timeline.states[bookmark.number]
            offers = list(table.offers.make(table.stage.view, state.legal()))
            self._advised = pieces_of(bookmark.advised, offers)

    @property
    def presenter(self) -> Presenter:
        return self.replayer.presenter

    @property
    def pointer(self) -> Point | None:
        return None if self._slider.held else self._pointer

    @property
    def busy(self) -> bool:
        return super().busy or self.replayer.running or self.replayer.performing

    def handle(self, event: Input) -> None:
        if isinstance(event, Moved | Pressed | RightClicked | Interrupted):
            self._pointer = None if isinstance(event, Interrupted) else event.at
        if self._slider.handle(event):
            return
        replayer = self.replayer
        match event:
            case Action.BACK | Action.ENLARGE | Pressed() if self.browsing:
                self.toggle_browsing()
            case RightClicked():
                self.enlarge_at_once()
            case Scrolled(down) if down:
                (self._step_on if down > 0 else replayer.step_back)()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                ahead = _PAGE_SHARE if event is Action.PAGE_DOWN else -_PAGE_SHARE
                self._jump(replayer.share + ahead)
            case Action.LEFT | Action.RIGHT if not (self.browsing or signs.last_device().is_pad):
                # Also where the button is disabled, so that these keys never move the focus.
                (self._step_on if event is Action.RIGHT else replayer.step_back)()
            case _:
                if isinstance(event, Pressed) and event.at[1] > self._slider.box.bottom:
                    self.presenter.hurry()
                super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.replayer.update(seconds)
        pointed, advised = self.pointed(), self._advised if self._at_bookmark else ()
        self.magnifier.update(seconds, pointed.piece if pointed else None, self.browsing)
        for sprite in self.table.stage.board.sprites:
            focused = self.browsing and sprite is pointed
            lit = sprite.piece in advised
            sprite.light(Highlight(theme.FOCUS if focused else theme.ADVICE if lit else None))

    def paint_line(self, screen: Screen) -> None:
        super().paint_line(screen)
        self._slider.box = self.in_bar(_SLIDER)
        screen.panel(self._slider.box.inset(0, 4), theme.PLATE, 19)
        self._slider.paint(screen, self.replayer.share)

    def line(self) -> tuple[Words, Tone]:
        if self._bookmark and self._bookmark.remark and self._at_bookmark:
            return self._bookmark.remark, Tone.ADVICE
        if self.replayer.at_start:
            return words.AT_START, Tone.PROMPT
        return self.presenter.caption, Tone.NEWS

    def toggle_browsing(self) -> None:
        super().toggle_browsing()
        self.replayer.run(False)

    @property
    def _at_bookmark(self) -> bool:
        mark, replayer = self._bookmark, self.replayer
        return mark is not None and replayer.position == replayer.timeline.before(mark.number)

    def buttons(self) -> list[Control]:
        view, look, log, review, close = map(self.in_bar, _TOOLS)
        return [
            *self._transport(),
            self._view_button(view),
            self.look_tool().at(look),
            Tool(table_words.LOG, "log", Action.LOG, self._open_log).at(log),
            Tool(words.REVIEW, "statistics", Action.REVIEW, self._review).at(review),
            Tool(words.CLOSE, "close", Action.BACK, self.app.scenes.pop).at(close),
        ]

    def _transport(self) -> list[Button]:
        replayer, (first, back, run, on, last) = self.replayer, map(self.in_bar, _TRANSPORT)
        behind, ahead = not replayer.at_start, not replayer.at_end
        label, icon = (words.PAUSE, "pause") if replayer.running else (words.PLAY, "play")
        step_on = Tool(words.STEP_ON, "right", Action.RIGHT, self._step_on, ahead).at(on)
        buttons = [
            Tool(words.FIRST, "first", Action.FIRST, partial(self._jump, 0), behind).at(first),
            Tool(words.STEP_BACK, "left", Action.LEFT, replayer.step_back, behind).at(back),
            replace(Tool(label, icon, Action.GO_ON, self._run).at(run), look=Look.PRIMARY),
            replace(step_on, default=True),
            Tool(words.LAST, "last", Action.LAST, partial(self._jump, 1), ahead).at(last),
        ]
        # The pointer rests here all through a game, and a label would hang over the cards.
        if behind:
            return [replace(button, tooltip=False) for button in buttons]
        return buttons

    def _view_button(self, box: Box) -> Button:
        plain = Tool(words.VIEW, "cards", Action.VIEWPOINT, self._choose_view).at(box)
        if (viewer := self.replayer.viewer) == ALL_SEEING:
            return plain
        return SeatButton(**vars(plain), seats=self._record.seats, seat=viewer)

    def _step_on(self) -> None:
        self.replayer.run(False)
        self.replayer.step_on()

    def _jump(self, share: float) -> None:
        self.app.scenes.dissolve()
        self.replayer.slide_to(share)

    def _run(self) -> None:
        running = self.replayer.running
        if self.replayer.at_end and not running:
            self._jump(0)
        self.replayer.run(not running)

    def _choose_view(self) -> None:
        replayer = self.replayer
        scene = ViewpointScene(self.app, self._record.seats, replayer.viewer, replayer.look_as)
        self.app.scenes.push(scene)

    def _open_log(self) -> None:
        self.app.scenes.push(LogScene(self.app, self.presenter.log()))

    def _review(self) -> None:
        if self._bookmark:
            self.app.scenes.pop()
        else:
            self.replayer.run(False)
            self.app.routes.to_review(self._record, self.replayer.home)

    def _show_summary(self, summary: Summary) -> None:
        replayer = self.replayer
        self.magnifier.put_away()
        self.app.scenes.push(sheet_for(self.app, self.table, summary, replayer.running))
