"""The list of the games that have ended or were given up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.play.seating import named
from game.storage.deleted_games import DeletedGames
from game.storage.history import Entry
from game.storage.words import STILL_SECRET
from game.text import Words, listed
from scenes.games.catalogue import LISTINGS
from scenes.games.cover import cover
from scenes.history import words
from scenes.history.playback import PlaybackScene
from scenes.history.tabbed_page import PAGE, TabbedPage
from scenes.kit import theme
from scenes.kit.geometry import Box, clamp
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Scrolled
from scenes.kit.ui.slider import Slider
from scenes.kit.ui.widgets import Button, Control, ControlState, Look
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.page import CORNER
from scenes.table.lineup import date_text, paint_lineup

_BAR, _LIST = PAGE.inset(0, 4).cut_right(30, 6)
_ROWS = 6
_BIN = 44


@dataclass(frozen=True, kw_only=True)
class _Row(Control):
    entry: Entry

    def paint(self, canvas: Canvas, state: ControlState) -> None:
        super().paint(canvas, state)
        entry, lit = self.entry, state.hover > 0.5
        canvas.panel(self.box, theme.WHITE if lit else theme.SAND, 14, theme.GOLD if lit else None)
        picture, rest = self.box.inset(6).cut_left(self.box.h - 12, 12)
        about, rest = rest.cut_left(156, 4)
        outcome, seats = rest.cut_right(6)[1].cut_right(208, 4)
        canvas.draw(cover(entry.game, picture.w, picture.h), picture.center)
        name, date = about.cut_top(34)
        canvas.text(LISTINGS[entry.game].rules.title, name, title(22, theme.INK, "left"))
        canvas.text(date_text(entry.when), date, body(16, theme.SOFT_INK, "left"))
        paint_lineup(canvas, seats.inset(0, -3), entry.seats, entry.scores, entry.winners)
        notes = _notes(entry)
        result, below = Box.around(outcome.center, outcome.w, 28 + 20 * len(notes)).cut_top(28)
        by_person = any(entry.seats[winner].level is None for winner in entry.winners)
        canvas.text(self.label, result, bold(20, theme.GREEN if by_person else theme.INK, "right"))
        for note, box in zip(notes, below.rows(len(notes)), strict=True):
            canvas.text(note, box, body(16, theme.SOFT_INK, "right"))
        if entry.deal:  # The code is the last note, and too long to hear in every row.
            canvas.read_as("", below.rows(len(notes))[-1])


class HistoryScene(TabbedPage):
    """Lists past games, newest first, and opens the chosen one in playback."""

    heading = words.HISTORY
    invitation = words.NO_GAMES_NOTE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listed: list[Entry] = []
        self.first = 0
        """The index of the top row's game."""
        self._deleted = DeletedGames(app.folder)
        self._secret_deals = app.saves.secret_deals()
        self._bar = Slider(_BAR, lambda share: self._scroll_to(round(share * self._last_first)))

    @property
    def empty(self) -> bool:
        return not self.listed

    def refresh(self, entries: list[Entry]) -> None:
        self.listed = entries
        self._scroll_to(self.first)

    def open_tab(self, game: str | None) -> None:
        self.first = 0
        super().open_tab(game)

    def controls(self) -> Sequence[Control]:
        back = partial(self._move_file, self._deleted.bring_back)
        undo = Button(CORNER, back, label=words.BRING_BACK, icon="icons/undo", look=Look.DARK)
        return [*super().controls(), undo] if self._deleted.count else super().controls()

    def page_controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        today = self.app.family.people.today
        for box, stored in zip(
            self._rows, self.listed[self.first : self.first + _ROWS], strict=False
        ):
            deal = "" if self._is_secret(stored) else stored.deal
            entry = replace(stored, seats=named(map(today, stored.seats)), deal=deal)
            look, delete = partial(self._open, stored), partial(self._ask_to_delete, entry)
            beside = Box.around((box.right + 6 + _BIN / 2, box.center[1]), _BIN, 48)
            controls += [
                _Row(box, look, label=_result(entry), default=True, entry=entry),
                Button(beside, delete, label=words.DELETE, icon="icons/bin", compact=True),
            ]
        return controls

    def handle(self, event: Input) -> None:
        if self._last_first and self._bar.handle(event):
            return
        if (rows := self._rows_to_scroll(event)) is not None:
            self._scroll_to(self.first + rows)
        elif not self._move_focus(event):
            super().handle(event)

    def paint_page(self, screen: Screen) -> Words:
        if self._last_first:
            self._bar.paint(screen, self.first / self._last_first)
        count = len(self.listed)
        last = min(count, self.first + _ROWS)
        return words.SHOWN_GAMES.format(first=self.first + 1, last=last, count=count)

    @property
    def _rows(self) -> list[Box]:
        """They take the scroll bar's room while there is nothing to scroll."""
        room = _LIST if self._last_first else _LIST._replace(w=PAGE.w)
        return room.cut_right(_BIN, 6)[1].rows(_ROWS, 7)

    @property
    def _last_first(self) -> int:
        return max(0, len(self.listed) - _ROWS)

    def _rows_to_scroll(self, event: Input) -> int | None:
        match event:
            case Scrolled(down):
                return down
            case Action():
                page, everything = _ROWS, len(self.listed)
                return {
                    Action.PAGE_UP: -page,
                    Action.PAGE_DOWN: page,
                    Action.FIRST: -everything,
                    Action.LAST: everything,
                }.get(event)
        return None

    def _move_focus(self, event: Input) -> bool:
        """At the list's edges the arrows scroll, and from the tabs they lead to its top."""
        if not (isinstance(event, Action) and self.focus.visible and self.listed):
            return False
        focused = self.focus.current(self.controls())
        box = focused.box if focused else None
        if event is Action.DOWN and box == self._rows[-1]:
            self._scroll_to(self.first + 1)
        elif event is Action.UP and box == self._rows[0] and self.first:
            self._scroll_to(self.first - 1)
        elif event is Action.DOWN and (box is None or box.y < PAGE.y):
            self.focus.move_to(self._rows[0])
        else:
            return False
        return True

    def _scroll_to(self, first: int) -> None:
        self.first = int(clamp(first, 0, self._last_first))

    def _is_secret(self, entry: Entry) -> bool:
        return entry.practice and entry.deal in self._secret_deals

    def _open(self, entry: Entry) -> None:
        if self._is_secret(entry):
            self.app.notify(STILL_SECRET)
        elif record := self.history.record(entry):
            seats = tuple(map(self.app.family.people.today, record.stored_seats))
            self.app.scenes.push(PlaybackScene(self.app, record.with_details(seats=seats)))
        else:
            self.shown()

    def _ask_to_delete(self, entry: Entry) -> None:
        delete = partial(self._move_file, partial(self._deleted.delete, entry))
        texts = words.DELETE_TITLE, words.DELETE_NOTE, words.KEEP, words.DELETE_YES
        self.app.scenes.push(ConfirmDialog(self.app, *texts, delete))

    def _move_file(self, move: Callable[[], None]) -> None:
        try:
            move()
        except OSError as error:
            self.app.notify(words.NOT_MOVED.format(cause=error.strerror))
        self.debounce.start()
        self.reading.list_again()


def _result(entry: Entry) -> Words:
    if not entry.winners:
        return words.ABANDONED
    if len(entry.winners) > 1:
        return words.SHARED_WIN.format(count=len(entry.winners))
    return words.WON.format(name=entry.seats[entry.winners[0]].name)


def _notes(entry: Entry) -> list[Words]:
    helped = [seat.name for place, seat in enumerate(entry.seats) if place in entry.helped]
    kind: Words = words.HELPED.format(names=listed(helped)) if helped else ""
    kind = words.PRACTICE if entry.practice else kind
    deal = words.DEAL.format(number=entry.deal) if entry.deal else ""
    return [note for note in (kind, deal) if note]
