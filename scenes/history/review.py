"""The review of one seat's game: a chart of its chances, and the decisions to learn from."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.ai.worker import Job, WorkerError
from game.analysis.decisions import Decision, branch
from game.analysis.review import Review, review
from game.coach.reasoner import EXPERT
from game.play.match import Match
from game.play.record import Record
from game.rules import Step
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.games.cover import cover
from scenes.history import words
from scenes.history.chances import ChanceChart
from scenes.history.findings import (
    PER_PAGE,
    FindingCard,
    cards_of,
    foot_of,
    headings_of,
)
from scenes.history.playback import Bookmark, PlaybackScene
from scenes.history.try_again import TryAgainScene
from scenes.history.viewpoint import SeatButton
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.timing import follow
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.paper import paint_paper
from scenes.kit.ui.slider import paint_meter
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, AppScene
from scenes.shell.page import CORNER, back_button, paint_title
from scenes.table.note import expert_portrait
from scenes.table.setup import lay_table
from scenes.table.table import Table

_WATCH = CORNER.cut_right(210)[0]
_PAPER = Box(40, 80, 1200, 622)
_HEAD, _PAGE = _PAPER.inset(20, 16).cut_top(54, 8)
_CARDS, _CHART = _PAGE.cut_bottom(312, 10)
_SEAT_BUTTON = 52
_PAGER, _PAGED_CARDS = _CARDS.cut_right(44, 8)


class ReviewScene(AppScene):
    """Has the worker study one seat's game, and shows what it found."""

    def __init__(self, app: App, record: Record, seat: int) -> None:
        super().__init__(app)
        self.seat = seat
        self.chart: ChanceChart | None = None
        self.cards: list[FindingCard] = []
        self._pager = Pager(PER_PAGE)
        self._unveiled: set[int] = set()
        """The numbers of the mistakes whose better move has been found or shown."""
        self._headings: dict[int, Words] = {}
        self._record = record
        self._reviews: dict[int, Review] = {}
        self._job: Job[Review] | None = None
        self._progress = 0.0
        self._turn_to(seat)

    @property
    def busy(self) -> bool:
        return super().busy or self._job is not None

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        if self._job:
            box, keys = Box.around(_PAGE.at(0.5, 0.86), 220, 56), (Action.BACK,)
            controls.append(
                Button(box, self._give_up, label=words.CANCEL, shortcuts=keys, default=True)
            )
        for card, box in zip(self._pager.shown(self.cards), self._places, strict=False):
            controls += self._card_buttons(card, foot_of(box))
        controls += self._pager.buttons_at(_PAGER.rows(2, 8)[::-1], len(self.cards))
        if chart := self.chart:
            controls.append(chart.control(lambda: self._see(chart.chosen.number)))
        whole = partial(self._see, 0)
        watch = Button(
            _WATCH, whole, label=words.WATCH, icon="icons/play", look=Look.DARK, default=True
        )
        return [*controls, *self._seat_buttons(), back_button(self.app), watch]

    def handle(self, event: Input) -> None:
        if self.chart:
            self.chart.handle(event)
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not (job := self._job):
            return
        self._progress = follow(self._progress, job.progress, seconds / 8, 0.001)
        if job.done:
            try:
                self._reviews[self.seat] = job.result
            except WorkerError as error:
                self.app.notify(str(error))
                self._give_up()
            else:
                self.app.scenes.dissolve()
                self.debounce.start()
                self._turn_to(self.seat)

    def paint(self, screen: Screen) -> None:
        paint_title(screen, words.REVIEW)
        paint_paper(screen, _PAPER)
        picture, rest = _HEAD.cut_left(_HEAD.h, 12)
        heading, note = rest.cut_right(_SEAT_BUTTON * len(self._record.seats), 8)[1].cut_top(31)
        screen.draw(cover(self._record.game, picture.w, picture.h), picture.center)
        line = words.REVIEW_OF.format(name=self._name, title=self._record.rules.title)
        screen.text(line, heading, bold(24, theme.INK, "left"))
        if self._job:
            self._paint_waiting(screen)
        else:
            screen.text(words.CHART_HELP, note, body(16, theme.SOFT_INK, "left"))
            self._paint_findings(screen)
        super().paint(screen)

    def closed(self) -> None:
        self._cancel()

    @property
    def _name(self) -> str:
        return self._record.seats[self.seat].name

    @property
    def _places(self) -> list[Box]:
        return (_PAGED_CARDS if len(self.cards) > PER_PAGE else _CARDS).columns(PER_PAGE, 10)

    def _is_veiled(self, card: FindingCard) -> bool:
        return card.mistake is not None and card.decision.number not in self._unveiled

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _give_up(self) -> None:
        """Goes back to a review that is ready, if there is one."""
        if self._reviews:
            self._turn_to(next(reversed(self._reviews)))
        else:
            self.app.scenes.pop()

    def _turn_to(self, seat: int) -> None:
        if self._job and seat == self.seat and seat not in self._reviews:
            return
        self._cancel()
        self.seat, self.chart, self.cards, self._progress = seat, None, [], 0
        self._pager = Pager(PER_PAGE, self.app.scenes.dissolve)
        if seat in self._reviews:
            self._lay_out(self._reviews[seat])
        else:
            self._job = self.app.worker.submit(review, self._record, seat)

    def _lay_out(self, found: Review) -> None:
        if not found.chances:
            return
        won = self.seat in Match(self._record).view(self.seat).winners
        self.cards = cards_of(found, self._table_at, won)
        end = {len(self._record.steps): words.THE_END}
        self._headings = headings_of(found.decisions, self._table_at) | end
        self.chart = ChanceChart(_CHART, found, self._headings, [card.mark for card in self.cards])

    def _table_at(self, decision: Decision) -> Table[Any]:
        listing = LISTINGS[self._record.game]
        return lay_table(self.app, listing, self._record, decision.view, self.seat)

    def _card_buttons(self, card: FindingCard, foot: Box) -> list[Button]:
        (left, right), number = foot.cut_left(130, 8), card.decision.number
        plain = partial(Button, left, icon="icons/eye", look=Look.DARK, size=18)
        gold = partial(Button, right, icon="icons/play", look=Look.PRIMARY, size=18)
        if card.mistake and self._is_veiled(card):
            unveil = partial(self._unveiled.add, number)
            again = partial(TryAgainScene, self.app, self._record, card.mistake, unveil)
            return [
                plain(unveil, label=words.SHOW_ME),
                gold(lambda: self.app.scenes.push(again()), label=words.TRY_AGAIN, default=True),
            ]
        better = card.mistake.comparison.other if card.mistake else None
        remark = words.ADVICE.format(expert=EXPERT, advice=card.rows[1].sentence) if better else ""
        return [
            plain(
                partial(self._see, number, remark, better), label=words.SEE_POSITION, default=True
            ),
            gold(partial(self._play_on, card.decision), label=words.PLAY_ON),
        ]

    def _seat_buttons(self) -> list[Button]:
        count = len(self._record.seats)
        boxes = _HEAD.inset(0, 2).cut_right(_SEAT_BUTTON * count)[0].columns(count, 4)
        return [
            SeatButton(
                box,
                partial(self._turn_to, seat),
                label=sitter.name,
                look=Look.CHOSEN if seat == self.seat else Look.PLAIN,
                compact=True,
                seats=self._record.seats,
                seat=seat,
            )
            for seat, (sitter, box) in enumerate(zip(self._record.seats, boxes, strict=True))
        ]

    def _paint_waiting(self, screen: Screen) -> None:
        screen.draw(expert_portrait(210), _PAGE.at(0.5, 0.25))
        line, meter, note = Box.around(_PAGE.at(0.5, 0.62), 900, 150).rows(3)
        studying = words.STUDYING.format(expert=EXPERT, name=self._name)
        screen.text(studying, line, bold(28, theme.INK))
        paint_meter(screen, meter.inset(170, 13), self._progress)
        screen.text(words.FAIRNESS, note, body(19, theme.SOFT_INK))

    def _paint_findings(self, screen: Screen) -> None:
        cards, places = self._pager.shown(self.cards), self._places
        for card, place in zip(cards, places, strict=False):
            shown = card.veiled() if self._is_veiled(card) else card
            shown.paint(screen, place, self._headings[card.decision.number])
        if len(cards) >= PER_PAGE:
            return
        if self._reviews[self.seat].mistakes:
            heading, note = words.THAT_IS_ALL, words.THAT_IS_ALL_NOTE
        elif self._reviews[self.seat].decisions:
            heading, note = words.FLAWLESS, words.FLAWLESS_NOTE
        else:
            heading, note = words.NO_DECISIONS, words.NO_DECISIONS_NOTE
        left = places[len(cards)].x
        box = _CARDS._replace(x=left, w=places[-1].right - left)
        screen.panel(box, "#e4efcf", 16)
        portrait, rest = box.inset(20, 18).cut_top(150, 8)
        screen.draw(expert_portrait(portrait.h), portrait.center)
        top, below = rest.cut_top(48)
        screen.text(heading, top, title(34, theme.DARK_GREEN))
        screen.text(note.format(expert=EXPERT, name=self._name), below, body(20, theme.INK))

    def _see(self, number: int, remark: Words = "", advised: Step | None = None) -> None:
        bookmark = Bookmark(self.seat, number, remark, advised)
        self.app.scenes.push(PlaybackScene(self.app, self._record, bookmark))

    def _play_on(self, decision: Decision) -> None:
        match = Match(branch(self._record, decision))
        self.app.saves.keep(match.record)
        self.app.routes.to_table(match.record)
