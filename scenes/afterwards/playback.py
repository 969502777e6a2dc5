"""A finished game on its table again, to be stepped through from any seat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from game.record import Record
from game.rules import ALL_SEEING, Step
from scenes.afterwards.projector import Projector
from scenes.afterwards.viewpoint import SeatButton, ViewpointScene
from scenes.app import App
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box, Point
from scenes.kit.inputs import Input, Interrupted, Key, Moved, Pressed, RightClicked, Scrolled
from scenes.kit.pieces import Piece
from scenes.kit.screen import Screen
from scenes.kit.slider import Slider
from scenes.kit.text import bold
from scenes.kit.widgets import Button, Control, Look, Mood
from scenes.menus.dialog import AppScene
from scenes.tables.handling import Hotspot
from scenes.tables.log import LogScene
from scenes.tables.magnifier import Magnifier
from scenes.tables.offers import pieces_of
from scenes.tables.results import Summary
from scenes.tables.summary import SummaryScene
from scenes.words import afterwards as words
from scenes.words import table as table_words

# Everything lies in the strip that every table keeps free for its heading and its buttons.
_HEADING = Box(10, 8, 290, 40)
_TRANSPORT = Box(308, 6, 240, 46).columns(5, 5)
_SLIDER = Box(554, 6, 474, 46)
_TOOLS = Box(STAGE.right - 250, 6, 240, 46).columns(5, 5)
_PAGE_SHARE = 0.1


class Bookmark(NamedTuple):
    """A place that a review points to."""

    seat: int
    number: int
    """How many steps had been taken."""
    remark: str = ""
    advised: Step | None = None


class PlaybackScene(AppScene):
    def __init__(self, app: App, record: Record, bookmark: Bookmark | None = None) -> None:
        super().__init__(app)
        people = (number for number, seat in enumerate(record.seats) if seat.level is None)
        seat = bookmark.seat if bookmark else next(people, 0)
        self.projector = projector = Projector(app, record, seat, self._show_summary)
        self._record, self._seats, self._bookmark = record, record.seats, bookmark
        self._slider = Slider(_SLIDER, projector.slide_to)
        self._magnifier = Magnifier()
        self._pointer: Point | None = None
        self._looking = False
        """Whether the keyboard is going from card to card, to enlarge them."""
        self._advised: list[Piece] = []
        if bookmark:
            projector.go_to(max(projector.timeline.before(bookmark.number), projector.position))
        if bookmark and bookmark.advised:
            table, state = projector.table, projector.timeline.states[bookmark.number]
            offers = list(table.offers(table.view, state.legal()))
            self._advised = pieces_of(bookmark.advised, offers)

    @property
    def restless(self) -> bool:
        projector = self.projector
        moving = projector.running or projector.performing or projector.table.restless
        return super().restless or moving or self._magnifier.restless

    def controls(self) -> Sequence[Control]:
        if self._looking:
            pieces = [piece for piece in self.projector.table.board.pieces if piece.tip]
            return [Hotspot(p.box, self._toggle_looking, piece=p, default=True) for p in pieces]
        return self._buttons()

    def handle(self, event: Input) -> None:
        if isinstance(event, Moved | Pressed | RightClicked | Interrupted):
            self._pointer = None if isinstance(event, Interrupted) else event.at
        if self._slider.handle(event):
            return
        projector = self.projector
        match event:
            case Key(pygame.K_ESCAPE | pygame.K_z) | Pressed() if self._looking:
                self._toggle_looking()
            case RightClicked():
                self._magnifier.update(0, self._pointed(), at_once=True)
            case Scrolled(down) if down:
                (self._step_on if down > 0 else projector.step_back)()
            case Key(pygame.K_PAGEUP | pygame.K_PAGEDOWN as code):
                ahead = _PAGE_SHARE if code == pygame.K_PAGEDOWN else -_PAGE_SHARE
                self._jump(projector.share + ahead)
            case Key(pygame.K_LEFT | pygame.K_RIGHT as code) if not self._looking:
                # Also where the button is disabled, so that these keys never move the focus.
                (self._step_on if code == pygame.K_RIGHT else projector.step_back)()
            case _:
                projector.hurried |= isinstance(event, Pressed) and event.at[1] > _SLIDER.bottom
                super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.projector.update(seconds)
        pointed, advised = self._pointed(), self._advised if self._at_bookmark else ()
        self._magnifier.update(seconds, pointed, self._looking)
        for sprite in self.projector.table.board.sprites:
            focused = self._looking and sprite.piece == pointed
            lit = sprite.piece in advised
            sprite.glow = theme.FOCUS if focused else theme.ADVICE if lit else None

    def paint(self, screen: Screen) -> None:
        table = self.projector.table
        screen.scenery(table.company.box.folder)
        table.paint(screen, table.view)
        screen.pill(table.heading(table.view), _HEADING, bold(19, align="left"), theme.PLATE)
        table.board.paint(screen)
        table.paint_over(screen, table.view, self._pointed())
        for effect in table.effects:
            effect.paint(screen, effect.elapsed / effect.seconds)
        self._paint_line(screen, table.layout["prompt"])
        screen.panel(_SLIDER.inset(0, 4), theme.PLATE, 19)
        self._slider.paint(screen, self.projector.share)
        if self._looking:
            for button in self._buttons():
                button.paint(screen, Mood())
        super().paint(screen)
        self._magnifier.paint(screen)

    @property
    def _at_bookmark(self) -> bool:
        mark, projector = self._bookmark, self.projector
        return mark is not None and projector.position == projector.timeline.before(mark.number)

    def _buttons(self) -> list[Control]:
        view, look, log, review, close = _TOOLS
        return [
            *self._transport(),
            self._view_button(view),
            _tool(look, table_words.LOOK, "eye", self._toggle_looking, pygame.K_z),
            _tool(log, table_words.LOG, "log", self._open_log, pygame.K_l),
            _tool(review, words.REVIEW_TOOL, "statistics", self._review, pygame.K_r),
            _tool(close, words.CLOSE, "close", self.app.scenes.pop, pygame.K_ESCAPE),
        ]

    def _transport(self) -> list[Button]:
        projector, (first, back, run, on, last) = self.projector, _TRANSPORT
        behind, ahead = not projector.at_start, not projector.at_end
        label, icon = (words.PAUSE, "pause") if projector.running else (words.PLAY, "play")
        step_on = _tool(on, words.STEP_ON, "right", self._step_on, pygame.K_RIGHT, ahead)
        buttons = [
            _tool(first, words.FIRST, "first", partial(self._jump, 0), pygame.K_HOME, behind),
            _tool(back, words.STEP_BACK, "left", projector.step_back, pygame.K_LEFT, behind),
            replace(_tool(run, label, icon, self._run, pygame.K_SPACE), look=Look.PRIMARY),
            replace(step_on, default=True),
            _tool(last, words.LAST, "last", partial(self._jump, 1), pygame.K_END, ahead),
        ]
        # The pointer rests here all through a game, and a label would hang over the cards.
        return (
            [replace(button, label="", compact=False) for button in buttons] if behind else buttons
        )

    def _view_button(self, box: Box) -> Button:
        plain = _tool(box, words.VIEW, "cards", self._choose_view, pygame.K_v)
        if (viewer := self.projector.viewer) == ALL_SEEING:
            return plain
        return SeatButton(**vars(plain), seat=viewer, sitter=self._seats[viewer])

    def _paint_line(self, screen: Screen, box: Box) -> None:
        if self._looking:
            screen.pill(table_words.LOOKING, box, bold(20), theme.PLATE)
        elif self._bookmark and self._bookmark.remark and self._at_bookmark:
            screen.pill(self._bookmark.remark, box, bold(20, theme.INK), theme.ADVICE, theme.INK)
        elif self.projector.at_start:
            screen.pill(words.AT_START, box, bold(20, theme.INK), theme.CREAM, theme.GOLD)
        else:
            screen.pill(self.projector.line, box, bold(20), theme.PLATE)

    def _pointed(self) -> Piece | None:
        if self._looking:
            spot = self.focus.current(self.controls())
            return spot.piece if isinstance(spot, Hotspot) else None
        at = None if self._slider.held else self._pointer
        sprite = self.projector.table.board.sprite_at(at) if at else None
        return sprite.piece if sprite else None

    def _step_on(self) -> None:
        self.projector.running = False
        self.projector.step_on()

    def _jump(self, share: float) -> None:
        self.app.scenes.dissolve()
        self.projector.slide_to(share)

    def _run(self) -> None:
        running = self.projector.running
        if self.projector.at_end and not running:
            self._jump(0)
        self.projector.running = not running

    def _toggle_looking(self) -> None:
        self._looking, self.projector.running = not self._looking, False
        self.focus.visible, self.focus.box = self._looking, None

    def _choose_view(self) -> None:
        projector = self.projector
        scene = ViewpointScene(self.app, self._seats, projector.viewer, projector.look_as)
        self.app.scenes.push(scene)

    def _open_log(self) -> None:
        self.app.scenes.push(LogScene(self.app, self.projector.log()))

    def _review(self) -> None:
        # Imported here, because a review opens playbacks in its turn.
        from scenes.afterwards.review import ReviewScene

        if self._bookmark:
            self.app.scenes.pop()
        else:
            self.projector.running = False
            self.app.scenes.push(ReviewScene(self.app, self._record, self.projector.home))

    def _show_summary(self, summary: Summary) -> None:
        projector = self.projector
        self.app.scenes.push(SummaryScene(self.app, projector.table, summary, projector.running))


def _tool(
    box: Box, label: str, icon: str, action: Callable[[], object], key: int, enabled: bool = True
) -> Button:
    return Button(
        box,
        action,
        label=label,
        icon=f"icons/{icon}",
        keys=(key,),
        enabled=enabled,
        look=Look.DARK,
        compact=True,
    )
