"""A mistake's position on its table, where the player looks for the better move."""

from collections.abc import Callable
from functools import partial

from game.analysis.review import Finding
from game.analysis.timeline import Timeline
from game.coach.reasoner import EXPERT
from game.play.feed import Feed, Question
from game.play.record import Record
from game.rules import Event, Step
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.history import words
from scenes.kit.render.screen import Screen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.widgets import Control
from scenes.shell.app import App
from scenes.table.display import Tone, Tool
from scenes.table.note import Note, Reply
from scenes.table.offers import Act, with_refusals
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Presenter
from scenes.table.setup import lay_table


class _StillFeed:
    """One decision of a record, which is asked again and again."""

    def __init__(self, record: Record, number: int) -> None:
        self._timeline, self._number = Timeline(record), number
        self.state = self._timeline.states[number]

    def feed(self, audience: int) -> Feed:
        question = Question(audience, tuple(self.state.legal()), self._number)
        return Feed(self.state.view(audience), question=question)

    def log(self, audience: int) -> list[Event]:
        return self._timeline.log(self._timeline.before(self._number), audience)

    def mark_shown(self) -> None:
        raise AssertionError("A still feed has no news.")


class TryAgainScene(PlayableTable):
    """Judges each move that is tried, and shows Expert's once it is found or asked for."""

    def __init__(
        self, app: App, record: Record, mistake: Finding, on_shown: Callable[[], object]
    ) -> None:
        decision = mistake.comparison.decision
        seat, source = decision.view.viewer, _StillFeed(record, decision.number)
        table = lay_table(app, LISTINGS[record.game], record, decision.view, seat)
        vet = partial(with_refusals, judge=source.state.refusal)
        super().__init__(app, Presenter(table, source, seat, vet))
        self.verdict: Words = words.FIND_IT
        self._mistake, self._on_shown = mistake, on_shown
        self._is_shown = False
        self.presenter.follow()
        self._note = Note(table, self.presenter.offers, [b.box for b in super().buttons()])

    @property
    def rehearsing(self) -> bool:
        return True

    @property
    def advised(self) -> Step | None:
        return self._mistake.comparison.other if self._is_shown else None

    def carry_out(self, act: Act) -> None:
        if not isinstance(act, Step) or self._is_shown:
            return
        duel, reason, as_good = self._mistake
        if act == duel.other:
            self._show(words.FOUND_IT.format(reason=reason))
        elif act in as_good:
            self._show(words.AS_GOOD.format(expert=EXPERT, reason=reason))
        else:
            verdict = words.SAME_AGAIN if act == duel.decision.played else words.NOT_YET
            self.verdict = verdict.format(expert=EXPERT)
            self.app.sounds.play("refusal")

    def open_menu(self) -> None:
        self.app.scenes.pop()

    def tools(self) -> list[Tool]:
        return [Tool(words.CLOSE, "close", Action.MENU, self.open_menu), *super().tools()]

    def buttons(self) -> list[Control]:
        replies = [Reply(words.TO_REVIEW, self.open_menu)]
        if not self._is_shown:
            show = partial(self._show, self._mistake.reason)
            replies.append(Reply(words.SHOW_ME, show, (Action.HINT,)))
        return [*super().buttons(), *self._note.buttons(replies)]

    def handle(self, event: Input) -> None:
        if not self._note.swallows(event, self.buttons()):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._note.make_way(self.presenter.offers)

    def line(self) -> tuple[Words, Tone]:
        if not (step := self.advised):
            return super().line()
        advice = self.table.context.narrator.suggest(step, self.table.stage.view)
        return words.ADVICE.format(expert=EXPERT, advice=advice), Tone.ADVICE

    def notes(self) -> list[Words]:
        return [self.verdict]

    def paint_line(self, screen: Screen) -> None:
        self._note.paint(screen, self.verdict)
        super().paint_line(screen)

    def _show(self, verdict: Words) -> None:
        self.take_all_back()
        self.verdict, self._is_shown = verdict, True
        self._on_shown()
