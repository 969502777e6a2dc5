"""The review of one seat's game: a chart of its chances, and the decisions that cost most."""

from collections.abc import Sequence
from functools import partial

from game.ai.worker import Job, WorkerError
from game.analysis.review import MOST_MISTAKES, Decision, Review, branch, review
from game.play.match import Match
from game.play.record import Record
from game.rules import Step
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.history import words
from scenes.history.chances import ChanceChart
from scenes.history.mistakes import EXPERT, MistakeCard, expert_portrait
from scenes.history.playback import Bookmark, PlaybackScene
from scenes.history.tabbed_page import BACK, back_button, cover, paint_titled_paper
from scenes.history.viewpoint import SeatButton
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.timing import follow
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.slider import paint_meter
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.shell.app import App, AppScene
from scenes.table.setup import lay_table

_WATCH = Box(STAGE.right - BACK.x - 210, BACK.y, 210, BACK.h)
_PAPER = Box(40, 80, 1200, 622)
_HEAD, _PAGE = _PAPER.inset(20, 16).cut_top(54, 8)
_CARDS, _CHART = _PAGE.cut_bottom(306, 12)
_SEAT_BUTTON = 52


class ReviewScene(AppScene):
    """Has the worker study one seat's game, and shows what it found."""

    def __init__(self, app: App, record: Record, seat: int) -> None:
        super().__init__(app)
        self.seat = seat
        self.chart: ChanceChart | None = None
        self.cards: list[MistakeCard] = []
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
        for card in self.cards:
            controls += self._card_buttons(card)
        if chart := self.chart:
            controls.append(chart.control(lambda: self._see(chart.chosen.number)))
        watch = Button(
            _WATCH, self._watch, label=words.WATCH, icon="icons/play", look=Look.DARK, default=True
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
        paint_titled_paper(screen, words.REVIEW, _PAPER)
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
        if seat in self._reviews:
            self._lay_out(self._reviews[seat])
        else:
            self._job = self.app.worker.submit(review, self._record, seat)

    def _lay_out(self, found: Review) -> None:
        if not found.chances:
            return
        lay = partial(
            lay_table, self.app, LISTINGS[self._record.game], self._record, home=self.seat
        )
        headings = self._headings(found)
        self.chart = ChanceChart(_CHART, found, headings)
        places = zip(_CARDS.columns(MOST_MISTAKES, 12), found.mistakes, strict=False)
        self.cards = [
            MistakeCard(box, rank, headings[each.decision.number], each, lay(each.decision.view))
            for rank, (box, each) in enumerate(places, start=1)
        ]

    def _headings(self, found: Review) -> dict[int, Words]:
        """How far the game had come, by step: as the table says it, unless that never changes."""
        headings: dict[int, Words] = {}
        if found.decisions:
            table = lay_table(
                self.app,
                LISTINGS[self._record.game],
                self._record,
                found.decisions[0].view,
                self.seat,
            )
            headings = {each.number: table.layout.heading(each.view) for each in found.decisions}
        if len(set(headings.values())) == 1:
            headings = {
                number: words.NTH_DECISION.format(number=nth, count=len(headings))
                for nth, number in enumerate(headings, start=1)
            }
        return headings | {len(self._record.steps): words.THE_END}

    def _card_buttons(self, card: MistakeCard) -> list[Button]:
        mistake, (see, play) = card.mistake, card.buttons.cut_left(122, 8)
        remark = words.ADVICE.format(expert=EXPERT, advice=card.advice)
        look = partial(self._see, mistake.decision.number, remark, mistake.other)
        play_on = partial(self._play_on, mistake.decision)
        return [
            Button(
                see,
                look,
                label=words.SEE_POSITION,
                icon="icons/eye",
                look=Look.DARK,
                size=19,
                default=True,
            ),
            Button(
                play, play_on, label=words.PLAY_ON, icon="icons/play", look=Look.PRIMARY, size=19
            ),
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
        for card in self.cards:
            card.paint(screen)
        if len(self.cards) == MOST_MISTAKES:
            return
        if self.cards:
            heading, note = words.THAT_IS_ALL, words.THAT_IS_ALL_NOTE
        elif self._reviews[self.seat].decisions:
            heading, note = words.FLAWLESS, words.FLAWLESS_NOTE
        else:
            heading, note = words.NO_DECISIONS, words.NO_DECISIONS_NOTE
        left = _CARDS.columns(MOST_MISTAKES, 12)[len(self.cards)].x
        box = _CARDS._replace(x=left, w=_CARDS.right - left)
        screen.panel(box, "#e4efcf", 16)
        portrait, rest = box.inset(20, 18).cut_top(150, 8)
        screen.draw(expert_portrait(portrait.h), portrait.center)
        top, below = rest.cut_top(48)
        screen.text(heading, top, title(34, theme.DARK_GREEN))
        screen.text(note.format(expert=EXPERT, name=self._name), below, body(20, theme.INK))

    def _watch(self) -> None:
        self._see(0)

    def _see(self, number: int, remark: Words = "", advised: Step | None = None) -> None:
        bookmark = Bookmark(self.seat, number, remark, advised)
        self.app.scenes.push(PlaybackScene(self.app, self._record, bookmark))

    def _play_on(self, decision: Decision) -> None:
        match = Match(branch(self._record, decision))
        self.app.saves.keep(match.record)
        self.app.routes.to_table(match.record)
